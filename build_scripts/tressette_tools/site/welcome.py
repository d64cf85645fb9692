"""The first visit's questions, as a form on the launch screen. `features/welcome.py` reads it."""

from collections.abc import Mapping
from html import escape

from tressette_web.features.welcome import ANSWERS
from tressette_web.model.settings import PACKS

# Few and light cards, as each is a file that the game's own must share the line with.
_FANS = {"no": ["Ad"], "two": ["Ad", "Kd"], "pairs": ["Ad", "Kd", "3c", "As"]}
_SAMPLE = "Kd"


def form(words: Mapping[str, str]) -> str:
    def say(key: str) -> str:
        return escape(words[key])

    answers = "".join(
        f'<label class="answer"><input type="radio" name="knows" value="{each}">'
        f"<span><b>{say(f'welcome.{each}')}</b> {say(f'welcome.{each}.about')}</span>"
        f"<span>{''.join(_picture(PACKS[0], card) for card in _FANS[each])}</span></label>"
        for each in ANSWERS
    )
    packs = "".join(
        f'<label class="sample"><input type="radio" name="pack" value="{pack}">'
        f"{_picture(pack, _SAMPLE)}{say(f'pack.{pack}')}</label>"
        for pack in PACKS
    )
    return (
        f"<fieldset><legend>{say('welcome.ask')}</legend>{answers}</fieldset>"
        f'<fieldset class="samples"><legend>{say("welcome.pack")}</legend>{packs}</fieldset>'
    )


def _picture(pack: str, card: str) -> str:
    return f'<img src="packs/{pack}/{card}.svg" alt="" fetchpriority="low">'
