"""Compile a scratch copy of the project, and run tests there.

Usage: python -m tools.compiled_check [--optimise LEVEL] [--keep FOLDER] [TESTS ...]
"""

import argparse
import os
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent
COPIED = ("tests", "tools", "benchmarks", "docs")


def check(scratch: Path, level: str, tests: list[str]) -> int:
    for folder in COPIED:
        shutil.copytree(ROOT / folder, scratch / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", scratch)
    source = str(scratch / "src")
    if failed := subprocess.call([sys.executable, "-m", "tools.compiler", source, "--optimise", level], cwd=ROOT):
        return failed
    pytest = [sys.executable, "-m", "pytest", "-p", "tools.compiled_check", *tests]
    return subprocess.call(pytest, cwd=scratch, env={**os.environ, "PYTHONPATH": source})


def pytest_configure() -> None:
    """As a plugin of that run, refuse to test anything interpreted that should be compiled."""
    from tools.compilable import GROUPS, require_compiled

    require_compiled(list(GROUPS))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tests", nargs="*", default=["tests/kernel", "tests/conformance", "tests/games"])
    parser.add_argument("--optimise", choices=list("0123"), default="0", help="the C compiler's level; 0 is quickest")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="build in this new folder, and leave it there")
    args = parser.parse_args()
    if args.keep and args.keep.exists():
        parser.error(f"{args.keep} already exists")
    with nullcontext(args.keep) if args.keep else TemporaryDirectory() as scratch:
        return check(Path(scratch).resolve(), args.optimise, args.tests)


if __name__ == "__main__":
    sys.exit(main())
