"""The command's files and standard streams, any of which may be closed or full."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from parlour.core.errors import InputError
from parlour.core.limits import INPUT_BYTES
from parlour.core.prose import printable

_ENOUGH = INPUT_BYTES.most + 1  # to tell that a file is too large without reading it all


def read_file(path: str) -> bytes:
    """A file's bytes, or standard input's for `-`."""
    try:
        if path == "-":
            return _read_standard_input()
        with open(path, "rb") as file:
            return file.read(_ENOUGH)
    except OSError as error:
        name, hint = printable(path), "Check the file's name, and which folder you are in."
        if path == "-":
            name, hint = "standard input", "Give a file's name."
        raise InputError(f"Cannot read {name}: {error.strerror}.", hint=hint) from None


def _read_standard_input() -> bytes:
    if _opened(sys.stdin).isatty():
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        print(f"Paste the input, then press {end}.", file=sys.stderr)
    return sys.stdin.buffer.read(_ENOUGH)


@contextmanager
def checked_output() -> Iterator[None]:
    """Raises OSError unless all that was printed has been written, and says why if it can."""
    sys.stderr = sys.stderr or io.StringIO()  # or `print` would send messages to standard output
    try:
        if isinstance(output := _opened(sys.stdout), io.TextIOWrapper):
            output.reconfigure(errors="backslashreplace")
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            with suppress(OSError):
                print(f"error: Cannot write the output: {error.strerror}.", file=sys.stderr)
        # Python flushes these once more as it exits, and would complain again.
        sys.stdout = sys.stderr = io.StringIO()
        raise


def use_utf8() -> None:
    """For output that is a file to be opened elsewhere, whatever this terminal's locale."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")


def _opened(stream: TextIO | None) -> TextIO:
    """Python has None for a stream that was closed before it started."""
    if stream is None:
        raise OSError(errno.EBADF, "it is closed")
    return stream
