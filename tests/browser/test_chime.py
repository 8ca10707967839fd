"""The turn chime, with stand-ins for an iPhone's audio session and its interruptions."""

import pytest

PHONE = """async () => {
  window.tones = 0;
  window.types = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
  navigator.audioSession = { set type(type) { types.push(type); } };
  window.clock = { page: 0, audio: 0 };
  performance.now = () => clock.page;
  const waiting = [];
  let state = "running";
  window.interrupt = () => { state = "interrupted"; };
  window.carryOn = async () => {
    state = "running";
    for (const resolve of waiting.splice(0)) resolve();
    await new Promise((done) => setTimeout(done));
  };
  window.AudioContext = class extends AudioContext {
    get state() { return state; }
    get currentTime() { return clock.audio; }
    resume() { return new Promise((resolve) => waiting.push(resolve)); }
  };
  window.settings = (await modules["table/preferences"]()).preferences;
  Object.assign(settings, { sound: true, tableSounds: true });
  window.sounds = await modules["table/sounds"]();
  sounds.allowSound();
}"""
TONES = 2


@pytest.fixture
def phone(users, site):
    person = users.new().visit(f"{site.url}/games")
    person.page.evaluate(PHONE)
    return person


def test_only_the_chime_overrides_the_silent_switch_and_only_while_it_sounds(phone):
    page = phone.page
    page.evaluate("sounds.sound('talk'); settings.sound = false; sounds.chime()")
    assert page.evaluate("[tones, types]") == [1, []]
    page.evaluate("settings.sound = true; sounds.chime()")
    phone.until(lambda: page.evaluate("types") == ["playback", "auto"])
    assert page.evaluate("tones") == 1 + TONES


@pytest.mark.parametrize(("stopped_ms", "tones"), [(50, TONES), (60_000, 0)])
def test_chimes_do_not_pile_up_while_sound_is_stopped(phone, stopped_ms, tones):
    page = phone.page
    page.evaluate("() => { interrupt(); for (let n = 0; n < 5; n++) sounds.chime(); }")
    assert page.evaluate("[tones, types]") == [0, []]
    page.evaluate("(ms) => { clock.page += ms; return carryOn(); }", stopped_ms)
    assert page.evaluate("tones") == tones
