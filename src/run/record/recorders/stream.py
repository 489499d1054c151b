"""The stream of records from a recorder to mazewalk. FORMAT describes it."""

from __future__ import annotations

import _thread
import os
import sys
from functools import lru_cache
from time import sleep

SEQUENCE, SET, MAP, RECORD = 1, 2, 3, 4  # enum object_form
FINISHED, EXCEPTION, SIGNAL, OVERFLOW, LIMIT, STOPPED = range(6)  # enum ending_kind
LONGEST_TEXT = 2000
FLUSH_SECONDS = 0.05
FREE_SECONDS = 0.5  # no longer, since an endless search may be filling the memory
FAILURE = f'E {STOPPED} 0 "the%20recorder%20could%20follow%20it%20no%20further'

records: list[str] = []
write = records.append

_FOLDER = os.path.dirname(os.path.abspath(__file__))
_FREE = os.path.join(_FOLDER, "free")
_events = open(os.path.join(_FOLDER, "events"), "wb")
_output = os.open(os.path.join(_FOLDER, "output"), os.O_RDONLY)
_printed = 0
_flushing = _thread.allocate_lock()


def escape(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        text = text[:LONGEST_TEXT] + "..."
    return text.replace("%", "%25").replace(" ", "%20").replace("\n", "%0A").replace("\0", "%00")


@lru_cache(256)
def string(text: str) -> str:
    return '"' + escape(text)


def flush() -> None:
    """Any thread may call this, even while another is adding records."""
    with _flushing:
        count = len(records)
        if count > 0:
            text = "\n".join(records[:count]) + "\n"
            del records[:count]
            _events.write(text.encode(sys.getfilesystemencoding(), "replace"))
            _events.flush()


def flush_regularly() -> None:
    """Starts a thread, so that what a program did before it began to wait is not held back."""

    def work() -> None:
        while True:
            sleep(FLUSH_SECONDS)
            flush()

    _thread.start_new_thread(work, ())


def is_set_free() -> bool:
    """Whether the recording is over, and the program is to run on for FREE_SECONDS."""
    return os.access(_FREE, os.F_OK)


def note_output() -> None:
    """Reports that the program has printed, if it has."""
    global _printed
    size = os.lseek(_output, 0, os.SEEK_END)
    if size != _printed:
        _printed = size
        write(f"O {size}")
