"""Debian's Firefox and WebKit behind the few calls that a match needs.

Playwright drives only its own builds of these two. WebKit has a WebDriver; Firefox's is not in
Debian, so it is spoken to in Marionette, the protocol which that driver translates to.
"""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from glob import glob

from selenium import webdriver
from selenium.common import ElementClickInterceptedException

from tests.needs import lacking
from tressette_tools.site.server import HOST

PATIENCE_SECONDS = 120
# Without these Firefox calls home as it starts.
FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def wait_for(get, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := get()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.05)
    return value


def installed(package, *candidates):
    path = next(filter(None, map(shutil.which, candidates)), None)
    if not path:
        lacking(f"{package} is not installed")
    return path


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Firefox:
    def __init__(self, connection):
        self._stream = connection.makefile("rwb")
        self._receive()
        self._ask("WebDriver:NewSession")

    def _receive(self):
        size = b""
        while (byte := self._stream.read(1)) != b":":
            assert byte, "Firefox closed the connection"
            size += byte
        return json.loads(self._stream.read(int(size)))

    def _ask(self, command, **parameters):
        message = json.dumps([0, 1, command, parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result.get("value")

    def open(self, address):
        self._ask("WebDriver:Navigate", url=address)

    def evaluate(self, expression):
        return self._ask("WebDriver:ExecuteScript", script=f"return {expression}", args=[])

    def click(self, selector):
        (element,) = self._ask(
            "WebDriver:FindElement", using="css selector", value=selector
        ).values()
        self._ask("WebDriver:ElementClick", id=element)


_WHAT_COVERS = """const { x, y, width, height } = arguments[0].getBoundingClientRect();
return document.elementFromPoint(x + width / 2, y + height / 2)?.outerHTML.slice(0, 300);"""


class WebKit:
    def __init__(self, driver):
        self._driver = driver
        self.open = driver.get

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def click(self, selector):
        element = self._driver.find_element("css selector", selector)
        try:
            element.click()
        except ElementClickInterceptedException:
            # Its own message is empty.
            cover = self._driver.execute_script(_WHAT_COVERS, element)
            raise AssertionError(f"{selector} is under {cover}") from None


class Chromium:
    def __init__(self, page):
        self.open, self.evaluate, self.click = page.goto, page.evaluate, page.click


def firefox_program():
    return installed("Firefox", "firefox-esr", "firefox")


def webkit_programs():
    return (
        installed("webkit2gtk-driver", "WebKitWebDriver"),
        installed("MiniBrowser", *glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")),
        installed("xvfb", "Xvfb"),
    )


@contextmanager
def firefox(folder):
    program = firefox_program()
    preferences = (f'user_pref("{k}", {json.dumps(v)});' for k, v in FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("\n".join(preferences))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
    with running(command, stdout=subprocess.DEVNULL):
        note = folder / "MarionetteActivePort"
        port = wait_for(lambda: note.exists() and note.read_text(), "Firefox to start")
        with socket.create_connection((HOST, int(port)), PATIENCE_SECONDS) as connection:
            yield Firefox(connection)


@contextmanager
def webkit(folder):
    driver, browser, display = webkit_programs()
    options = webdriver.WebKitGTKOptions()
    options.binary_location = browser
    options.add_argument("--automation")
    with ExitStack() as stack:
        command = [display, "-displayfd", "1", "-screen", "0", "1280x900x24"]
        screen = stack.enter_context(running(command, stdout=subprocess.PIPE))
        environment = os.environ | {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "XDG_CACHE_HOME": str(folder),
            "XDG_DATA_HOME": str(folder),
        }
        service = webdriver.WebKitGTKService(driver, env=environment)
        yield WebKit(stack.enter_context(webdriver.WebKitGTK(options=options, service=service)))
