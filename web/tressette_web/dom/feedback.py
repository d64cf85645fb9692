"""The table's sounds and haptics, made on the spot so that there is nothing to download."""

from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from pyscript import window
from pyscript.ffi import to_js

from tressette_web.dom.bridge import JsException

SILENCE = 0.001
NOISE_SAMPLES, NOISE_RATE = 4000, 22050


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
    "accuso": (_tune(0.08, 392, 494, 587), 20),
    "chalk": ([Sound("rustle", 4800, at, 0.1, 0.14, 0.04) for at in (0, 0.16, 0.28)], 0),
    "refused": ([Sound("thud", 150, 0, 0.16, 0.3)], 40),
    "won": (_tune(0.13, 392, 523, 659, 784, 659, 1047), 80),
    "lost": (_tune(0.22, 330, 262, 220), 0),
}


class Feedback:
    def __init__(self) -> None:
        self._audio: Any = None
        self._noise: Any = None

    def cue(self, name: str, sound: bool, haptic: bool) -> None:
        sounds, buzz = CUES[name]
        activation = getattr(window.navigator, "userActivation", None)
        if not (sound or haptic) or (activation and not activation.hasBeenActive):
            return  # browsers refuse both before the first tap
        with suppress(JsException, AttributeError):
            if sound:
                self._wake()
                for each in sounds:
                    self._play(each)
            if haptic and buzz:
                window.navigator.vibrate(buzz)

    def _wake(self) -> None:
        if not self._audio:
            self._audio = window.AudioContext.new()
            self._noise = self._audio.createBuffer(1, NOISE_SAMPLES, NOISE_RATE)
            samples = [byte / 128 - 1 for byte in Random(0).randbytes(NOISE_SAMPLES)]
            self._noise.getChannelData(0).set(to_js(samples))
        if self._audio.state != "running":
            self._audio.resume()

    def _play(self, sound: Sound) -> None:
        audio = self._audio
        start = audio.currentTime + sound.start
        end = start + sound.length
        colour, volume = audio.createBiquadFilter(), audio.createGain()
        if sound.kind == "rustle":
            source = audio.createBufferSource()
            source.buffer, source.loop = self._noise, True
            colour.type, colour.frequency.value = "bandpass", sound.hertz
        else:
            source = audio.createOscillator()
            source.type = "sawtooth" if sound.kind == "pluck" else "triangle"
            source.frequency.setValueAtTime(sound.hertz, start)
            colour.frequency.setValueAtTime(8 * sound.hertz, start)
            colour.frequency.exponentialRampToValueAtTime(sound.hertz, end)
            if sound.kind == "thud":
                source.frequency.exponentialRampToValueAtTime(sound.hertz / 2, end)
        volume.gain.setValueAtTime(SILENCE, start)
        volume.gain.linearRampToValueAtTime(sound.volume, start + sound.attack)
        volume.gain.exponentialRampToValueAtTime(SILENCE, end)
        source.connect(colour).connect(volume).connect(audio.destination)
        source.start(start)
        source.stop(end)
