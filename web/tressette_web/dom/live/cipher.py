"""A live table's Cipher, from Web Crypto: ECDH on P-256, and AES-GCM."""

import os
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from tressette_web.dom.bridge import JsException
from tressette_web.live.post import MOST_PEERS, Keys

_CURVE = {"name": "ECDH", "namedCurve": "P-256"}
_NONCE_BYTES = 12


class WebCipher:
    def __init__(self) -> None:
        self._subtle = window.crypto.subtle
        self._imported: dict[bytes, Any] = {}

    async def new_keys(self) -> Keys:
        pair = await self._subtle.generateKey(to_js(_CURVE), True, to_js(["deriveBits"]))
        # Not "pkcs8", which older Firefox cannot export for a curve.
        private = window.JSON.stringify(await self._subtle.exportKey("jwk", pair.privateKey))
        public = await self._subtle.exportKey("raw", pair.publicKey)
        return Keys(private, public.to_bytes().hex())

    async def agree(self, private: str, public: str) -> bytes | None:
        subtle, curve = self._subtle, to_js(_CURVE)
        try:
            uses = to_js(["deriveBits"])
            ours = await subtle.importKey("jwk", window.JSON.parse(private), curve, False, uses)
            point = to_js(bytes.fromhex(public))
            theirs = await subtle.importKey("raw", point, curve, False, to_js([]))
            secret = await subtle.deriveBits(to_js({"name": "ECDH", "public": theirs}), ours, 256)
        except (JsException, ValueError):
            return None
        return bytes(secret.to_bytes())

    async def seal(self, key: bytes, data: bytes, context: bytes) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        sealed = await self._subtle.encrypt(_gcm(nonce, context), await self._key(key), to_js(data))
        return nonce + bytes(sealed.to_bytes())

    async def open(self, key: bytes, data: bytes, context: bytes) -> bytes | None:
        nonce, sealed = data[:_NONCE_BYTES], to_js(data[_NONCE_BYTES:])
        try:
            opened = await self._subtle.decrypt(_gcm(nonce, context), await self._key(key), sealed)
        except JsException:
            return None
        return bytes(opened.to_bytes())

    async def _key(self, key: bytes) -> Any:
        if key not in self._imported:
            if len(self._imported) > MOST_PEERS:
                self._imported.clear()
            uses = to_js(["encrypt", "decrypt"])
            self._imported[key] = await self._subtle.importKey(
                "raw", to_js(key), "AES-GCM", False, uses
            )
        return self._imported[key]


def _gcm(nonce: bytes, context: bytes) -> Any:
    return to_js({"name": "AES-GCM", "iv": to_js(nonce), "additionalData": to_js(context)})
