"""Where the page's Python starts."""

import traceback

import js
from js import location

from tressette_web.app import preload, startup
from tressette_web.app.handling import apply_early_tap
from tressette_web.app.session import Session
from tressette_web.dom.browser import Browser
from tressette_web.dom.events import Events, clear_fragment


def start() -> None:
    browser = Browser(lambda error: _crash(session, error))
    session: Session = Session(browser, _crash)
    session.spawn(_launch(session, browser))


async def _launch(session: Session, browser: Browser) -> None:
    session.state.install_way = browser.install_way()
    while True:
        fragment = location.hash[1:]
        await startup.launch(session, fragment)
        if fragment == location.hash[1:]:
            break
    if fragment:
        clear_fragment(fragment)
    Events(session, browser).attach()
    early_tap = getattr(js.tressette, "earlyTap", None)
    js.tressette.started()
    if early_tap and not fragment:
        await apply_early_tap(session, early_tap.to_py())
    await session.work(preload.for_a_match())


def _crash(session: Session, error: BaseException) -> None:
    try:
        startup.crash(session, error)
    except Exception:
        # Even the table cannot be drawn, so the loader's own screen must say it.
        js.tressette.failed("".join(traceback.format_exception(error)))
