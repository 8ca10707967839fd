"""The rules in force, laid out for reading."""

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from cajun_cards.cli.terminal.layout import pairs
from cajun_cards.cli.terminal.rule_options import RuleOptions, matching_presets
from cajun_cards.cli.terminal.screen import Screen
from cajun_cards.engine.house_rules import HouseRules, spell
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.per_game import differences, explain
from cajun_cards.text.rulebook import OUR_RULING


def show_rules(rule_options: RuleOptions) -> None:
    screen, names = Screen(), matching_presets(rule_options.preset)
    game = rule_options.game(names[0])
    if len(names) > 1:
        screen.print(Text("The games", "heading"), pairs(rule_options.summaries(names).items()))
        screen.print("", f"These are the rules of {names[0]}. For another: cajun rules NAME", "")
    screen.print(rules_page(game), "", Text("House rules", "heading"), _settings(game.rules), "")
    screen.print("Change one with --rule NAME=VALUE, and keep yours with: cajun games save")


def rules_page(game: NamedGame) -> Group:
    return Group(*_parts(game))


def _parts(game: NamedGame) -> Iterator[RenderableType]:
    rules = game.rules
    yield Rule(Text(f"How to play {game.title}", "heading"), style="felt")
    if changed := differences(rules):
        yield from _section("At this table", changed.values())
    for section in explain(rules):
        yield from _section(section.title, (line.text + " *" * line.ours for line in section.lines))
    yield from ("", Text(f"* {OUR_RULING}", "dim"))


def _section(title: str, lines: Iterable[str]) -> tuple[RenderableType, ...]:
    grid = Table.grid(padding=(0, 1), pad_edge=True)
    for line in lines:
        grid.add_row(Text("·", "felt"), line)
    return "", Text(title, "heading"), grid


def _settings(rules: HouseRules) -> Table:
    rows = Table("Name", "Now", "May be", box=None)
    rows.columns[0].style = "key"
    described = rules.described()
    for name, value in rules:
        rows.add_row(name, spell(value), described[name].allowed)
    return rows
