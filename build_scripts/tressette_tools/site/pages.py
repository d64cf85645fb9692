"""The game's page, the plain help pages and the manifests, in every language."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from typing import Any

from tressette_tools.site import welcome
from tressette_tools.site.cache import digest
from tressette_tools.site.pictures import APPLE_ICON, MANIFEST_ICONS, pips
from tressette_tools.site.runtime import BuildError
from tressette_tools.site.sources import WORDS, Files, under

NAME = "Tressette"
FALLBACK_LANGUAGE = "en"
STYLES = "styles.css"
HELP_STYLES = "help.css"
FELT = "#14532d"
RAIL = "#21140b"
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none';"
    " base-uri 'none'; form-action 'self'"
)
_POLICY_TAG = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
_VIEWPORT_TAG = '<meta name="viewport" content="width=device-width, initial-scale=1">'
_PICTURES_AND_BUTTONS = re.compile(
    r'<figure\b.*?</figure>|<img\b[^>]*>|<a class="go".*?</a>', re.DOTALL
)


@dataclass(frozen=True)
class Language:
    code: str
    words: dict[str, str]
    help: str
    game_words: dict[str, str]

    def say(self, key: str) -> str:
        return escape(self.words[key])

    @property
    def rules(self) -> str:
        """The help's first section, for the launch screen.

        Its ids and links belong to the whole help, and its pictures would delay the game.
        """
        section = re.search(r'<section id="rules".*?</section>', self.help, re.DOTALL)
        if not section:
            raise BuildError(f'words/{self.code}/help.html has no <section id="rules">')
        text = _PICTURES_AND_BUTTONS.sub("", section[0])
        return re.sub(r' (id|aria-labelledby)="[^"]*"|</?a\b[^>]*>', "", text)

    @property
    def plain_help(self) -> str:
        """The help for a page in help/, from where its pictures and the game are a folder up."""
        return re.sub(r'( src="| href="(?=#[^"]*=))', r"\1../", self.help)


def read_languages(sources: Files) -> list[Language]:
    """One for each folder of words that has a launch.json, the fallback first."""
    files = under(WORDS, sources)
    codes = {path.partition("/")[0] for path in files if path.endswith("/launch.json")}
    languages = []
    for code in sorted(codes, key=lambda code: (code != FALLBACK_LANGUAGE, code)):
        if f"{code}/help.html" not in files:
            raise BuildError(f"words/{code}/help.html is missing")
        words = json.loads(files[f"{code}/launch.json"])
        parts = (data for path, data in under(f"{code}/", files).items() if path.endswith(".json"))
        game_words = {key: text for data in parts for key, text in json.loads(data).items()}
        languages.append(Language(code, words, files[f"{code}/help.html"].decode(), game_words))
    return languages


def help_page(language: Language, languages: list[Language]) -> bytes:
    others = "".join(
        f' · <a href="{other.code}.html" lang="{other.code}" hreflang="{other.code}">'
        f"{other.say('language')}</a>"
        for other in languages
        if other != language
    )
    return _stamped(f"""<!doctype html>
<html lang="{language.code}">
<head>
<meta charset="utf-8">
{_POLICY_TAG}
{_VIEWPORT_TAG}
<meta name="description" content="{language.say("description")}">
<title>{language.say("help")}</title>
<link rel="icon" href="../{MANIFEST_ICONS[0][0]}">
<link rel="stylesheet" href="../{HELP_STYLES}">
</head>
<body class="help-page">
<main class="help">
<nav><a href="../">{language.say("play")}</a>{others}</nav>
<h1>{language.say("help")}</h1>
{language.plain_help}
<p><a href="../">{language.say("play")}</a> ·
<a href="../licences.txt">{language.say("licences")}</a></p>
</main>
</body>
</html>
""")


def evicted_page(languages: list[Language]) -> str:
    """What the service worker shows when it has lost the page and the host is out of reach."""
    messages = "".join(
        f'<p lang="{language.code}">{language.say("download-failed")} '
        f'<a href="">{language.say("retry")}</a></p>'
        for language in languages
    )
    return (
        f'<!doctype html><html lang="{FALLBACK_LANGUAGE}">{_POLICY_TAG}{_VIEWPORT_TAG}'
        f'<title>{NAME}</title><body data-phase="failed"><h1>{NAME}</h1>{messages}'
    )


def merge_styles(template: str, site: Files) -> str:
    """Make one file of the page's style sheets: each request delays a returning player's table."""
    link = re.compile(r'<link rel="stylesheet" href="([^"]+)">\s*')
    paths = ["launch.css", *link.findall(template)]
    site[STYLES] = b"\n".join(site[path] for path in paths)
    for path in set(paths) - {HELP_STYLES}:
        del site[path]
    return link.sub("", template)


def game_page(
    template: str,
    languages: list[Language],
    plan: Mapping[str, object],
    live: Mapping[str, Any] = {},
) -> bytes:
    """`plan` tells the loader what to fetch. `live` names the relays, if there are any."""
    data = {**plan, "words": {language.code: language.words for language in languages}}
    policy = _POLICY_TAG
    if live:
        allowed = " ".join(dict.fromkeys(relay["address"] for relay in live["relays"]))
        policy = policy.replace(POLICY, f"{POLICY}; connect-src 'self' {allowed}")
        policy += f'\n<script type="application/json" id="live-plan">{_embedded(live)}</script>'
    head = f"""{policy}
{_preview(languages)}
<link rel="manifest" href="manifest-{FALLBACK_LANGUAGE}.json">
<link rel="icon" href="{MANIFEST_ICONS[0][0]}">
<link rel="apple-touch-icon" href="{APPLE_ICON[0]}">
<link rel="stylesheet" href="{STYLES}">
<script type="application/json" id="launch-plan">{_embedded(data)}</script>
<script defer src="loader.js"></script>"""
    parts = {
        "<!--head-->": head,
        # In the page itself: as files they would delay a returning player's table by a fifth.
        "<!--pips-->": pips(),
        "<!--launch-->": _launch_screen(languages),
    }
    for marker, markup in parts.items():
        if template.count(marker) != 1:
            raise BuildError(f"index.html must hold {marker} once")
        template = template.replace(marker, markup)
    return _stamped(template)


def _embedded(data: Mapping[str, object]) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _preview(languages: list[Language]) -> str:
    """What a messenger shows for a link. It never sees the fragment, nor the reader's language."""
    about = " · ".join(language.say("preview") for language in reversed(languages))
    return f"""<meta property="og:type" content="website">
<meta property="og:title" content="{NAME}">
<meta property="og:description" content="{about}">
<meta name="description" content="{about}">"""


def _launch_screen(languages: list[Language]) -> str:
    first = languages[0]
    no_script = "".join(
        f'<p lang="{language.code}">{language.say("no-script")} '
        f'<a href="help/{language.code}.html">{language.say("help")}</a></p>'
        for language in languages
    )
    rules = "".join(
        f'<template id="launch-rules-{language.code}">{language.rules}</template>'
        f'<template id="launch-welcome-{language.code}">{welcome.form(language.game_words)}'
        "</template>"
        for language in languages
    )
    return f"""<section id="launch" aria-label="{NAME}">
<div class="launch-panel">
<h1>{NAME}</h1>
<form id="launch-welcome"></form>
<p id="launch-status" role="status"></p>
<progress id="launch-progress" value="0" aria-labelledby="launch-status"></progress>
<p id="launch-amount"></p>
<noscript>{no_script}</noscript>
<div id="launch-trouble">
<p id="launch-message" role="alert">{first.say("download-failed")}</p>
<p id="launch-detail"></p>
<a id="launch-retry" href="./">{first.say("retry")}</a>
</div>
</div>
<div id="launch-rules" class="help"></div>
{rules}
</section>"""


def _stamped(page: str) -> bytes:
    """Some hosts rewrite HTML as they serve it, so a page is known by a stamp, not by its hash."""
    stamp = f'<meta name="revision" content="{digest(page.encode())}">'
    return page.replace("</head>", f"{stamp}\n</head>", 1).encode()


def stamp_of(page: bytes) -> str | None:
    stamp = re.search(rb'<meta name="revision" content="(\w+)">', page)
    return stamp[1].decode() if stamp else None
