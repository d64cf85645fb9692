"""Where a device leaves its last message for whoever is offline.

A hosted broker keeps retained messages for ever, and only so many. So nothing is retained but in
these topics, whose number is fixed: all tables share them, and a new message replaces an old one.
"""

from tressette_web.live.post import HOST, ROOT

_SHELVES = 200
_GUESTS_HOLES = 6
MOST_RETAINED = _SHELVES * (1 + _GUESTS_HOLES)
_PREFIX = f"{ROOT}/left/"


def pigeonhole(topic: str) -> str:
    """For a device's topic, or for a filter of a table's topics.

    >>> pigeonhole("tressette/00ff/host"), pigeonhole("tressette/00ff/+")
    ('tressette/left/55/host', 'tressette/left/55/+')
    """
    _, table, device = topic.split("/")
    hole = device if device in (HOST, "+") else int(device, 16) % _GUESTS_HOLES
    return f"{_PREFIX}{int(table, 16) % _SHELVES}/{hole}"


def is_pigeonhole(topic: str) -> bool:
    return topic.startswith(_PREFIX)


def labelled(topic: str, data: bytes) -> bytes:
    return topic.encode() + b" " + data


def unlabelled(left: bytes) -> tuple[str, bytes]:
    topic, _, data = left.partition(b" ")
    return topic.decode(errors="replace"), data
