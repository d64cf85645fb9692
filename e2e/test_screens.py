"""Every screen fits every size, and has no accessibility violation."""

import io

import pytest
from PIL import Image

from e2e.screens import TOURS
from e2e.table import IS_ALL_UP, open_table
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
#: English is the shorter, so it is tried only where room is tightest.
TIGHTEST = [(568, 320), (320, 568)]
SET_OPACITY = """(opacity) => document.querySelectorAll("html, dialog")
  .forEach((each) => { each.style.opacity = opacity })"""
MANY_ACCUSI = "Ac2c3c2d2s4c5cKb7b6sAdAsAb3d3s3b2b4b5b7dKdNdJd6d5d4dKcNcJc7c6cKsNsJs7s5s4sNbJb6b"
WIDTHS_ON_SHOW = """() => [...document.querySelectorAll("#hand [data-card]")].map((slot) => {
  const y = slot.getBoundingClientRect().top + 20, xs = [...Array(innerWidth).keys()];
  return xs.filter((x) => document.elementFromPoint(x, y) === slot).length;
})"""
# Describing what passes would take axe longer than all its checks.
FIND_VIOLATIONS = """() => axe
  .run({ preload: false, resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
  .then((results) => results.violations)"""
FIND_MISFITS = """([inset, textSize]) => {
  document.documentElement.style.fontSize = `${textSize}%`;
  const faults = [];
  const name = (e) => e.dataset.action || e.dataset.card || e.id || e.className || e.tagName;
  const root = document.documentElement, panel = document.querySelector("dialog[open]");
  const mayScroll = !document.querySelector("#table");
  if (root.scrollWidth > innerWidth || (root.scrollHeight > innerHeight && !mayScroll))
    faults.push("page scrolls");
  const sideways = panel?.querySelector(".body")
    ?? document.querySelector(".sheet :is(.chalkboard, .standings)");
  if (sideways?.scrollWidth > sideways?.clientWidth) faults.push("scrolls sideways");
  for (const e of document.querySelectorAll(".who b, .holding > small, .on-table figcaption"))
    if (e.clientWidth > 1 && e.scrollWidth > e.clientWidth) faults.push(`${e.textContent} is cut`);
  for (const hand of document.querySelectorAll(".holding .fan")) {
    const corners = [...hand.children].map((e) => e.getBoundingClientRect()).filter((b) => b.width);
    const hides = (a, b) => Math.hypot(a.left - b.left, a.top - b.top) < 10;
    if (corners.some((a, n) => corners.slice(0, n).some((b) => hides(a, b))))
      faults.push("a card of the review lies hidden under another");
  }
  const texts = document.createTreeWalker(panel ?? document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: e } = texts.currentNode;
    if (data.trim() && e.getClientRects().length && !e.closest(".unseen")
        && parseFloat(getComputedStyle(e).fontSize) < 11)
      faults.push(`"${data}" is under 11 px`);
    if (textSize > 100 || e.closest(".unseen, code, #panel-question")) continue;
    for (const { 0: word, index } of data.matchAll(/\\p{L}{4,}/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some((part) => part.top > first.top + 5)) faults.push(`"${word}" is broken in two`);
    }
  }
  const parts = `button, .side, .target, .stock .card, .sheet h2, .pile:not(.empty), .column,
    .trumps, .chalkboard, .standings, .words > *, .news p`;
  // Cards on the felt lie over each other. What is said there is left to test_messages.py.
  const mayCover = (e) => e.closest(".laid, #trick, .speech");
  const isSmall = (e) => e.getBoundingClientRect().width <= 1 || !e.textContent && e.matches("p");
  const shown = (panel ? [panel.firstElementChild]
    : [...document.querySelectorAll(`#table :is(${parts}, .slot:not(.hidden))`)])
    .filter((e) => e.getClientRects().length && !isSmall(e))
    .filter((e) => !e.closest(".column > *, .standings > *"))
    .map((e) => [e, e.getBoundingClientRect()]);
  for (const [e, box] of shown) {
    const out = Math.max(inset.left - box.left, box.right + inset.right - innerWidth,
                         inset.top - box.top, box.bottom + inset.bottom - innerHeight);
    if (out > 0.5) faults.push(`${name(e)} is off screen`);
    if (e.matches("button") && Math.min(box.width, box.height) < 23.9)
      faults.push(`${name(e)} is under 24 px`);
    const tail = e.matches(".speech") ? 8 : 0; // which sticks out on purpose
    if (e.matches("button:not(.slot), p") && e.scrollWidth > e.clientWidth + 1 + tail)
      faults.push(`${name(e)} overflows`);
    for (const [other, its] of shown) {
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      if (across > 1 && down > 1 && e.compareDocumentPosition(other) === 4
          && !mayCover(e) && !mayCover(other))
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


def resize(page, devtools, width, height):
    """Lay the page out at that size. Playwright's way would resize and repaint the window too."""
    insets = safe_area(width, height)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
    devtools.send("Emulation.setDeviceMetricsOverride", metrics | {"dontSetVisibleSize": True})
    assert page.evaluate("() => [innerWidth, innerHeight]") == [width, height]
    return insets


def misfits(page, devtools, sizes):
    # A resize costs far more than a change of text size, so each is made once, and not painted.
    page.evaluate(SET_OPACITY, "0")
    for size in sizes:
        insets = resize(page, devtools, *size)
        for text in (200, 100):
            faults = page.evaluate(FIND_MISFITS, [insets, text])
            yield from (f"{size[0]}x{size[1]}, text {text}%: {fault}" for fault in faults)
    page.evaluate(SET_OPACITY, "")


def violations(page):
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate((npm_package(AXE) / "axe.min.js").read_text("utf-8"))
    for found in page.evaluate(FIND_VIOLATIONS):
        yield f"{found['id']}: {[node['html'][:160] for node in found['nodes']]}"


@pytest.mark.parametrize(
    ("tour", "locale", "size"),
    [(tour, "it-IT", (320, 568)) for tour in TOURS]
    + [(tour, "en-GB", (1280, 720)) for tour in ("two", "marafone", "menu", "help")],
)
def test_every_screen_fits_every_size_and_passes_axe(new_page, server, tour, locale, size):
    sizes = SIZES[::-1] if locale == "it-IT" else TIGHTEST
    viewport = {"width": size[0], "height": size[1]}
    page = new_page(locale=locale, viewport=viewport, reduced_motion="reduce")
    devtools = page.context.new_cdp_session(page)
    faults = []
    for screen in TOURS[tour](page, server):
        assert page.get_attribute("html", "lang") == locale[:2]
        page.wait_for_function(f"() => {IS_ALL_UP}")
        found = *violations(page), *misfits(page, devtools, sizes)
        faults += [f"{screen}, {fault}" for fault in found]
        resize(page, devtools, *size)
    assert not faults, "\n".join(faults)


def test_each_card_of_the_hand_shows_a_wide_strip(new_page, server):
    page = new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    open_table(page, server, link=f"deck={MANY_ACCUSI}&accusi=1&leader=1")
    assert min(page.evaluate(WIDTHS_ON_SHOW)) >= 60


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
