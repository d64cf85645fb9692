"""A head and shoulders on a plain ground."""

from dataclasses import dataclass

from tressette_tools.art.club.faces import Face, throat
from tressette_tools.art.club.hair import Hair
from tressette_tools.art.svg import box, place

SIDE = 224


@dataclass(frozen=True)
class Portrait:
    ground: str
    face: Face
    hair: Hair
    dress: str
    over: str = ""
    holds: str = ""
    tilt: float = -3
    # A bare head leaves room to come closer.
    scale: float = 1

    def drawing(self) -> str:
        """About the origin, with all that matters inside the circle that fits the square."""
        behind, in_front = self.hair
        figure = (
            place(behind, turn=self.tilt)
            + throat(self.face.skin)
            + self.dress
            + place(self.face.drawing() + in_front + self.over, turn=self.tilt)
        )
        return (
            box(SIDE, SIDE, self.ground, stroke="none")
            + self.posed(figure)
            + place(self.holds, 64, 38, turn=10)
        )

    def posed(self, figure: str) -> str:
        """From the measure of a face to that of the square."""
        return place(figure, -9 if self.holds else 0, -12, self.scale)
