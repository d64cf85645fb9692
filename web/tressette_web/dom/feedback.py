"""Quiet sounds and haptics, made on the spot so that there is nothing to download."""

from contextlib import suppress
from typing import Any

from pyscript import window

from tressette_web.dom.bridge import JsException

# For each cue: notes as (hertz, start, length), and milliseconds of vibration.
CUES = {
    "card": ([(190, 0, 0.07)], 8),
    "trick": ([(330, 0, 0.08), (260, 0.07, 0.1)], 0),
    "refused": ([(130, 0, 0.16)], 40),
    "won": ([(392, 0, 0.2), (494, 0.14, 0.2), (587, 0.28, 0.45)], 80),
}
VOLUME = 0.12


class Feedback:
    def __init__(self) -> None:
        self._audio: Any = None

    def cue(self, name: str, sound: bool, haptic: bool) -> None:
        notes, buzz = CUES[name]
        activation = getattr(window.navigator, "userActivation", None)
        if not (sound or haptic) or (activation and not activation.hasBeenActive):
            return  # browsers refuse both before the first tap
        with suppress(JsException, AttributeError):
            if sound:
                self._play(notes)
            if haptic and buzz:
                window.navigator.vibrate(buzz)

    def _play(self, notes: Any) -> None:
        audio = self._audio = self._audio or window.AudioContext.new()
        if audio.state != "running":
            audio.resume()
        for hertz, delay, length in notes:
            start = audio.currentTime + delay
            tone, volume = audio.createOscillator(), audio.createGain()
            tone.type = "triangle"
            tone.frequency.value = hertz
            volume.gain.setValueAtTime(VOLUME, start)
            volume.gain.exponentialRampToValueAtTime(0.001, start + length)
            tone.connect(volume).connect(audio.destination)
            tone.start(start)
            tone.stop(start + length)
