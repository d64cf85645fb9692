"""Sitting at the table in a real browser."""

from playwright.sync_api import expect

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "reduced_motion": "no-preference",
}
PLAYABLE = '#hand [aria-disabled="false"]'
#: A page of the site that runs no game, and has no pictures to draw.
NO_GAME = "manifest-en.json"
IS_ALL_UP = """!document.querySelector(
  "#panel :is(img, .help > section, .is-ask :is(.notes > section, .odds tbody > tr))"
    + ":not([data-painted])")"""
PICTURES_ARE_LOADED = (
    f"[...document.images].every((image) => image.complete && image.naturalWidth) && {IS_ALL_UP}"
)
NOTED = "localStorage.getItem(`tressette:${location.pathname}table-4`)"
# The note that the loader reads is the table as it should be, written out whole.
IS_AS_NOTED = f"""Object.assign(document.createElement("template"), {{ innerHTML: {NOTED} }})
  .content.firstChild?.isEqualNode(document.querySelector(".table"))"""
_SETTLED_PHASE = """() => document
  .querySelector('body:not([data-phase="loading"], [data-phase="waiting"])')?.dataset.phase"""
_OPEN_STORE = """
const request = indexedDB.open("tressette:" + location.pathname.replace(/[^/]*$/, ""));
request.onupgradeneeded = () => request.result.createObjectStore("entries");
await new Promise((done) => (request.onsuccess = done));
const transaction = request.result.transaction("entries", "readwrite");
const store = transaction.objectStore("entries");
const finish = async () => {
  await new Promise((done) => (transaction.oncomplete = done));
  request.result.close();
};
"""


def write_save(page, server, entries):
    page.goto(server.url + NO_GAME)
    put = "for (const [key, text] of Object.entries(entries)) store.put(text, key);"
    page.evaluate(f"async (entries) => {{ {_OPEN_STORE} {put} await finish(); }}", entries)


def read_save(page):
    get = "const keys = store.getAllKeys(), texts = store.getAll(); await finish();"
    pairs = "return keys.result.map((key, index) => [key, texts.result[index]]);"
    return dict(page.evaluate(f"async () => {{ {_OPEN_STORE} {get} {pairs} }}"))


def open_table(page, server, save=None, link=""):
    if save:
        write_save(page, server, save)
    page.goto(server.url + (f"#{link}" if link else ""))
    return wait_for_player(page)


def follow(page, link):
    """Follow a link without a launch."""
    page.evaluate("(link) => { location.hash = link }", link)
    page.wait_for_function("() => !location.hash", polling=20)
    return wait_for_player(page)


def wait_for_player(page):
    """The phase, once the table needs the player."""
    # Waiting for a selector would soon look only twice a second.
    return page.wait_for_function(_SETTLED_PHASE, polling=20).json_value()


def set_size(page, width, height):
    """The page hears of a new size with the next frame, and may then draw more or less."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("() => new Promise(requestAnimationFrame)")


def play_one(page):
    # Just after a panel closes, the table takes no tap.
    if wait_for_player(page) == "name-trumps":
        page.locator("#name-trumps [data-suit]").first.click()
        wait_for_player(page)
    page.locator(PLAYABLE).first.click()
    return wait_for_player(page)


def play_deal(page, play=play_one):
    while (phase := wait_for_player(page)) in ("your-turn", "name-trumps"):
        play(page)
    return phase


def card(page, name):
    return page.locator(f'#hand [data-card="{name}"]')


def cards_in(page, zone):
    return page.eval_on_selector_all(f"#{zone} [data-card]", "all => all.map(c => c.dataset.card)")


def figure(page, name):
    return int(page.inner_text(f"#{name}"))


def position(page):
    """All that the table shows of the game."""
    zones = [cards_in(page, zone) for zone in ("hand", "opponent", "trick")]
    figures = page.locator('#table [id^="score-"], #streak').all_text_contents()
    return zones, figures


def press(page, action, value=None):
    """Click a button of the open panel, or of the table if there is none."""
    # A panel has its entry in the history at once, and is drawn some frames later.
    page.wait_for_function("() => !history.state || document.querySelector('dialog[open]')")
    where = ":is(dialog[open], #table:not([inert]))"
    which = "" if value is None else f'[data-value="{value}"]'
    page.locator(f'{where} [data-action="{action}"]{which}').first.click()


def expect_panel(page, text):
    expect(page.locator("dialog[open]")).to_contain_text(text)
