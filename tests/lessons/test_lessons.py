"""The engine plays each lesson under every preset, down every choice that a learner can make."""

import json
import re
from copy import copy
from functools import cache

import pytest

import cajun_cards as cc
from cajun_cards.engine.errors import IllegalMoveError, NotationError
from cajun_cards.games.registry import PRESETS
from cajun_cards.lessons.course import NEXT, Course, LessonError
from cajun_cards.lessons.ending import differences, recap
from cajun_cards.lessons.per_game import LESSONS
from cajun_cards.lessons.scenes import scene
from cajun_cards.lessons.script import LEARNER, Ask, Tell, Under
from cajun_cards.text.per_game import TEXTS

LONGEST_WORDS = 175
"""Four lines on a small phone."""
every_preset = pytest.mark.parametrize("preset", PRESETS)


def twin(course):
    other = copy(course)
    other.game = copy(course.game)
    return other


@cache
def every_course(preset):
    """Each place that a learner can reach."""
    found = [Course(PRESETS[preset].rules)]
    for course in found:
        if course.slip or course.is_last:
            continue
        asked = isinstance(course.step, Ask)
        for answer in map(str, course.game.legal_moves()) if asked else [NEXT]:
            found.append(after := twin(course))
            after.answer(answer)
    return found


def cards_in(text):
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", text))


def course_at(preset, title, *answers):
    course = twin(next(one for one in every_course(preset) if one.step.title == title))
    for answer in answers:
        course.answer(answer)
    return course


@every_preset
def test_what_the_words_claim_is_what_the_engine_did(preset):
    for course in every_course(preset):
        facts, claims = course.facts, course.shown.claims
        assert {name: facts.get(name) for name in claims} == claims, course.words
        assert len(re.sub(r"[][]", "", course.words)) <= LONGEST_WORDS, course.words


@every_preset
def test_a_card_that_is_named_is_one_that_the_learner_has_seen(preset):
    for course in every_course(preset):
        seen = cards_in(json.dumps(course.game.view(LEARNER).to_dict()))
        seen |= set(course.shown.picture if isinstance(course.shown, Tell) else ())
        assert set(re.findall(r"\[(\w+)\]", course.words)) <= seen, course.words


@every_preset
def test_each_question_is_the_learners_and_has_a_right_answer(preset):
    courses = every_course(preset)
    for course in courses:
        if isinstance(course.shown, Ask):
            assert course.game.turn == LEARNER
            assert not course.game.decided
            assert course.right in map(str, course.game.legal_moves())
    ends = [course for course in courses if course.is_last]
    assert {(end.game.turn, end.game.hand_number) for end in ends} == {(None, 2)}
    assert len({end.game.scores for end in ends}) == 1
    assert all(recap(ends[0].rules))


@every_preset
def test_no_move_is_made_for_the_learner_while_anything_is_at_stake(preset):
    for course in every_course(preset):
        if course.slip or course.before.hand_number != course.game.hand_number:
            continue
        replay, own = copy(course.before), 0
        for move in course.game.latest.moves[len(replay.latest.moves) :]:
            own += replay.turn == LEARNER and not replay.decided
            replay.play(move)
        assert own == (course.at > 0 and isinstance(course.steps[course.at - 1][1], Ask))


@pytest.mark.parametrize("game", ["bourre", "pedro"])
def test_every_word_of_a_lesson_is_said_under_some_preset(game):
    presets = [name for name, preset in PRESETS.items() if preset.rules.game == game]
    shown = {id(course.shown) for name in presets for course in every_course(name)}
    steps = [step for deal in LESSONS[game].deals for step in deal.steps]
    parts = [*steps, *(slip for step in steps if isinstance(step, Ask) for slip in step.slips)]
    assert [part.words for part in parts if id(part) not in shown] == []
    for words in (*(part.words for part in parts), *LESSONS[game].recap):
        for under in (one for one in words if isinstance(one, Under)):
            assert any(under.applies(PRESETS[name].rules) for name in presets), under.text


@pytest.mark.parametrize(
    ("preset", "title", "phrase", "legal"),
    [
        ("booray", "What you must play", "must also beat", "As"),
        ("bourre-family", "What you must play", "Any spade is allowed", "3s 4s As"),
        ("bourre-classic", "Trumping", "must play a trump", "5h"),
        ("bourre-family", "Trumping", "may play any card", "5h 4s"),
        ("pedro", "Following suit", "must follow suit", "6d"),
        ("pedro-classic", "Following suit", "follow suit or trump", "5c 6d 4s"),
        ("pedro-houma", "Following suit", "may play any card", "5c 7c 6d 3h 8h 4s"),
    ],
)
def test_what_must_be_played_is_told_by_the_presets_own_rule(preset, title, phrase, legal):
    course = course_at(preset, title)
    assert phrase in course.words
    assert set(map(str, course.game.legal_moves())) == set(legal.split())


@pytest.mark.parametrize(("preset", "cost"), [("booray", 7), ("bourre-family", 25)])
def test_a_wrong_stay_shows_the_bourre_and_its_price(preset, cost):
    shown = scene(course_at(preset, "You decide", "stay"))
    assert shown["kind"] == "slip"
    assert f"pay {cost} chips" in shown["words"]
    own = shown["frames"][-1]["game"]["result"]["rows"][LEARNER]
    assert {"label": "bourré", "amount": -cost} in own["amounts"]


def test_a_trick_that_is_talked_about_stays_on_the_table():
    last = scene(course_at("pedro", "Caught!"))["frames"][-1]
    assert [play["card"] for play in last["hand"]["trick"]] == ["Kh", "8h", "4h", "5d"]
    assert last["hand"]["winning"] == LEARNER
    assert "trick_won" not in [event["kind"] for event in last["events"]]


@pytest.mark.parametrize(
    "preset",
    [pytest.param(name, marks=() if name == "pedro" else pytest.mark.slow) for name in PRESETS],
)
def test_a_scene_offers_a_choice_only_when_it_asks_and_shows_no_hidden_card(preset):
    for course in every_course(preset):
        shown = scene(course)
        offered = [frame["game"]["choice"] is not None for frame in shown["frames"]]
        assert offered == [False] * (len(offered) - 1) + [shown["kind"] == "ask"]
        assert not any(frame["hand"]["decided"] for frame in shown["frames"])
        seen = cards_in(json.dumps(course.game.view(LEARNER).to_dict()))
        assert cards_in(json.dumps(shown["frames"])) <= seen


def test_answers_that_do_not_fit_are_refused_in_words():
    with pytest.raises(LessonError, match="no move to make here, so not 'stay'"):
        Course(PRESETS["booray"].rules, ["stay"])
    with pytest.raises(NotationError, match="not a move"):
        course_at("booray", "Stay or pass", NEXT)
    with pytest.raises(IllegalMoveError, match="You must beat the J♠"):
        course_at("booray", "What you must play", "3s")
    with pytest.raises(LessonError, match="does not go on from here"):
        course_at("booray", "Stay or pass", "pass", NEXT)
    with pytest.raises(LessonError, match="does not go on from here"):
        course_at("pedro", "Being set", NEXT)


def test_a_table_differs_from_the_lesson_by_the_rules_that_bear_on_it():
    taught = Course(PRESETS["booray"].rules).rules
    assert differences(taught, taught) == {}
    assert differences(taught, taught.changed({"widow_price": 9})) == {}
    here = taught.changed({"must_beat": False, "widow": True})
    found = {one.here: one.taught for one in differences(taught, here).values()}
    assert found[here.says("must_beat")] == taught.says("must_beat")
    assert found[here.says("widow")] == taught.says("widow")
    assert found[here.says("widow_price")] == ""


@pytest.mark.parametrize(
    ("house", "here"),
    [
        ({}, ""),
        ({"min_bid": 8, "forced_bid": 8}, "The lowest bid is 8."),
        ({"deuce": "winner"}, "The 2 of trumps scores for the team that wins it, like the rest."),
    ],
)
def test_the_ace_and_2_are_worth_7_only_where_the_rules_make_them(house, here):
    game = cc.new_game("pedro", seed=1, **house)
    game.deal()
    rules, text = game.rules, TEXTS["pedro"]
    tip = text.prompts.prompt(game.view(game.turn)).tip
    for words in (tip, recap(rules), text.rulebook(rules), text.glossary(rules)):
        assert bool(re.search(r"ace and 2[^.]*\b7\b", str(words))) == (not house)
    course = Course(PRESETS["pedro"].rules, [NEXT] * 4, rules)
    assert course.words.endswith(f"tap 7. But at your table: {here}" if here else "tap 7.")


def test_no_tip_names_a_bid_that_is_past():
    game = cc.new_game("pedro", seed=1)
    game.deal()
    game.play("bid 7")
    assert "7" not in TEXTS["pedro"].prompts.prompt(game.view(game.turn)).tip


def test_each_step_rests_on_rules_of_its_own_game():
    for preset in PRESETS.values():
        names = {name for _, step in Course(preset.rules).steps for name in step.rests_on}
        assert set() < names <= preset.rules.settings().keys()
