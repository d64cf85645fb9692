"""The built site, a host for it, and Chromium pages that are watched for errors."""

import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.hosting import Host
from e2e.lending import BORROW_MEMORY
from e2e.luck import seeded
from tressette_tools.site.assembly import assemble
from tressette_tools.site.chromium import launch_options
from tressette_tools.site.server import HOST
from tressette_tools.site.sources import read_sources

# Generous, for a busy machine: a test that passes never waits this long.
TIMEOUT_MS = 60_000
expect.set_options(timeout=TIMEOUT_MS)
#: Any other text gives every test other deals.
LUCK = os.environ.get("LUCK", "")


@pytest.fixture(scope="session")
def site_files():
    """Workers put it together from one cache, so that each part is built once."""
    return assemble(read_sources())


@pytest.fixture
def server(site_files):
    host = Host(site_files)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    options = launch_options()
    # Most pages here live for seconds, and would be closed before optimised wasm had paid its way.
    options["args"].append("--js-flags=--liftoff-only")
    browser = chromium.launch(**options)
    yield browser
    browser.close()


@pytest.fixture
def watch(request):
    """`watch(context)` seeds its chance, and fails the test if a page errs or looks outside.

    A test marked `allow_errors("text", ...)` may log errors that hold one of those texts; with
    no text, any error. Outside requests are never allowed.
    """
    errors, outside, contexts = [], [], []

    def on_console(message):
        if message.type == "error":
            errors.append(f"{message.text} ({message.location['url']})")

    def on_request(sent):
        address = urlsplit(sent.url)
        if address.scheme not in ("blob", "data") and address.hostname != HOST:
            outside.append(sent.url)

    def watch(context):
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(seeded(f"{LUCK} {request.node.name} {len(contexts)}"))
        context.on("console", on_console)
        context.on("weberror", lambda error: errors.append(error.error.stack or str(error.error)))
        context.on("request", on_request)
        contexts.append(context)
        return context

    yield watch
    for context in contexts:
        context.close()
    marker = request.node.get_closest_marker("allow_errors")
    allowed = (marker.args or [""]) if marker else []
    assert [error for error in errors if not any(text in error for text in allowed)] == []
    assert outside == []


@pytest.fixture
def new_page(browser, server, watch, request):
    """A blank page with storage of its own. `page.context.new_page()` is a second tab.

    Drawing cards in flight doubles the cost of a trick, so a test that wants motion asks for it.
    """
    usual = {"locale": "en-GB", "reduced_motion": "reduce"}
    is_online_only = request.node.get_closest_marker("online_only")
    if is_online_only:
        usual["service_workers"] = "block"

    def new_page(**options):
        context = watch(browser.new_context(**usual | options))
        if is_online_only:
            context.add_init_script(BORROW_MEMORY)
        return context.new_page()

    return new_page


@pytest.fixture
def new_profile(chromium, watch, tmp_path):
    """A blank page in a browser as a player has it: untuned, and with its storage on disk."""

    def new_profile(locale="en-GB", **options):
        options |= launch_options()
        profile = chromium.launch_persistent_context(tmp_path / "profile", locale=locale, **options)
        return watch(profile).new_page()

    return new_profile


@pytest.fixture
def page(new_page):
    return new_page()
