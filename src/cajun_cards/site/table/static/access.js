// The family's table: its name and roster, and what its founder can do about them.

import { switchButton } from "../../common/static/controls.js";
import { h } from "../../common/static/dom.js";
import { rooted } from "../../common/static/paths.js";
import { closePanel, confirm, lineForm, openPanel, option } from "./panel.js";
import { send } from "./requests.js";
import { everyone, isFounder, state } from "./state.js";

const roster = () =>
  everyone().flatMap(({ name, member, online }) =>
    member === null ? [] : [{ name, member, online }],
  );

export function showOurTable() {
  openPanel(state.room.name || "Our table", () => {
    const { closed, you, founder } = state.room;
    const people = roster().map(({ name, member, online }) => {
      const notes = [member === founder && "founder", !online && "away"].filter(Boolean).join(", ");
      const label = h("span", {}, h("bdi", {}, name), notes && ` (${notes})`);
      const mayAct = isFounder() && member !== you?.member;
      return mayAct ? option(`member ${member}`, label, ["showMember", name, member]) : label;
    });
    return [
      h("div.options.two.roster", {}, ...people),
      isFounder() &&
        switchButton("closed", "Closed to newcomers", closed, { do: "close", closed: !closed }),
      h(
        "div.options",
        {},
        isFounder() && option("name table", "Name the table", ["askForTableName"]),
        isFounder() && option("new link", "Make a new link", ["confirmNewLink"]),
        h("a.button", { href: rooted("/me#devices") }, "Add a device of mine"),
        !(isFounder() && people.length > 1) &&
          option("for good", "Take my name off this table", ["confirmLeavingForGood"]),
      ),
    ];
  });
}

export function askForTableName() {
  const field = { id: "table-name", label: "Table name", submit: "Save", value: state.room.name };
  openPanel("Name the table", () => [
    h("p", {}, "Everyone sees it on their home page. Try something like Sunday Pedro."),
    lineForm(field, ["nameTable"]),
  ]);
}

/** @param {string} name */
export async function nameTable(name) {
  if (!(await send({ do: "name_table", name })).error) closePanel();
}

/**
 * @param {string} name
 * @param {number} member
 */
export function showMember(name, member) {
  openPanel(name, () => [
    h(
      "div.options",
      {},
      option("pass on", `Pass the table on to ${name}`, ["confirmPassingOn", name, member]),
      option("remove", `Remove ${name}`, ["confirmRemoval", name, member]),
    ),
  ]);
}

/**
 * @param {string} name
 * @param {number} member
 */
export function confirmPassingOn(name, member) {
  const text = `${name} will say who can come in, and look after the book. You stay one of the family.`;
  confirm(`Pass the table on to ${name}?`, text, "Pass it on", { do: "pass_on", member });
}

/**
 * @param {string} name
 * @param {number} member
 */
export function confirmRemoval(name, member) {
  const seated = state.room.seats.some((seat) => seat.member === member);
  const bot = seated && state.game.stage === "playing" ? " A computer player takes the seat." : "";
  const text = `${name} is put out, on all their devices.${bot} To keep them from coming in as someone new, close the table or make a new link.`;
  confirm(`Remove ${name}?`, text, "Remove", { do: "remove", member });
}

export function confirmNewLink() {
  const text =
    "The old link stops working for newcomers, and the table keeps its games. Everyone who has joined follows by themselves, so remove a stranger first.";
  confirm("Make a new link?", text, "Make it", { do: "new_link" });
}

export function confirmLeavingForGood() {
  const text =
    "You give up your seat, and the table leaves your home page. Its book keeps your games.";
  confirm("Take your name off?", text, "Take it off", ["leave", true]);
}
