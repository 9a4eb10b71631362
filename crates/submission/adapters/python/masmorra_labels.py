"""The labels that an agent gives to cells, which go out before its answer. It runs on Python 2 and 3."""

import operator

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

# The referee has the same limits.
MAX_LABELS = 1024
MAX_LABEL_LENGTH = 16
# No mine is this large.
MAX_COORDINATE = 9999

_is_watched = False
_present = {}  # type: dict[tuple[int, int], bytes]
_sent = {}  # type: dict[tuple[int, int], bytes]


def label(cell, text):
    # type: (tuple[int, int], object) -> None
    """Writes a word or a number on a cell, counted from the entrance at `(0, 0)`. `None` removes it."""
    x, y = cell
    # A wrong cell is an error whether or not anybody watches.
    key = operator.index(x), operator.index(y)
    if not _is_watched or min(key) < 0 or max(key) > MAX_COORDINATE:
        return
    encoded = _encoded(text)
    if not encoded:
        _present.pop(key, None)
    elif len(_present) < MAX_LABELS or key in _present:
        _present[key] = encoded


def begin_game(is_watched):
    # type: (bool) -> None
    global _is_watched
    _is_watched = is_watched
    _present.clear()
    _sent.clear()


def take_changes():
    # type: () -> bytes
    """A line for each label that has changed since the last call. Removals come first, and make room."""
    if _present == _sent:
        return b""
    changes = [(cell, b"") for cell in _sent if cell not in _present]
    changes += [(cell, text) for cell, text in _present.items() if _sent.get(cell) != text]
    _sent.clear()
    _sent.update(_present)
    return b"".join(b"@%d,%d %s\n" % (x, y, text) for (x, y), text in changes)


def _encoded(text):
    # type: (Any) -> bytes
    if text is None:
        return b""
    if isinstance(text, float):
        text = round(text, 2)
    if isinstance(text, bytes):
        text = text.decode("utf-8", "replace")
    # In Python 2, `str` takes only ASCII.
    unicode_type = type(b"".decode())
    return " ".join(unicode_type(text).split())[:MAX_LABEL_LENGTH].encode("utf-8", "replace")
