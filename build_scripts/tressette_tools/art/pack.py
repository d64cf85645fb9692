"""A pack of drawings, and the SVG file of each."""

from collections import Counter
from dataclasses import dataclass
from xml.etree import ElementTree

from tressette_tools.art.colours import PAPER
from tressette_tools.art.curves import points
from tressette_tools.art.svg import NAMESPACE, box, element, inked, place, shared

CORNER_RADIUS = 0.06


@dataclass(frozen=True)
class Pack:
    """Every drawing has its origin at its centre. Pips are 100 units square."""

    width: int
    height: int
    faces: dict[str, str]
    back: str
    pips: dict[str, str]

    def cards(self) -> dict[str, str]:
        """The faces and the back, each on its paper."""
        paper = box(self.width, self.height, PAPER, self.width * CORNER_RADIUS, stroke="none")
        drawings = self.faces | {"back": self.back}
        return {name: paper + drawing for name, drawing in drawings.items()}

    def pictures(self) -> dict[str, str]:
        return {name: picture(card, self.width, self.height) for name, card in self.cards().items()}


def picture(drawing: str, width: int, height: int) -> str:
    """The file that shows this much of a drawing, about its origin."""
    view = f"{-width / 2:g} {-height / 2:g} {width} {height}"
    return document(inked(drawing), viewBox=view, width=str(width), height=str(height))


def sign(
    drawing: str, x: float, y: float, scale: float = 1, turn: float = 0, stretch: float = 1
) -> str:
    """One of the suit signs that make up a card's number, marked so that it can be counted."""
    return element("g", place(shared(drawing), x, y, scale, turn, stretch=stretch), data_sign="")


def signs(drawing: str, centres: str, scale: float = 1, turn: float = 0) -> str:
    return "".join(sign(drawing, at.real, at.imag, scale, turn) for at in points(centres))


def document(content: str, **attributes: str) -> str:
    """An SVG file in which a part that is drawn more than once is used by reference."""
    root = ElementTree.fromstring(element("svg", content, **attributes))
    parts: dict[str, ElementTree.Element] = {}
    # A browser builds a part once for its definition and again for each use.
    uses = Counter(group.get("id") for group in root.iter("g"))
    for group in root.iter("g"):
        if uses[group.get("id")] == 1:
            group.attrib.pop("id", None)
    _hoist_parts(root, parts)
    definitions = ElementTree.Element("defs")
    definitions.extend(parts.values())
    root.insert(0, definitions)
    root.set("xmlns", NAMESPACE)
    return ElementTree.tostring(root, encoding="unicode").replace(" />", "/>")


def _hoist_parts(parent: ElementTree.Element, parts: dict[str, ElementTree.Element]) -> None:
    for index, child in enumerate(parent):
        _hoist_parts(child, parts)
        if child.tag != "g":
            continue
        if name := child.get("id"):
            parts.setdefault(name, child)
            parent[index] = ElementTree.Element("use", href=f"#{name}")
        elif len(child) == 1 and not _clash(child, child[0]):
            # A group that only places one thing is one element too many.
            child[0].attrib |= child.attrib
            parent[index] = child[0]


def _clash(group: ElementTree.Element, member: ElementTree.Element) -> bool:
    return not group.attrib.keys().isdisjoint(member.attrib)
