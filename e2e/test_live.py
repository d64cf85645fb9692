"""Three engines at one table, through Mosquitto as docs/friends.md sets it up."""

import re
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.sync.client import connect

from e2e import engines
from e2e.engines import installed, wait_for
from e2e.hosting import Host
from e2e.table import PLAYABLE
from tests.needs import lacking
from tressette_tools.bench.launch_probes import HURRY
from tressette_tools.site import mosquitto
from tressette_tools.site.assembly import assemble
from tressette_tools.site.server import HOST
from tressette_tools.site.sources import read_sources

pytestmark = pytest.mark.online_only
MANUAL = (Path(__file__).parents[1] / "docs" / "friends.md").read_text("utf-8")
HAND = "[...document.querySelectorAll('#hand [data-card]')].map((card) => card.dataset.card)"
IS_DEALT = f"!!document.querySelector('#table:not([aria-busy]) #seat-3') && {HAND}.length === 10"
SCORE = "['you', 'computer'].map((side) => +document.getElementById(`score-${side}`).textContent)"


def documented_broker(folder, with_tls):
    if not mosquitto.program():
        lacking("mosquitto is not installed")
    settings = re.search(r"```conf\nlistener \d+\n(.*?)listener 1883", MANUAL, re.DOTALL)[1]
    (folder / "tressette.acl").write_text(re.search(r"`(topic .*?)`", MANUAL)[1] + "\n")
    if not with_tls:
        settings = re.sub(r"(cert|key)file .*\n", "", settings)
    return mosquitto.Mosquitto(folder, re.sub(r"/etc/mosquitto(/certs)?", str(folder), settings))


def test_the_documented_broker_takes_a_client_over_tls(tmp_path):
    certificate = tmp_path / "fullchain.pem"
    command = [installed("openssl", "openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes"]
    command += ["-subj", "/CN=relay", "-addext", f"subjectAltName=IP:{HOST}"]
    command += ["-out", certificate, "-keyout", tmp_path / "privkey.pem"]
    subprocess.run(command, check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=certificate)
    with documented_broker(tmp_path, with_tls=True) as broker:
        address = f"wss://{HOST}:{broker.port}"
        with connect(address, ssl=trust, subprotocols=["mqtt"], proxy=None) as client:
            client.send(b"\x10\x0d\x00\x04MQTT\x04\x02\x00\x0a\x00\x01a")
            assert client.recv(timeout=30) == b"\x20\x02\x00\x00"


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


@pytest.mark.allow_errors("WebSocket connection to")
def test_three_engines_play_a_deal_through_a_reload_and_a_brokers_restart(page, tmp_path):
    with ExitStack() as stack:
        broker = stack.enter_context(documented_broker(tmp_path, with_tls=False))
        server = Host(assemble(read_sources(), [broker.address]))
        stack.callback(server.stop)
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
