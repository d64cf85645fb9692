"""What a test does about something that this machine lacks."""

import os

import pytest


def lacking(reason):
    """Under CI every test must run, so there it fails. Elsewhere it skips."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
