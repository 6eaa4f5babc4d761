"""Compile the kernel and the rules with mypyc in a scratch copy of the project, and run tests there.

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

from tools.compilable import compilable_modules

ROOT = Path(__file__).parent.parent
COPIED = ("src", "tests", "tools", "benchmarks")


def copy_project(scratch: Path) -> None:
    for folder in COPIED:
        shutil.copytree(ROOT / folder, scratch / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", scratch)


def check(scratch: Path, level: str, tests: list[str]) -> int:
    copy_project(scratch)
    source = scratch / "src"
    environment = {**os.environ, "PYTHONPATH": str(source), "MYPYC_OPT_LEVEL": level, "MYPYC_DEBUG_LEVEL": "0"}
    files = [f"{module.__name__.replace('.', '/')}.py" for module in compilable_modules()]
    print(f"Compiling {len(files)} modules at -O{level} in {scratch}", flush=True)
    mypyc = [sys.executable, "-m", "mypyc", "--config-file=", *files]
    compiled = subprocess.run(mypyc, cwd=source, env=environment, capture_output=True, text=True)
    if compiled.returncode:
        print(compiled.stdout, compiled.stderr, file=sys.stderr)
        return compiled.returncode
    pytest = [sys.executable, "-m", "pytest", "-p", "tools.compilable", *tests]
    return subprocess.run(pytest, cwd=scratch, env=environment).returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tests", nargs="*", default=["tests/kernel", "tests/conformance"])
    parser.add_argument("--optimise", choices=list("0123"), default="0", help="the C compiler's level; 0 is quickest")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="build in this new folder, and leave it there")
    args = parser.parse_args()
    if args.keep and args.keep.exists():
        parser.error(f"{args.keep} already exists")
    with nullcontext(args.keep) if args.keep else TemporaryDirectory() as scratch:
        return check(Path(scratch).resolve(), args.optimise, args.tests)


if __name__ == "__main__":
    sys.exit(main())
