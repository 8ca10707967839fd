"""The ways to learn, and a lesson's two pages: the table that it is played at, and its end."""

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.registry import PRESETS
from cajun_cards.lessons.course import Course
from cajun_cards.lessons.ending import differences, recap
from cajun_cards.site.common.game_order import GAMES_IN_ORDER
from cajun_cards.site.common.rendering import render
from cajun_cards.site.host import Visitor
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.per_game import summary_of
from cajun_cards.text.rules_link import query_of


def learn_page() -> str:
    return render("lessons/learn.html", variants=GAMES_IN_ORDER, summary_of=summary_of)


def lesson_page(
    preset: str, visitor: Visitor, table: str = "", table_rules: HouseRules | None = None
) -> str:
    """The page of a lesson. `table` is the path of the one that the learner came from."""
    game = NamedGame(PRESETS[preset].rules)
    return render(
        "lessons/lesson.html",
        title=game.rules.title,
        summary=game.summary,
        visitor=visitor,
        address_lasts=False,  # a lesson is no page for the home screen
        preset=preset,
        table=table,
        table_rules=query_of(NamedGame(table_rules)) if table_rules else "",
    )


def end_page(preset: str, table: str = "", table_rules: HouseRules | None = None) -> str:
    course = Course(PRESETS[preset].rules)
    same_game = table_rules is not None and table_rules.game == course.rules.game
    rules = table_rules if table_rules and same_game else course.rules
    return render(
        "lessons/end.html",
        preset=preset,
        title=PRESETS[preset].title,
        rules=rules,
        query=query_of(NamedGame(rules)),
        recap=recap(rules),
        table=table,
        other_game=None if same_game else table_rules,
        differences=differences(course.rules, rules).values(),
    )
