"""Live tables in real browsers, through Mosquitto as docs/friends.md sets it up."""

import re
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from e2e import engines
from e2e.engines import installed, wait_for
from e2e.table import PLAYABLE
from tressette_tools.bench.launch_probes import HURRY
from tressette_tools.site.assembly import assemble
from tressette_tools.site.live import mosquitto
from tressette_tools.site.server import HOST
from tressette_tools.site.sources import read_sources

pytestmark = pytest.mark.online_only
MANUAL = (Path(__file__).parents[1] / "docs" / "friends.md").read_text("utf-8")
HAND = "[...document.querySelectorAll('#hand [data-card]')].map((card) => card.dataset.card)"
IS_DEALT = f"!!document.querySelector('#table:not([aria-busy]) #seat-3') && {HAND}.length === 10"
SCORE = "['you', 'computer'].map((side) => +document.getElementById(`score-${side}`).textContent)"


PASSWORD = "s:e@g/r%e#t ò"
# As Safari's: granted only after a tap. `hide` stands in for switching to another tab.
PRETENDED = """
  window.locks = 0;
  let hasTapped = false, isHidden = false;
  addEventListener("click", () => (hasTapped = true), true);
  (navigator.wakeLock ?? {}).request = async () => {
    if (!hasTapped) throw new DOMException("no tap", "NotAllowedError");
    locks++;
    return { released: false, release: async () => locks-- };
  };
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  window.hide = (is) => { isHidden = is; document.dispatchEvent(new Event("visibilitychange")); };
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""


def documented_broker(folder, with_tls=False):
    installed("mosquitto", mosquitto.program() or "mosquitto")
    settings = re.search(r"```conf\nlistener \d+\n(.*?)listener 1883", MANUAL, re.DOTALL)[1]
    (folder / "tressette.acl").write_text(re.search(r"```acl\n(.*?)```", MANUAL, re.DOTALL)[1])
    passwords = folder / "tressette.passwords"
    passwords.touch(0o600)
    for user in ("tressette", "outsider"):
        command = [installed("mosquitto", "mosquitto_passwd"), "-b", passwords, user, PASSWORD]
        subprocess.run(command, check=True)
    if not with_tls:
        settings = re.sub(r"(cert|key)file .*\n", "", settings)
    return mosquitto.Mosquitto(folder, re.sub(r"/etc/mosquitto(/certs)?", str(folder), settings))


@pytest.fixture
def broker(tmp_path):
    """Ask for it before any page, which then closes first and sees no connection reset."""
    with documented_broker(tmp_path) as running:
        yield running


def site_for(broker, user="tressette", password=PASSWORD):
    login = f"//{user}:{quote(password, safe='')}@"
    return assemble(read_sources(), [broker.address.replace("//", login)])


def packet(kind, *parts):
    """Of MQTT 3.1.1. A text goes with its length."""
    sized = (len(p.encode()).to_bytes(2) + p.encode() if isinstance(p, str) else p for p in parts)
    body, head = b"".join(sized), [kind]
    length = len(body)
    while length > 127:
        head.append(length % 128 + 128)
        length //= 128
    return bytes([*head, length]) + body


def log_in(client):
    client.send(packet(0x10, "MQTT", b"\x04\xc2\x00\x00", "test", "tressette", PASSWORD))
    assert client.recv(timeout=30) == b"\x20\x02\x00\x00"


def test_the_documented_broker_takes_a_client_over_tls_and_drops_what_is_too_long(tmp_path):
    certificate = tmp_path / "fullchain.pem"
    command = [installed("openssl", "openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes"]
    command += ["-subj", "/CN=relay", "-addext", f"subjectAltName=IP:{HOST}"]
    command += ["-out", certificate, "-keyout", tmp_path / "privkey.pem"]
    subprocess.run(command, check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=certificate)
    with documented_broker(tmp_path, with_tls=True) as broker:
        address = f"wss://{HOST}:{broker.port}"
        with connect(address, ssl=trust, subprotocols=["mqtt"], proxy=None) as client:
            log_in(client)
            client.send(packet(0x82, b"\x00\x01", "tressette/#", b"\x00"))
            assert client.recv(timeout=30) == b"\x90\x03\x00\x01\x00"
            short = packet(0x30, "tressette/a", b"short")
            client.send(packet(0x30, "tressette/a", bytes(50_000)))
            client.send(short)
            assert client.recv(timeout=30) == short


def phase_of(tab):
    phase = tab.evaluate("document.body?.dataset.phase")
    assert phase != "failed", tab.evaluate("document.body.innerText")
    return phase


def play_until(tabs, is_done, keep=0):
    # One script looks and plays, so that the table cannot move on in between.
    may_play = f"document.body.dataset.phase === 'your-turn' && {HAND}.length > {keep}"

    def step():
        for tab in tabs:
            if phase_of(tab) == "your-turn":
                tab.evaluate(f"{may_play} && document.querySelector('{PLAYABLE}').click()")
        return is_done()

    wait_for(step, "the table to play on")


@pytest.fixture
def three_engines():
    """Before anything is started, so that a skip cuts nothing short."""
    engines.firefox_program()
    engines.webkit_programs()


@pytest.mark.allow_errors("WebSocket connection to")
def test_three_engines_play_a_deal_through_a_reload_and_a_brokers_restart(
    three_engines, broker, page, server, tmp_path
):
    server.files = site_for(broker)
    with ExitStack() as stack:
        heard = []
        page.on("websocket", lambda socket: socket.on("framereceived", heard.append))
        page.goto(f"{server.url}#host=pairs&level=easy&accusi=1")
        link = page.get_attribute("#invite", "data-link")
        page.fill("#name", "<i>Annunziata")
        assert page.is_disabled("#start")
        page.wait_for_selector('.qr path[d^="M0 0"]')

        tabs = [engines.Chromium(page)]
        for count, name in enumerate(("firefox", "webkit"), 1):
            (tmp_path / name).mkdir()
            tabs.append(stack.enter_context(getattr(engines, name)(tmp_path / name)))
            tabs[-1].open(link)
            wait_for(lambda n=count: page.locator("button.place").count() == n, f"{name} to sit")
        page.click("#start")
        for tab in tabs:
            wait_for(lambda tab=tab: tab.evaluate(IS_DEALT), "the deal")
            tab.evaluate(f"({HURRY})()")
        hands = [tab.evaluate(HAND) for tab in tabs]
        assert len({card for hand in hands for card in hand}) == sum(map(len, hands)) == 30
        assert "<i>Annunziata" in tabs[1].evaluate("document.getElementById('table').textContent")

        play_until(tabs, lambda: len(page.evaluate(HAND)) == 7, keep=7)
        broker.stop()
        hand = page.evaluate(HAND)
        page.reload()
        wait_for(lambda: phase_of(tabs[0]) != "loading", "the host's launch")
        assert page.evaluate(HAND) == hand
        page.evaluate(HURRY)
        broker.start()
        play_until(tabs, lambda: all(phase_of(tab).endswith("-over") for tab in tabs))

        host, partner, rival = (tab.evaluate(SCORE) for tab in tabs)
        assert host == partner == rival[::-1] and sum(host) >= 11
        assert heard and not any(b"Annunziata" in frame or b"letters" in frame for frame in heard)


@pytest.mark.allow_errors("WebSocket connection to")
def test_a_refused_password_and_refused_topics_are_named(broker, page, server):
    for login, cause in ((("tressette", "wrong"), "password"), (("outsider",), "subscription")):
        server.files = site_for(broker, *login)
        page.goto("about:blank")
        page.goto(f"{server.url}#host=two")
        expect(page.locator("dialog")).to_contain_text(f"refuses this site’s {cause}")


def test_without_https_hosting_says_so_and_the_game_goes_on(broker, page, server):
    server.files = site_for(broker)
    page.add_init_script("delete Crypto.prototype.subtle")
    page.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    page.goto(f"{server.url}#host=two")
    expect(page.locator("dialog")).to_contain_text("live tables", ignore_case=True)
    page.keyboard.press("Escape")
    page.wait_for_selector('body[data-phase="your-turn"]', state="attached")


def test_a_guest_who_types_taps_and_looks_away(broker, new_page, server):
    server.files = site_for(broker)
    host, guest = new_page(), new_page()
    host.goto(f"{server.url}#host=two&level=easy")
    link = host.get_attribute("#invite", "data-link")
    expect(host.locator("dialog")).to_contain_text("only on this computer")
    guest.add_init_script(PRETENDED)
    guest.goto(f"{server.url}#open=settings")
    guest.click('[data-action="switch"][data-value="sounds"]')
    guest.wait_for_selector('[data-value="sounds"][aria-checked="true"]')
    guest.goto("about:blank")
    guest.goto(link)
    guest.wait_for_selector("#name")
    assert guest.evaluate("locks") == 0
    guest.click("#name")
    wait_for(lambda: guest.evaluate("locks") == 1, "the wake lock")

    # One script, so that a slow machine leaves no pause in the typing.
    guest.evaluate("""() => { window.typed = new Promise((done) => {
      const timer = setInterval(() => {
        const hasGone = !document.querySelector("#name") && !!document.querySelector("#hand > *");
        const key = new KeyboardEvent("keydown", { key: "n", bubbles: true, cancelable: true });
        document.activeElement.dispatchEvent(key);
        if (hasGone) { clearInterval(timer); done(); }
      }, 50);
    }) }""")
    host.click("#start")
    guest.evaluate("typed")
    tabs = [engines.Chromium(each) for each in (host, guest)]
    wait_for(lambda: "your-turn" in map(phase_of, tabs), "the first turn")
    assert not guest.locator("dialog[open]").count()

    for tab in tabs:
        tab.evaluate(f"({HURRY})()")
    play_until(tabs[1:], lambda: phase_of(tabs[0]) == "your-turn")
    wait_for(lambda: phase_of(tabs[1]) == "waiting", "the host's turn")
    plain, notes = guest.title(), guest.evaluate("hide(true), notes")
    assert plain == guest.title() == "Tressette"
    play_until(tabs[:1], lambda: "Your turn" in guest.title())
    assert guest.evaluate("notes") > notes
    guest.evaluate("hide(false)")
    assert guest.title() == plain


def test_a_seat_moves_to_another_browser_and_the_table_opens_again(broker, new_page, server):
    server.files = site_for(broker)
    host, guest = new_page(permissions=["clipboard-read", "clipboard-write"]), new_page()
    host.goto(f"{server.url}#host=two&level=easy")
    link = host.get_attribute("#invite", "data-link")
    guest.goto(link)
    guest.fill("#name", "Bruno")
    guest.click('[data-action="face"][data-value="beard"]')
    host.wait_for_selector('.lobby img[src$="beard.svg"]')
    host.click("#start")
    wait_for(lambda: "Bruno" in host.inner_text("#table"), "the deal")
    expect(guest.locator("#leave")).to_be_visible()
    guest.wait_for_selector("dialog[open]", state="detached")
    hand = guest.evaluate(HAND)

    host.evaluate("location.hash = 'open=friends'")
    host.click('[data-action="copy"]')
    expect(host.locator('[data-action="copy"]')).to_contain_text("Copied")
    assert host.evaluate("navigator.clipboard.readText()") == link
    host.keyboard.press("Escape")
    guest.close()
    guest = new_page()
    guest.goto(link)
    host.click('[data-action="live-knock"]')
    host.click('[data-action="give-seat"]')
    wait_for(lambda: guest.evaluate(HAND) == hand, "the seat")

    host.click("#leave")
    host.click("#confirm")
    expect(guest.locator("#waiting")).to_contain_text("The evening is over")
    host.goto("about:blank")
    host.goto(f"{server.url}#host=two")
    assert host.get_attribute("#invite", "data-link") == link
    expect(host.locator("#start")).to_be_enabled()
    expect(guest.locator("#waiting")).to_contain_text("You have a seat")
