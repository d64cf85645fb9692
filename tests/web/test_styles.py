"""The style sheets use nothing that a promised browser lacks, by MDN's tables of support."""

import json
import re
from pathlib import Path

import pytest
import tinycss2

import tressette_web
from tressette_tools.site.runtime import Pin, npm_package

PACKAGE = Path(tressette_web.__path__[0])
SUPPORT = Pin(
    "@mdn/browser-compat-data",
    "8.1.9",
    "sha512-7d8D9yzVS4ugLbt4clzc5DKU8dq85K0lRebjzpP43GxSr7vYKmczgfuEU+0beimjl5YmnHkcErtolg5t5ttb0A==",
)
PROMISED = {"safari": "16.4", "safari_ios": "16.4", "chrome": "112", "firefox": "115"}
#: A browser that lacks one of these loses nothing by it.
HARMLESS = {
    "properties.cursor": "a touch screen has no cursor",
    "properties.user-select": "it comes with its -webkit- form",
    "properties.text-size-adjust": "only phones enlarge text",
    "properties.-webkit-": "it turns off what only that browser does",
    "properties.overflow-anchor": "it turns off what Safari never does",
    "properties.forced-color-adjust": "Safari forces no colours",
    "at-rules.property": "it only saves work, as e2e/test_devices.py checks",
    "at-rules.media.scripting": "it hides a line that is hidden at first anyway",
}


@pytest.fixture(scope="module")
def tables():
    return json.loads((npm_package(SUPPORT) / "data.json").read_bytes())["css"]


def features(nodes, is_nested=False):
    """Where MDN would list each thing used. What is under `@supports` is a bonus."""
    for node in nodes:
        if node.type == "at-rule" and node.lower_at_keyword != "supports":
            rule = f"at-rules.{node.lower_at_keyword}"
            yield rule
            yield from (
                f"{rule}.{name}" for name in _all(r"\((?:min-|max-)?([a-z-]+)", node.prelude)
            )
            yield from features(tinycss2.parse_blocks_contents(node.content or []), is_nested)
        elif node.type == "qualified-rule":
            yield from ["selectors.nesting"] * is_nested
            yield from (f"selectors.{name}" for name in _all(r":([a-z][a-z-]*)", node.prelude))
            yield from features(tinycss2.parse_blocks_contents(node.content), True)
        elif node.type == "declaration":
            name = f"properties.{node.lower_name}"
            yield name
            yield from (f"{name}.{word}" for word in _all(r"[a-z][a-z-]*", node.value))
            for function in _all(r"([a-z][a-z-]*)\(", node.value):
                yield from (f"types.{kind}{function}" for kind in ("", "color.", "gradient."))
            yield from (f"types.length.{unit}" for unit in _all(r"\d([a-z]+)", node.value))


def _all(pattern, tokens):
    return re.findall(pattern, tinycss2.serialize(tokens))


def has(statements, version):
    def number(text):
        return [int(part) for part in re.findall(r"\d+", text)]

    return any(
        number(each["version_added"] or "") and number(each["version_added"]) <= number(version)
        for each in (statements if isinstance(statements, list) else [statements])
        if not each.keys() & {"prefix", "alternative_name", "flags"}
    )


def lacks(css, tables):
    found = set()
    for feature in set(features(tinycss2.parse_stylesheet(css))):
        entry = tables
        for key in feature.split("."):
            entry = entry.get(key, {})
        if "__compat" in entry and not feature.startswith(tuple(HARMLESS)):
            support = entry["__compat"]["support"]
            found |= {(feature, b) for b, since in PROMISED.items() if not has(support[b], since)}
    return sorted(found)


def test_the_style_sheets_keep_to_what_the_promised_browsers_have(tables):
    sheets = (PACKAGE / "static").glob("*.css")
    faults = {sheet.name: lacks(sheet.read_text("utf-8"), tables) for sheet in sheets}
    assert "base.css" in faults
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    ("css", "fault"),
    [
        ("@media (width: 1px) { a:has(b) { top: 0 } }", ("selectors.has", "firefox")),
        ("a { b { top: 0 } }", ("selectors.nesting", "firefox")),
        ("a { text-wrap: balance }", ("properties.text-wrap", "safari")),
        ("a { color: light-dark(red, blue) }", ("types.color.light-dark", "chrome")),
        ("a { top: 1lh }", ("types.length.lh", "firefox")),
        ("@starting-style { a { top: 0 } }", ("at-rules.starting-style", "chrome")),
    ],
)
def test_the_check_sees_each_kind_of_novelty_except_under_supports(tables, css, fault):
    assert fault in lacks(css, tables)
    assert lacks(f"@supports (top: 0) {{ {css} }}", tables) == []


def test_the_message_for_an_old_browser_makes_the_same_promise():
    for words in (PACKAGE / "words").glob("*/launch.json"):
        text = json.loads(words.read_bytes())["too-old"].lower()
        assert all(f"{name} {PROMISED[name]}" in text for name in ("safari", "chrome", "firefox"))
