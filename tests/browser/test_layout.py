"""Every phase fits every screen: nothing scrolls, is cut off or covered, or is too small to tap."""

import json

import pytest
from crowded_waits import WAITS
from scenes import SCENES, SIZES
from staged_games import scene, slow
from staging import seat_in
from test_controls import compare
from users import MouseUser

FAULTS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }) && one.offsetWidth)
    .map((one) => ({ one, box: one.getBoundingClientRect() }));
  const name = ({ one }) =>
    one.id || `${one.className} ${one.textContent.trim() || one.dataset.card}`;
  const faults = [];

  const page = document.scrollingElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("page scrolls");
  for (const item of shown("#result, .plate .line, .fact dd")) {
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = item.one;
    const tall = item.one.id === "result" && scrollHeight > clientHeight + 1;
    if (tall || scrollWidth > clientWidth + 1) faults.push(`cut short: ${name(item)}`);
  }
  for (const item of shown("#room :is(button, a, input)")) {
    if (Math.min(item.box.width, item.box.height) < 43.9) faults.push(`small: ${name(item)}`);
    const { left, top, height } = item.box;
    const hit = document.elementFromPoint(left + 20, top + Math.min(22, height / 2));
    const scrolls = item.one.closest("#house-rules");
    if (!item.one.contains(hit) && !scrolls) faults.push(`covered: ${name(item)}`);
  }
  const things = shown(`.tool, .fact, .plate, playing-card, .call, .pot, .aside, #result,
    #house-rules, #ticker:not(:empty), #prompt, #advice:not(:empty), #actions .button,
    #vote`);
  for (const [at, a] of things.entries()) {
    const { left, right, top, bottom } = a.box;
    const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    if (outside) faults.push(`off screen: ${name(a)}`);
    for (const b of things.slice(at + 1)) {
      const across = Math.min(right, b.box.right) - Math.max(left, b.box.left);
      const down = Math.min(bottom, b.box.bottom) - Math.max(top, b.box.top);
      const fanned = a.one.closest("#hand") && b.one.closest("#hand");
      if (across > 1 && down > 1 && !fanned) faults.push(`overlap: ${name(a)} / ${name(b)}`);
    }
  }
  return faults;
}"""

NEXT_PAINT = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def faults_of(page, name, sizes):
    faults = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(NEXT_PAINT)
        if found := page.evaluate(FAULTS):
            faults[f"{name} at {width}×{height}"] = found
    return faults


@pytest.mark.parametrize(
    ("sizes", "large"), [(SIZES[:1], False), slow(SIZES[1:], False), slow(SIZES, True)]
)
def test_every_phase_fits_and_offers_the_legal_moves(users, site, sizes, large):
    person = users.new(MouseUser, settings={"large": large}, reduced_motion="reduce")
    page, faults = person.page, {}
    for name in SCENES:
        staged = scene(site, name)
        seat_in(page.context, site, staged.tokens["Mémère"])
        person.visit(staged.url)
        faults |= faults_of(page, name, sizes)
        if (game := person.game) and game.turn is not None:
            compare(person, game)
    assert not faults, json.dumps(faults, indent=1, ensure_ascii=False)


@pytest.mark.slow
@pytest.mark.parametrize("name", WAITS)
def test_every_wait_fits(users, name):
    page = WAITS[name](users).page
    page.emulate_media(reduced_motion="reduce")
    faults = faults_of(page, name, SIZES)
    assert not faults, json.dumps(faults, indent=1, ensure_ascii=False)
