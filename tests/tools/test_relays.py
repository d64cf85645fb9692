"""The relays that a site's owner names, and the broker that `serve` starts."""

import json
import re
from urllib.parse import urlsplit

import pytest

from tests.needs import lacking
from tressette_core.errors import InputError
from tressette_tools import cli
from tressette_tools.commands import serve
from tressette_tools.site.assembly import assemble
from tressette_tools.site.live import broker
from tressette_tools.site.live.relays import checked_relays
from tressette_tools.site.server import SiteServer
from tressette_tools.site.sources import read_sources

NAMED = ("wss://zia%40casa:%3C%2Fscript%3E:é@localhost:8884/mqtt", "ws://127.0.0.1:9001")


@pytest.mark.parametrize(
    "address",
    [
        *("", "relay.example", "https://relay.example", "ws://relay.example", "wss://"),
        *("ws://127.0.0.1.relay.example", "wss://*.example", "wss://relay.example:99999"),
        *("wss://relay.example; script-src *", 'wss://relay.example/">'),
        *("wss://:b@relay.example", "wss://a:%ff@relay.example", "wss://a:b@"),
    ],
)
def test_an_address_that_is_unsafe_or_malformed_is_refused(address):
    with pytest.raises(InputError, match="--relay"):
        checked_relays([address])


@pytest.mark.parametrize(
    "option",
    [
        *("--relay=ws://me:hunter2@relay.example", "--relay=https://me:hunter2@relay.example"),
        *("--relay=wss://me:hunter2/x@relay.example", "--relay=wss://me:hunter2%@relay.example"),
        *("--relay=me:hunter2@relay.example", "--relay=wss://me:hunter2.relay.example"),
        *("--relay=wss://me:a@hunter2@relay.example:0", "wss://me:hunter2@relay.example"),
    ],
)
def test_no_message_repeats_a_password(option, tmp_path, capsys):
    assert cli.main(["build", str(tmp_path), option]) == 2
    said = capsys.readouterr().err
    assert "relay" in said and "hunter2" not in said


def test_the_policy_names_the_relays_and_only_a_table_fetches_the_libraries():
    sources = read_sources()
    plain, live = assemble(sources), assemble(sources, checked_relays([*NAMED, NAMED[0]]))
    assert b"connect-src" not in plain["index.html"] and b"live-plan" not in plain["index.html"]
    (allowed,) = re.findall(r'connect-src ([^;"]*)', live["index.html"].decode())
    assert allowed.split() == ["'self'", "wss://localhost:8884/mqtt", NAMED[1]]
    (plan,) = re.findall(r'id="live-plan">(.*?)</script>', live["index.html"].decode())
    assert json.loads(plan)["relays"] == [
        {"address": allowed.split()[1], "username": "zia@casa", "password": "</script>:é"},
        {"address": NAMED[1]},
    ]
    for part in ("title", "description"):
        assert re.search(
            f'<meta property="og:{part}" content="[^"]+">', plain["index.html"].decode()
        )
    added = live.keys() - plain.keys()
    assert sorted(path.partition("-")[0] for path in added) == ["live/mqtt", "live/qr"]
    for path in added:
        assert path.encode() not in live["sw.js"]
        assert live["index.html"].count(path.encode()) == 1
    assert live["sw.js"] != plain["sw.js"], "installed copies must learn of a new relay"


def test_serve_starts_a_broker_on_loopback_that_speaks_mqtt():
    if not broker.is_installed():
        lacking("amqtt")
    from websockets.sync.client import connect

    with SiteServer({}) as server:
        (address,) = checked_relays(serve._own_relay(server))
    assert urlsplit(address).hostname == "127.0.0.1"
    with connect(address, subprotocols=["mqtt"], proxy=None) as socket:
        socket.send(b"\x10\x0d\x00\x04MQTT\x04\x02\x00\x0a\x00\x01a")
        assert socket.recv(timeout=30) == b"\x20\x02\x00\x00"


def test_serve_does_without_a_broker_that_is_not_installed(monkeypatch, capsys):
    monkeypatch.setattr(broker, "is_installed", lambda: False)
    with SiteServer({}) as server:
        assert serve._own_relay(server) == ()
    assert "amqtt" in capsys.readouterr().err
