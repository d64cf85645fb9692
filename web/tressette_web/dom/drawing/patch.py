"""Making edits to the page."""

from collections.abc import Iterable
from typing import Any

from tressette_web.screens.edits import Edit

Found = dict[tuple[int, ...], Any]


def patch(root: Any, edits: Iterable[Edit]) -> None:
    found: Found = {(): root}
    for path, kind, text, name in edits:
        element = _element_at(path, found)
        if kind not in ("set", "unset"):
            # Its neighbours and all below it may move. What is above it stays.
            found = {path[:depth]: found[path[:depth]] for depth in range(len(path) or 1)}
        match kind:
            case "fill":
                element.innerHTML = text
            case "prepend":
                element.insertAdjacentHTML("afterbegin", text)
            case "follow":
                element.insertAdjacentHTML("afterend", text)
            case "remove":
                element.remove()
            case "unset":
                element.removeAttribute(name)
            case "set":
                element.setAttribute(name, text)
                if name == "value" and element.localName == "input":
                    element.value = text


def _element_at(path: tuple[int, ...], found: Found) -> Any:
    # Not by a selector: in WebKit, `:nth-child` missed elements between two edits.
    if path not in found:
        found[path] = _element_at(path[:-1], found).children.item(path[-1])
    return found[path]
