"""Drawings are strings of SVG elements, joined in painting order.

Outlines take their colour and width from `inked`, which wraps every finished drawing.
"""

from hashlib import sha256
from math import radians, tan, tau

from tressette_tools.art.colours import INK
from tressette_tools.art.curves import edge, number, path_data, points, strip, through, xy

NAMESPACE = "http://www.w3.org/2000/svg"
FINE = 2.2


def element(tag: str, content: str = "", **attributes: str | float | None) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value, 2)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def inked(drawing: str) -> str:
    return element(
        "g",
        drawing,
        fill="none",
        stroke=INK,
        stroke_width=4,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def shape(outline: str, fill: str, width: float | None = None, stroke: str | None = None) -> str:
    return element("path", d=path_data(outline, True), fill=fill, stroke_width=width, stroke=stroke)


def fused(outlines: list[str], fill: str) -> str:
    """Overlapping shapes with one line round them all."""
    return shape("|".join(outlines), "none", 7.6) + "".join(patch(part, fill) for part in outlines)


def patch(outline: str, fill: str) -> str:
    """Colour with no line round it."""
    return shape(outline, fill, stroke="none")


def shade(outline: str, depth: float = 0.22) -> str:
    return element("path", d=path_data(outline, True), fill=INK, fill_opacity=depth, stroke="none")


def line(course: str, width: float = FINE, colour: str | None = None) -> str:
    return element("path", d=path_data(course, False), stroke_width=width, stroke=colour)


def cord(course: str, width: float, colour: str) -> str:
    """A coloured line with an outline."""
    return line(course, width + 5) + line(course, width, colour)


def beads(course: str, size: float, gap: float, colour: str) -> str:
    """A row of dots, as one element however many there are."""
    return element(
        "path",
        d=path_data(course, False),
        stroke=colour,
        stroke_width=size,
        stroke_dasharray=f"0.1 {number(gap - 0.1, 2)}",
    )


def bead_ring(radius: float, count: int, size: float, colour: str) -> str:
    course = f"M0,{-radius}a{radius},{radius} 0 0 1 0,{2 * radius}"
    return beads(
        f"{course}a{radius},{radius} 0 0 1 0,{-2 * radius}", size, tau * radius / count, colour
    )


def hatch(course: str, length: float, gap: float = 8, colour: str = INK, weight: float = 2) -> str:
    """Short strokes across a course, as an engraver shades."""
    return element(
        "path",
        d=path_data(course, False),
        stroke=colour,
        stroke_width=length,
        stroke_linecap="butt",
        stroke_dasharray=f"{weight} {number(gap - weight)}",
    )


def dots(centres: str, size: float, colour: str = INK) -> str:
    return line("".join(f"M{xy(centre)}h.1" for centre in points(centres)), size, colour)


def disc(x: float, y: float, radius: float, fill: str, width: float | None = None) -> str:
    return element("circle", cx=x or None, cy=y or None, r=radius, fill=fill, stroke_width=width)


def oval(x: float, y: float, rx: float, ry: float, fill: str, width: float | None = None) -> str:
    return element(
        "ellipse", cx=x or None, cy=y or None, rx=rx, ry=ry, fill=fill, stroke_width=width
    )


def box(width: float, height: float, fill: str, radius: float = 0, **rest: str | float) -> str:
    """A rectangle about the origin."""
    corner = {"x": -width / 2, "y": -height / 2, "rx": radius or None}
    return element("rect", "", width=width, height=height, fill=fill, **corner, **rest)


def limb(spine: str, fill: str, stripe: str | None = None) -> str:
    """A rounded, shaded form along "x,y,width" triples, striped lengthwise if asked."""
    drawing = shape(strip(spine), fill)
    if stripe:
        drawing += shape(f"{strip(spine, -0.62, -0.26)}|{strip(spine, 0.14, 0.5)}", stripe, 1.6)
    return drawing + shade(strip(spine, 0.5, 1))


def pleats(spine: str, count: int, colour: str | None = None) -> str:
    sides = (2 * (index + 1) / (count + 1) - 1 for index in range(count))
    return line("|".join(through(edge(spine, side)) for side in sides), FINE, colour)


def place(
    drawing: str,
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    turn: float = 0,
    flip: bool = False,
    stretch: float = 1,
) -> str:
    """Flip left to right, stretch in width, scale, turn clockwise, and move to x, y."""
    steps = f"translate({xy(complex(x, y))})" if x or y else ""
    if turn:
        steps += f"rotate({number(turn)})"
    across = scale * stretch * (-1 if flip else 1)
    if across != 1 or scale != 1:
        steps += f"scale({number(across, 3)},{number(scale, 3)})"
    return element("g", drawing, transform=steps) if steps else drawing


def slanted(drawing: str, degrees: float, level: float) -> str:
    """Lean a drawing to the right as italics do, holding still what is at the height `level`."""
    shift = number(level * tan(radians(degrees)))
    return element("g", drawing, transform=f"translate({shift})skewX({number(-degrees)})")


def shared(drawing: str) -> str:
    """Mark a part that a file should hold only once, however often it is drawn."""
    return element("g", drawing, id="p" + sha256(drawing.encode()).hexdigest()[:8])


def scatter(drawing: str, centres: str, scale: float = 1, turn: float = 0) -> str:
    part = shared(drawing)
    return "".join(place(part, at.real, at.imag, scale, turn) for at in points(centres))


def mirrored(drawing: str) -> str:
    """The drawing and its reflection, left to right."""
    part = shared(drawing)
    return part + place(part, flip=True)


def both_ends(drawing: str) -> str:
    """The drawing and itself upside down."""
    part = shared(drawing)
    return part + place(part, turn=180)


def symmetric(half: str) -> str:
    """A whole outline from its right half, which starts and ends on the axis."""
    words = half.split()
    left = [word[1:] if word[0] == "-" else "-" + word for word in reversed(words[1:-1])]
    return " ".join(words + left)


def cropped(drawing: str, x: float, y: float, width: float, height: float) -> str:
    """What shows of a drawing through a rectangular window."""
    window = f"{x:g} {y:g} {width:g} {height:g}"
    return element(
        "svg", drawing, x=x, y=y, width=width, height=height, viewBox=window, overflow="hidden"
    )


def double_headed(half: str, width: float, height: float) -> str:
    """What lies above the origin within a frame of this size, at both ends of the card."""
    divider = line(f"M{-width / 2:g},0h{width:g}", 3.6)
    return both_ends(cropped(half, -width / 2, -height / 2, width, height / 2)) + divider
