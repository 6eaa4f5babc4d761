"""What the scripts that write the games' catalogues have in common."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

Source = dict[str, Any]


def read(file: Path) -> Any:
    return json.loads(file.read_bytes())


def write(file: Path, contents: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(contents)


def write_lines(file: Path, records: Iterable[msgspec.Struct]) -> None:
    write(file, msgspec.json.Encoder().encode_lines(records))


def with_french_spacing(title: str) -> str:
    return re.sub(r"\s*([!?:;])", "\N{NO-BREAK SPACE}\\1", title)
