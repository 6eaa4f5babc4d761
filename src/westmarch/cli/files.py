"""Writing the files that a command was asked for."""

import os
from contextlib import suppress
from pathlib import Path

from westmarch.kernel.errors import WestmarchError


def write_file(file: Path, data: bytes, force: bool) -> None:
    """By way of a draft, so that a full disk leaves an earlier file as it was."""
    draft = file.parent / f"{os.urandom(8).hex()}.part"
    try:
        if file.exists() and not force:
            raise WestmarchError("cli-file-exists", {"file": str(file)})
        draft.write_bytes(data)
        draft.replace(file)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise WestmarchError("cli-cannot-write", {"file": str(file), "reason": str(error.strerror)}) from None
