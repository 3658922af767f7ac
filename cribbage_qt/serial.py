"""The program's own values as JSON, and back. Their annotations say what a reader accepts.

It is for messages, caches and state. Files that people may type have readers that explain a slip.
"""

from typing import TypeVar

T = TypeVar("T")


def dumps(value: object) -> str:
    import msgspec  # Here, to keep start-up short.

    return msgspec.json.encode(value).decode()


def loads(kind: type[T], text: str | bytes) -> T:
    """A `ValueError` says where the text is no such value."""
    import msgspec

    try:
        return msgspec.json.decode(text, type=kind)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
