"""What the State says can be seen, in every phase and at every size, and it covers no card.

The frames are made natively and put into the real page, so a hundred of them cost no launch.
"""

from concurrent.futures import ThreadPoolExecutor

import pytest

from e2e.moments import moments
from e2e.test_screens import SIZES, TIGHTEST, resize
from tests.web.harness import text_of, walk
from tressette_web.screens.markup import to_html

pytestmark = pytest.mark.online_only
FIND_FAULTS = """([frames, inset]) => frames.map(([html, said]) => {
  document.getElementById("table").innerHTML = html.replaceAll(" src=", " data-src=");
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(`#table :is(${selector})`)]
    .filter((e) => e.getClientRects().length && !e.closest(".unseen"));
  const box = (e) => e.getBoundingClientRect();
  const meet = (a, b, slack) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const holds = (a, b, slack) =>
    Math.max(a.left - b.left, b.right - a.right, a.top - b.top, b.bottom - a.bottom) <= slack;
  const screen = { ...inset, right: innerWidth - inset.right, bottom: innerHeight - inset.bottom };
  const messages = all(`.remark, #drawn, #status, #waiting, .message, .speech, .words button,
    .standing button, .badge, .footnote,
    .trick .tag, .streak, .sheet h2, .sheet header p, .note p, #next`)
    .filter((e) => e.innerText.trim());
  const cards = all(`[data-card] > .card, .laid .card, .stock .card, .trophy, .who .portrait,
    .who .label, .token`).filter((e) => e.offsetWidth > 1);
  for (const text of said)
    if (!messages.some((e) => e.textContent.includes(text))) faults.push(`"${text}" is not shown`);
  for (const e of messages) {
    const name = `"${e.innerText.trim().slice(0, 40)}"`, range = new Range();
    if (e.closest(".note")) continue; // it scrolls
    range.selectNodeContents(e.matches(".signal") ? e.firstChild : e);
    // A line of text is taller than its letters, by a share of their size.
    const leading = parseFloat(getComputedStyle(e).fontSize) / 4;
    if (!holds(box(e), box(range), leading)) faults.push(`${name} spills from its box`);
    if (!holds(screen, box(e), 0.5)) faults.push(`${name} is off screen`);
    for (const other of messages)
      if (e.compareDocumentPosition(other) === 4 && meet(box(e), box(other), 1))
        faults.push(`${name} meets "${other.innerText.slice(0, 20)}"`);
    // The box of a tilted card is larger than the card.
    const slack = (card) => 1 + (card.closest("#trick") ? box(card).height / 14 : 0);
    for (const card of cards)
      if (meet(box(e), box(card), slack(card)) && !e.parentNode.contains(card))
        faults.push(`${name} covers ${card.className} of ${card.closest("[id]").id}`);
  }
  for (const pile of all(".pile:not(.empty) :is(.heap, small)"))
    for (const button of all("button:not(.slot, .who)"))
      if (meet(box(pile), box(button), -6)) faults.push(`"${button.innerText}" crowds a pile`);
  for (const card of all("#trick [data-card] > .card"))
    if (card.offsetHeight < 40) faults.push("the trick is too small to read");
  const seats = all(".who .portrait").map(box).map(({ x, y }) => [x, y].map(Math.round));
  return [[...new Set(faults)], String(seats)];
})"""


def said_by(state):
    texts = (each.text for each in (state.caption, state.waiting) if each)
    caption, *waiting = texts if state.caption else ("", *texts)
    return [text for text in (state.remark or caption, state.notice, *waiting) if text]


def kind_of(name, state, table):
    """Frames of one kind differ only in their cards, and in a few letters."""
    parts = ("remark", "speech", "message", "draws", "standing", "buttons")
    nodes = (node for node in walk(table) if node.attributes.get("class", "").startswith(parts))
    lengths = tuple((node.attributes["class"], -len(text_of(node)) // 24) for node in nodes)
    is_apart = state.is_at_result or "accusi" in name
    shown = state.comment and state.comment.kind, "accusi" in name and len(state.scene.accusi)
    return table.attributes["class"], is_apart and name, state.phase, lengths, shown


def fullest_of_each_kind(language):
    with ThreadPoolExecutor() as pool:  # Playwright's event loop has this thread
        frames = pool.submit(list, moments(language)).result()
    frames.sort(key=lambda frame: len(frame[1].scene.trick))
    return list({kind_of(*frame): frame for frame in frames}.values())


def open_without_the_game(page, server):
    page.route("**/loader.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(server.url)
    page.evaluate("""() => {
      document.getElementById("launch").remove();
      return document.fonts.load("600 1em Alegreya");
    }""")


@pytest.mark.parametrize(("language", "sizes"), [("it", SIZES), ("en", TIGHTEST)])
def test_every_message_is_seen_inside_its_box_and_clear_of_the_cards(page, server, language, sizes):
    frames = fullest_of_each_kind(language)
    phases = {state.phase for _, state, _ in frames}
    assert phases >= {"name-trumps", "your-turn", "waiting", "deal-over", "match-over"}
    drawn = [(to_html(table), said_by(state)) for _, state, table in frames]
    open_without_the_game(page, server)
    devtools, faults = page.context.new_cdp_session(page), {}
    for size in sizes:
        insets = resize(page, devtools, *size)
        found = page.evaluate(FIND_FAULTS, [drawn, insets])
        places = {}
        for (name, state, _), (some, seats) in zip(frames, found, strict=True):
            is_bare = not (state.notice or state.waiting or state.is_at_result)
            if "accusi" in name and is_bare and places.setdefault(name, seats) != seats:
                some.append("the seats have moved")
            for fault in some:
                faults[f"{size[0]}x{size[1]}, {name}, {state.phase}: {fault}"] = True
    assert not faults, "\n".join(faults)
