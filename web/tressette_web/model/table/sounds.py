"""What each of the table's cues sounds and feels like."""

from typing import NamedTuple


class Sound(NamedTuple):
    """A "rustle" is noise around a pitch, a "thud" a falling tone, a "pluck" a mellowing string."""

    kind: str
    hertz: float
    start: float
    length: float
    volume: float
    attack: float = 0.002


def _tune(step: float, *pitches: float) -> list[Sound]:
    *run, last = (Sound("pluck", hertz, n * step, 0.3, 0.1) for n, hertz in enumerate(pitches))
    return [*run, last._replace(length=0.9)]


# For each cue: its sounds, and milliseconds of vibration. The signals sound like their gestures:
# knuckles on the table, a card slid across it, a card tossed in the air.
CUES = {
    "card": ([Sound("rustle", 2200, 0, 0.06, 0.5), Sound("thud", 170, 0, 0.06, 0.2)], 8),
    "draw": ([Sound("rustle", 3600, 0, 0.09, 0.16, 0.03)], 0),
    "trick": ([Sound("rustle", 1400, 0, 0.24, 0.25, 0.1)], 0),
    "busso": ([Sound("thud", 260, at, 0.08, 0.55) for at in (0.12, 0.27)], 30),
    "liscio": ([Sound("rustle", 900, 0.1, 0.4, 0.3, 0.2)], 0),
    "volo": ([Sound("rustle", 4200, 0.1, 0.25, 0.2, 0.2)], 0),
    "trumps": (_tune(0.12, 294, 440), 20),
    "accuso": (_tune(0.08, 392, 494, 587), 20),
    "chalk": ([Sound("rustle", 4800, at, 0.1, 0.14, 0.04) for at in (0, 0.16, 0.28)], 0),
    "refused": ([Sound("thud", 150, 0, 0.16, 0.3)], 40),
    "turn": (_tune(0.18, 659, 880), 0),
    "won": (_tune(0.13, 392, 523, 659, 784, 659, 1047), 80),
    "lost": (_tune(0.22, 330, 262, 220), 0),
}
