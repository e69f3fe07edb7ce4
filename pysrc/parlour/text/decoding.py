"""From a file's bytes to its text."""

from parlour.core.errors import InputError
from parlour.core.limits import INPUT_BYTES

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_PRINTABLE = bytes.maketrans(b"\x1b\xa0", b" \xa1")
# By a word of the media type.
_OTHER_FILES = {
    "application/zip": "a workbook or another zipped document",
    "document": "a workbook or another zipped document",
    "pdf": "a PDF",
    "gzip": "a compressed file",
    "image/": "a picture",
}


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252."""
    import chardet  # slow to import, and the page installs it only when a file is opened

    INPUT_BYTES.check(len(data))
    # No argument turns off two of chardet's tests for a binary file: over 1% of control characters
    # (a terminal's colours, a closing Ctrl-Z), and unmarked UTF-16 that has under five characters
    # or many no-break spaces. So it is shown the bytes twice over, with those characters masked.
    shown = data.rstrip(b"\x1a\r\n").ljust(len(data)).translate(_PRINTABLE) * 2
    found = chardet.detect(shown, include_encodings=_ENCODINGS, max_bytes=len(data) + 16)
    if not found["encoding"]:
        kinds = (kind for word, kind in _OTHER_FILES.items() if word in str(found["mime_type"]))
        raise InputError(
            f"This is {next(kinds, 'a damaged or binary file')}, not plain text.",
            hint="Paste or type in its text. If it is a workbook, save it as CSV.",
        )
    return data.decode(found["encoding"], errors="replace")
