"""The table's sounds and haptics, made on the spot so that there is nothing to download."""

from contextlib import suppress
from random import Random
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from tressette_web.dom.bridge import JsException
from tressette_web.model.table.sounds import CUES, Sound

SILENCE = 0.001
NOISE_SAMPLES, NOISE_RATE = 4000, 22050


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
