"""What the page's own address means for a live table."""

import re

from tressette_web.model.friends.lobby import Trouble

QrCode = tuple[tuple[bool, ...], ...]  # of an address: its squares by row, dark or not

_LOOPBACK = re.compile(r"https?://(([^/]*\.)?localhost|127(\.\d+){3}|\[::1\])(:\d+)?/")


def is_loopback(address: str) -> bool:
    """A link to it opens on no other device.

    >>> is_loopback("http://127.0.0.1:8321/"), is_loopback("https://localhost.example.org/")
    (True, False)
    """
    return bool(_LOOPBACK.match(address))


def why_no_tables(address: str) -> Trouble:
    """For a site that offers none. Without HTTPS there is no Web Crypto to seal the messages."""
    is_secure = address.startswith("https:") or is_loopback(address)
    return Trouble.NOT_OFFERED if is_secure else Trouble.INSECURE
