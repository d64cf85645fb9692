"""What a player reads is as it was when last read through. `transcript.py` renews the snapshots."""

import pytest

from tests.web.transcript import SCRIPTS, snapshot, transcript
from tressette_web.words.catalogue import languages


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", SCRIPTS)
def test_every_sentence_is_one_that_has_been_reviewed(name, language):
    assert transcript(name, language) == snapshot(name, language).read_text("utf-8")
