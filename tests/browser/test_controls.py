"""What the screen lets a player do is exactly what the rules allow."""

import random
from itertools import combinations

import pytest
from scenes import shuffled
from support import PRESETS
from users import MouseUser, hand_ended, play

import cajun_cards as cc
from cajun_cards.engine.house_rules import LARGEST
from cajun_cards.games.presets import preset_rules

TRY_EVERYTHING = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const kind = document.getElementById("action-bar").dataset.choice;
  const lifted = () => all('.held[aria-pressed="true"]');
  const confirmable = () => all(".confirm:enabled").length > 0;
  const liftable = [];
  for (const card of all(".held")) {
    card.click();
    if (lifted().includes(card)) liftable.push(card.dataset.key);
    card.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  }
  const sizes = new Set(confirmable() ? [0] : []);
  for (const card of all(".held")) {
    card.click();
    if (confirmable()) sizes.add(lifted().length);
  }
  all(".held")[0].dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  return {
    kind,
    liftable,
    sizes: [...sizes],
    enabled: all('.held[aria-disabled="false"]').map((card) => card.dataset.key),
    bright: all(".held:not(.dim)").map((card) => card.dataset.key),
    buttons: all("[data-move]:enabled").map((button) => button.dataset.move),
  };
}"""


def compare(person, game):
    found = person.catch_up().page.evaluate(TRY_EVERYTHING)
    kind, cards, view = found["kind"], found["liftable"], game.view(game.turn)
    assert found["enabled"] == cards
    if kind == "draw":
        throws = (throw for size in found["sizes"] for throw in combinations(cards, size))
        offered = [" ".join([kind, *throw]) for throw in throws]
    else:
        offered = [f"{kind} {card}" for card in cards]
        assert found["sizes"] == ([view.to_keep if kind == "keep" else 1] if cards else [])
    if kind in ("play", "bury"):
        assert found["bright"] == cards
    moves = [cc.Move.parse(text) for text in offered + found["buttons"]]
    assert sorted(map(str, moves)) == sorted(map(str, game.legal_moves()))


def settings_of(rule):
    """Every named setting, and of a range of numbers, both ends and one between."""
    between = (rule.low + rule.high) // 2
    numbers = (rule.low, between, rule.high) if rule.high < LARGEST else (rule.low, 1000)
    return dict.fromkeys([*rule.choices, *(numbers if rule.number else ())])


def variations():
    yield from ((preset, {}) for preset in PRESETS)
    for preset in ("booray", "bourre-family", "pedro"):
        rules = preset_rules(preset)
        for name, rule in rules.described().items():
            for value in settings_of(rule):
                house = {name: value}
                if name == "dealer_plays_ace" and value:
                    house["trump_card"] = "dealer"
                if house.get("trump_card") == "stock":
                    house["dealer_plays_ace"] = False
                if value != getattr(rules, name):
                    yield preset, house


QUICK = [("bourre-family", {"hand_size": 4})]
CASES = [
    pytest.param(
        seed,
        preset,
        house,
        id=" ".join([preset, *(f"{name}={value}" for name, value in house.items())]),
        marks=() if (preset, house) in QUICK else pytest.mark.slow,
    )
    for seed, (preset, house) in enumerate(variations())
]


@pytest.mark.parametrize(("seed", "preset", "house"), CASES)
def test_through_a_hand(users, site, seed, preset, house):
    rng = random.Random(seed)
    size = preset_rules(preset).changed(house).players
    seats = ["Mémère", *[None] * (size - 1)]
    staged = site.stage(preset, seats, deck=shuffled(seed), dealer=rng.randrange(size), **house)
    person = users.seated(staged, kind=MouseUser)

    def choose(game):
        compare(person, game)
        view = game.view(0)
        moves = [str(move) for move in view.legal_moves]
        if view.phase == "keep":
            return rng.sample(moves, view.to_keep)
        return ["stay" if "stay" in moves else rng.choice(moves)]

    play([person], hand_ended, choose)
    assert person.page.locator("[data-move], .held").count() == 0
