"""A network's file: a NumPy archive of plain arrays, so that opening one runs no code."""

from pathlib import Path
from typing import Any, BinaryIO
from zipfile import ZipFile

import numpy as np
from numpy.typing import NDArray

from cribbage_qt.ai.learner.network import Network, Scorer
from cribbage_qt.ai.learner.observation import PLAY_SIZE, TABLE_SIZE, THROW_SIZE

FORMAT = 1
LARGEST = 2_000_000  # Bytes, packed or unpacked.

Arrays = dict[str, NDArray[Any]]


def save(network: Network, file: BinaryIO) -> None:
    arrays: dict[str, Any] = {
        f"{kind}_{part}": array.astype("<f4")
        for kind, scorer in network._asdict().items()
        for part, array in scorer._asdict().items()
    }
    np.savez_compressed(file, format=FORMAT, **arrays)


def load(path: str | Path) -> Network:
    """The network in a file. A `ValueError` says in one line why there is none."""
    try:
        arrays = _read(Path(path).expanduser())
        _check_format(arrays)
        return Network(_scorer(arrays, "throw", THROW_SIZE), _scorer(arrays, "play", PLAY_SIZE))
    except (OSError, RuntimeError, ValueError) as error:  # The second is for an unknown `~user`.
        cause = getattr(error, "strerror", None) or error
        raise ValueError(f"cannot use the weights in {str(path)!r}: {cause}") from None


def _read(path: Path) -> Arrays:
    size = path.stat().st_size
    if not path.is_file():
        raise ValueError("it is not a file")
    with path.open("rb") as file:
        try:
            with ZipFile(file) as archive:
                if max(size, sum(part.file_size for part in archive.infolist())) <= LARGEST:
                    return {
                        name.removesuffix(".npy"): _array(archive, name)
                        for name in archive.namelist()
                    }
        except Exception:  # Between them, the unpackers and NumPy's parser raise a dozen kinds.
            if size <= LARGEST:
                raise ValueError("the file is damaged, or is not a .npz of weights") from None
    raise ValueError(f"the file holds over {LARGEST // 10**6} MB")


def _array(archive: ZipFile, name: str) -> NDArray[Any]:
    with archive.open(name) as part:
        return np.lib.format.read_array(part, allow_pickle=False)


def _check_format(arrays: Arrays) -> None:
    found = arrays.get("format")
    if found is None or found.shape or found.dtype.kind not in "iu":
        raise ValueError("the file has no format number")
    if found != FORMAT:
        raise ValueError(f"the file has format {found}, and this version reads format {FORMAT}")


def _scorer(arrays: Arrays, kind: str, facts: int) -> Scorer:
    """The layers may be of any width, so long as they fit each other and the observation."""
    names = [f"{kind}_{part}" for part in Scorer._fields]
    for name in names:
        if name not in arrays:
            raise ValueError(f"{name} is missing")
    first, second = arrays[f"{kind}_first_bias"].size, arrays[f"{kind}_second_bias"].size
    shapes = (first, TABLE_SIZE), (first, facts), (first,), (second, first), (second,), (second,)
    for name, shape in zip(names, shapes, strict=True):
        array = arrays[name]
        if array.shape != shape:
            raise ValueError(f"{name} has shape {array.shape}, not {shape}")
        # Within 32 bits, no rating can overflow the 64 that it is worked out in.
        if array.dtype.str[1:] != "f4" or not np.isfinite(array).all():
            raise ValueError(f"{name} must hold finite 32-bit floats")
    return Scorer(*[arrays[name].astype(float) for name in names])
