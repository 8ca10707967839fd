// Keeps the page of today's deal on this device's date: as it opens, and if midnight passes.

import { byId } from "../../common/static/dom.js";
import { rooted } from "../../common/static/paths.js";
import { localDate } from "./calendar.js";

const BETWEEN_LOOKS = 5000;

function keepToDate() {
  const [date, asked] = [localDate(), new URLSearchParams(location.search).get("date")];
  // A date that was asked for and not given is from a wrong clock, as the page says.
  if (date !== byId("today").dataset.date && date !== asked)
    location.replace(rooted(`/daily?date=${date}`));
}

keepToDate();
document.addEventListener("visibilitychange", () => document.hidden || keepToDate());
setInterval(() => document.hidden || keepToDate(), BETWEEN_LOOKS);
