"""The stream of records from a recorder to mazewalk. FORMAT describes it."""

from __future__ import annotations

import os
import sys

SEQUENCE, SET, MAP, RECORD = 1, 2, 3, 4  # enum object_form
FINISHED, EXCEPTION, SIGNAL, OVERFLOW, LIMIT = range(5)  # enum ending_kind
LONGEST_TEXT = 2000

records: list[str] = []
write = records.append

_FOLDER = os.path.dirname(os.path.abspath(__file__))
_events = open(os.path.join(_FOLDER, "events"), "wb")
_output = os.open(os.path.join(_FOLDER, "output"), os.O_RDONLY)
_printed = 0


def escape(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        text = text[:LONGEST_TEXT] + "..."
    return text.replace("%", "%25").replace(" ", "%20").replace("\n", "%0A").replace("\0", "%00")


def string(text: str) -> str:
    return '"' + escape(text)


def flush() -> None:
    records.append("")
    data = "\n".join(records).encode(sys.getfilesystemencoding(), "replace")
    records.clear()
    _events.write(data)
    _events.flush()


def note_output() -> None:
    """Reports that the program has printed, if it has."""
    global _printed
    size = os.lseek(_output, 0, os.SEEK_END)
    if size != _printed:
        _printed = size
        write(f"O {size}")
