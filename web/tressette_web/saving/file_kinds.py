"""Telling what a picked file is, so that a wrong one can be named."""

from tressette_core.table.record import FORMAT as RECORD
from tressette_web.saving.backup_format import FORMAT as BACKUP

_ENDINGS = {
    "picture": ("png", "jpg", "jpeg", "gif", "webp", "heic", "heif", "avif", "bmp", "tiff", "svg"),
    "recording": ("mp4", "mov", "m4a", "mp3", "wav", "ogg", "opus", "webm"),
    "pdf": ("pdf",),
    "document": ("doc", "docx", "odt", "pages", "rtf", "xls", "xlsx", "csv", "htm", "html"),
    "folder": ("zip", "7z", "rar", "gz", "tar"),
}
_BEGINNINGS = {
    "picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"),
    "pdf": (b"%PDF",),
    "document": (b"{\\rtf",),
    "folder": (b"PK\x03\x04",),
}
_GLANCE = 2000


def kind_of(name: str, data: bytes, text: str) -> str:
    """One of backup, record, empty, data, text, unknown and the kinds above, by a glance."""
    ending = name.rpartition(".")[2].lower()
    named = next((kind for kind, endings in _ENDINGS.items() if ending in endings), "")
    begun = next((kind for kind, starts in _BEGINNINGS.items() if data.startswith(starts)), "")
    glance = text[:_GLANCE].strip()
    if begun:
        return named or begun  # an office document is a zipped folder too
    # A backup holds records, and a program may have put its keys in another order or a note on top.
    if glance.startswith("{") or not named:
        for kind, marker in (("backup", BACKUP), ("record", RECORD)):
            if f'"{marker}"' in text:
                return kind
    if not glance or named:
        return named or "empty"
    if not "".join(glance.split()).isprintable():
        return "unknown"
    return "data" if glance[0] in "{[" else "text"
