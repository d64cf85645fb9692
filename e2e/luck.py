"""Seeds a page's chance, so that a browser test meets the same deals in every run."""

from zlib import crc32

# Each size of request has a stream of its own, as a launch from kept memory makes fewer of them.
# A cookie counts the page's loads: some tests deny or empty every other kind of storage.
_SEEDED = """(seed) => {
  if (location.protocol !== "http:") return;
  const loads = Number(document.cookie.match(/loads=(\\d+)/)?.[1] ?? 0) + 1, streams = {};
  document.cookie = `loads=${loads}; path=/`;
  const mixed = (n) => {
    n = Math.imul(n ^ (n >>> 16), 0x21f0aaad);
    n = Math.imul(n ^ (n >>> 15), 0x735a2d97);
    return n ^ (n >>> 15);
  };
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    streams[bytes.length] ??= mixed(mixed(seed + loads) + bytes.length);
    for (const index of bytes.keys()) bytes[index] = mixed(++streams[bytes.length]);
    return array;
  };
}"""


def seeded(name):
    """A script for a browser context. No two contexts may have the same name."""
    return f"({_SEEDED})({crc32(name.encode())})"
