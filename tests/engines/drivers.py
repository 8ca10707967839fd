"""Browsers that are started through Selenium, and a person at one."""

import os
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from programs import program
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from cajun_cards import Move
from cajun_cards.server.visitors import COOKIE

LONGEST_WAIT = 60
BETWEEN_TAPS = 0.55
"""Longer than the page takes a double tap to be."""

_PAINTED = """requestAnimationFrame(() => requestAnimationFrame(arguments[0]));
setTimeout(arguments[0], 5000);"""
_WATCH_FOR_FAULTS = """if (window.faults) return faults;
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
console.error = (error) => faults.push(String(error));
return faults;"""


@contextmanager
def chromium(profile):
    options = webdriver.ChromeOptions()
    options.binary_location = str(program("chromium"))
    quiet = ("background-networking", "component-update", "sync", "quic", "gpu")
    flags = ["headless", "no-first-run", "no-proxy-server", f"user-data-dir={profile}"]
    flags += ["host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "window-size=500,900"]
    flags += ["no-sandbox"] * (os.geteuid() == 0)
    for flag in flags + [f"disable-{feature}" for feature in quiet]:
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(str(program("chromedriver")))) as driver:
        yield driver


@contextmanager
def firefox(profile=None):
    options = webdriver.FirefoxOptions()
    for argument in ("--profile", str(profile)) if profile else ():
        options.add_argument(argument)
    options.binary_location = str(program("firefox-esr", "Firefox"))
    options.add_argument("--headless")
    options.enable_bidi = True
    # With no names and no proxy, its background services can reach nothing.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    service = webdriver.FirefoxService(str(program("geckodriver")))
    with webdriver.Firefox(options, service) as driver:
        phone = {"width": 390, "height": 844}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=phone)
        yield driver


@contextmanager
def webkit():
    path, options = program("WebKitWebDriver", "WebKit"), webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with _display() as display:
        without_gpu = {
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
        }
        environment = os.environ | without_gpu | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(str(path), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_rect(0, 0, 450, 850)  # it goes little narrower
            yield driver


@contextmanager
def _display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "900x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Person:
    """Someone who taps at a person's pace."""

    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def visit(self, path, token=None):
        if token:
            self.driver.get(f"{self.site.url}/healthz")
            self.driver.delete_all_cookies()
            self.driver.add_cookie({"name": COOKIE, "value": token, "path": "/"})
        self.driver.get(self.site.url + path)
        self.driver.execute_script(_WATCH_FOR_FAULTS)

    @property
    def faults(self):
        """Those of this page, since it was visited or first tapped."""
        return self.driver.execute_script(_WATCH_FOR_FAULTS)

    @property
    def table(self):
        path = self.until(lambda: self.driver.current_url.partition("/t/")[2])
        return self.site.table(path)

    def until(self, condition):
        wait = WebDriverWait(self.driver, LONGEST_WAIT, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def see(self, selector, text=""):
        """Wait for something to be on show, with this text in it."""
        return self.until(
            lambda: next((one for one in self.all(selector) if _shows(one, text)), None)
        )

    def tap(self, selector, text="", times=1):
        self._reach(self.see(selector, text))
        self._tap(self.see(selector, text), times)  # it may have been drawn again

    def choose(self, field, value):
        option = self.until(lambda: self.all(f'[name="{field}"][value="{value}"]'))[0]
        self._reach(option)
        self._tap(option)

    def _reach(self, target):
        self.driver.execute_script(_WATCH_FOR_FAULTS)
        with suppress(StaleElementReferenceException):
            self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", target)
        self.driver.execute_async_script(_PAINTED)
        time.sleep(BETWEEN_TAPS)

    def _tap(self, target, times=1):
        taps = ActionChains(self.driver, duration=0).move_to_element(target)
        for _ in range(times):
            taps.click()
        taps.perform()

    def make(self, moves):
        """Make one step of the game, and wait until the server has it."""
        self.see('[data-busy="false"] .your-turn')
        before, kind = self.table.game_version, Move.parse(moves[0]).kind
        if kind in ("play", "bury"):
            self.tap(_held(moves[0].split()[-1]), times=2)
        elif kind in ("draw", "keep"):
            for card in (card for move in moves for card in move.split()[1:]):
                self.tap(_held(card))
            self.tap("#actions .confirm")
        else:
            self.tap(f'[data-move="{moves[0]}"]')
        self.until(lambda: self.table.game_version > before)


def _held(card):
    return f'.held[data-key="{card}"]'


def _shows(element, text):
    return element.is_displayed() and text in element.get_property("textContent")
