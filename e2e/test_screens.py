"""Every screen fits every size, and has no accessibility violation, in both languages."""

import io

import pytest
from PIL import Image

from e2e.screens import tour
from e2e.table import open_table
from tests.support import deck_with
from tests.web.harness import deck_link
from tressette_tools.site.runtime import Pin, npm_package

pytestmark = pytest.mark.online_only
AXE = Pin(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
SIZES = [(320, 568), (375, 553), (390, 844), (568, 320), (844, 390), (768, 1024), (1920, 1080)]
FIND_MISFITS = """(inset) => {
  const faults = [];
  const name = (e) => e.dataset.action || e.dataset.card || e.id || e.className || e.tagName;
  const root = document.documentElement, panel = document.querySelector("dialog[open]");
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("page scrolls");
  const sideways = panel?.querySelector(".body") ?? document.querySelector(".sheet .scroll");
  if (sideways?.scrollWidth > sideways?.clientWidth) faults.push("scrolls sideways");
  const parts = "button, .side, .target, .status, .detail span, .news p, .stock .card, .sheet h2";
  const shown = (panel ? [panel] : [...document.querySelectorAll(`#table :is(${parts}, .slot)`)])
    .filter((e) => e.getClientRects().length && !e.closest(".scroll"))
    .map((e) => [e, e.getBoundingClientRect()]);
  for (const [e, box] of shown) {
    const out = Math.max(inset.left - box.left, box.right + inset.right - innerWidth,
                         inset.top - box.top, box.bottom + inset.bottom - innerHeight);
    if (out > 0.5) faults.push(`${name(e)} is off screen`);
    if (e.matches("button") && Math.min(box.width, box.height) < 23.9)
      faults.push(`${name(e)} is under 24 px`);
    if (e.matches("button:not(.slot), p") && e.scrollWidth > e.clientWidth + 1)
      faults.push(`${name(e)} overflows`);
    for (const [other, its] of shown) {
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      if (across > 1 && down > 1 && e.compareDocumentPosition(other) === 4)
        faults.push(`${name(e)} overlaps ${name(other)}`);
    }
  }
  return faults;
}"""


def safe_area(width, height):
    """A notch and a home bar, on the sizes of phones that have them."""
    sides = {
        (390, 844): {"top": 47, "bottom": 34},
        (844, 390): {"left": 47, "right": 47, "bottom": 21},
    }
    return dict.fromkeys(("top", "bottom", "left", "right"), 0) | sides.get((width, height), {})


@pytest.mark.parametrize("locale", ["en-GB", "it-IT"])
def test_every_screen_fits_every_size(new_page, server, locale):
    page = new_page(locale=locale, reduced_motion="reduce")
    devtools = page.context.new_cdp_session(page)
    misfits = {}
    for screen in tour(page, server):
        for text in (200, 100):
            page.evaluate(f"() => document.documentElement.style.fontSize = '{text}%'")
            for width, height in SIZES:
                insets = safe_area(width, height)
                devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
                page.set_viewport_size({"width": width, "height": height})
                if faults := page.evaluate(FIND_MISFITS, insets):
                    misfits[f"{screen}, {width}x{height}, text {text}%"] = faults
    assert not misfits, "\n".join(f"{where}: {faults}" for where, faults in misfits.items())


@pytest.mark.parametrize(("locale", "size"), [("en-GB", (1280, 720)), ("it-IT", (320, 568))])
def test_axe_finds_no_violation(new_page, server, locale, size):
    viewport = {"width": size[0], "height": size[1]}
    page = new_page(locale=locale, viewport=viewport, reduced_motion="reduce")
    source = (npm_package(AXE) / "axe.min.js").read_text("utf-8")
    violations = {}

    def inspect(screen):
        if not page.evaluate("() => 'axe' in window"):
            page.evaluate(source)
        run = "() => axe.run({ preload: false, rules: { 'target-size': { enabled: true } } })"
        for found in page.evaluate(run)["violations"]:
            violations[screen, found["id"]] = [node["html"][:160] for node in found["nodes"]]

    for screen in tour(page, server):
        assert page.get_attribute("html", "lang") == locale[:2]
        inspect(screen)
    page.goto(f"{server.url}help/{locale[:2]}.html")
    inspect("plain help")
    assert not violations, "\n".join(map(str, violations.items()))


def test_forced_dark_mode_leaves_the_cards_alone(new_page, server):
    page = new_page(color_scheme="dark", reduced_motion="reduce")
    open_table(page, server, link=deck_link(deck_with()))
    page.wait_for_load_state("networkidle")

    def picture():
        return Image.open(io.BytesIO(page.locator("#hand > :last-child").screenshot())).tobytes()

    before = picture()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert picture() == before
