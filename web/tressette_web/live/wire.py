"""What a live table needs from the browser. Tests supply their own."""

from collections.abc import Callable
from typing import Protocol

from tressette_web.live.line import Relay
from tressette_web.live.post import Cipher
from tressette_web.model.friends.addresses import QrCode


class Wire(Protocol):
    cipher: Cipher

    def connect(
        self, topics: str, on_message: Callable[[str, bytes], None], on_connect: Callable[[], None]
    ) -> Relay:
        """To `topics` and their pigeonholes. It tries, and reconnects, until it is closed."""

    async def qr_code(self, text: str) -> QrCode:
        """Empty if the encoder cannot be fetched."""

    async def copy(self, text: str) -> bool:
        """To the clipboard. False if the browser will not have it."""

    def keep_awake(self, is_wanted: bool) -> None: ...
