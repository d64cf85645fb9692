"""Where the page's Python starts."""

import traceback

from pyscript import window
from pyscript.ffi import is_none

from tressette_web.dom import device
from tressette_web.dom.browser import Browser
from tressette_web.dom.inputs import Inputs
from tressette_web.dom.trail import clear_fragment
from tressette_web.features.table.touch_and_keys import apply_early_tap
from tressette_web.flow import launch, registry
from tressette_web.flow.session import Session


def start() -> None:
    browser = Browser(lambda error: _crash(session, error))
    session = launch.new_session(browser, _crash)
    session.work.spawn(_launch(session, browser))


async def _launch(session: Session, browser: Browser) -> None:
    if not is_none(window.tressette.answers):
        await window.tressette.whenAnswered()
    session.learn_of(device.describe())
    while True:
        fragment = window.location.hash[1:]
        await launch.launch(session, fragment)
        if fragment == window.location.hash[1:]:
            break
    clear_fragment(fragment)
    answers = "" if fragment or is_none(window.tressette.answers) else _answers()
    if answers:
        registry.act(session, "greet", answers)
        await session.save()
    Inputs(session, browser).attach()
    early_tap = getattr(window.tressette, "earlyTap", None)
    window.tressette.started()
    if answers:
        session.work.spawn(_take_late_answer(session, answers))
    if early_tap and not fragment:
        await apply_early_tap(session, early_tap.to_py())
    await session.host.sleep(0)  # the table is painted first
    if device.is_apple() and device.is_installed():
        session.work.spawn(_persist(browser))
    # The first of Intl's formats reads every locale's file, which must not fall on a drawing.
    session.words.locale.number(0, signed=False, digits=0)
    await session.host.sleep(0)
    await session.work.sliced(registry.load_features())


def _answers() -> str:
    return str(window.JSON.stringify(window.tressette.answers))


async def _take_late_answer(session: Session, taken: str) -> None:
    await window.tressette.lastCall
    if _answers() != taken:
        registry.act(session, "greet", _answers())


async def _persist(browser: Browser) -> None:
    """Safari grants it to an installed app, and puts no question to the player."""
    await browser.ask_to_persist()


def _crash(session: Session, error: BaseException) -> None:
    try:
        launch.crash(session, error)
    except Exception:
        # Even the table cannot be drawn, so the loader's own screen must say it.
        window.tressette.failed("".join(traceback.format_exception(error)))
