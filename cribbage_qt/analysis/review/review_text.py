"""A review as text, and the version that says whether a kept one is still good."""

import json
from functools import cache
from hashlib import sha256
from zipfile import ZipFile

from cribbage_qt import resources
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.review.findings import (
    CardLuck,
    Graded,
    Miscount,
    Moment,
    Occasion,
    Review,
)
from cribbage_qt.engine.cards import spell
from cribbage_qt.engine.formats.typed_cards import parse_cards
from cribbage_qt.engine.view import Stakes

# Raise this when a change to the code changes a review's figures or its study. A test holds it.
_METHOD = 1


@cache
def version() -> str:
    """Changes with the judge's weights and with the method, and with nothing else."""
    digest = sha256(str(_METHOD).encode())
    for path in sorted((resources.FOLDER / "judge").glob("*.npz")):
        # Each array's checksum is in the archive's index, so the arrays need not be read.
        with ZipFile(path) as arrays:
            digest.update(repr([(a.filename, a.CRC) for a in arrays.infolist()]).encode())
    return digest.hexdigest()[:16]


def dumps(review: Review) -> str:
    decisions = [(*d[:4], spell(d.chosen), spell(d.best), *d[6:]) for d in review.decisions]
    return json.dumps(review._asdict() | {"decisions": decisions}, separators=(",", ":"))


def loads(text: str) -> Review:
    """The review that `dumps` wrote. Any other text is a `ValueError`."""
    try:
        kept = json.loads(text)
        return Review(
            float(kept["end"]),
            bool(kept["finished"]),
            tuple(map(float, kept["loss"])),
            tuple(Moment._make((Occasion(step), *rest)) for step, *rest in kept["moments"]),
            tuple(
                Graded._make(
                    (*d[:4], *(tuple(parse_cards(c)) for c in d[4:6]), *d[6:9], Mark(d[9]), *d[10:])
                )
                for d in kept["decisions"]
            ),
            tuple(Miscount._make((*m[:4], Mark(m[4]), *m[5:])) for m in kept["miscounts"]),
            CardLuck._make(map(float, kept["cards"])),
            Stakes._make(kept["stakes"]),
        )
    except (TypeError, LookupError, ValueError) as error:
        raise ValueError(f"this is not a review: {error}") from None
