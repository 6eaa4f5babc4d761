"""Compile a copy of the package with mypyc.

Usage: python -m tools.compiler FOLDER [--optimise LEVEL] [--only GROUP ...]
Then PYTHONPATH=FOLDER runs it. The checkout itself is never compiled: a stale extension would hide edits.
"""

import argparse
import ast
import os
import re
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from mypyc.build import mypycify
from setuptools import Extension, setup

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "westmarch"
SHORTCUTS = ROOT / "tools" / "shortcuts.h"
# The project's own configuration would have mypy check every file, with development tools that a build lacks.
MYPY_FLAGS = ["--config-file=", "--follow-imports=silent"]
# A fused multiply-add rounds differently from the interpreter, and a bot would then choose differently.
GCC_FLAGS = ["-ffp-contract=off", "-foptimize-sibling-calls", "-fno-plt", "-Wno-error"]
LAST_INCLUDE = re.compile(r'^#include "[\w/]*__native_internal\w*\.h"\n', re.MULTILINE)


def compile_copy(folder: Path, level: str, only: list[str] | None) -> None:
    shutil.copytree(PACKAGE, folder / PACKAGE.name, ignore=shutil.ignore_patterns("__pycache__"))
    sys.path.insert(0, str(folder))
    from tools.compilable import GROUPS, compilable_modules  # which now import the copy

    groups: list[tuple[list[str], str | None]] = [
        (files, f"westmarch._{group}")
        for group in only or GROUPS
        if (files := [f"{module.__name__.replace('.', '/')}.py" for module in compilable_modules(group)])
    ]
    paths = [file for files, _ in groups for file in files]
    print(f"Compiling {len(paths)} modules at -O{level}", flush=True)
    with chdir(folder), TemporaryDirectory() as scratch:
        for path in paths:
            _wrap_starred_displays(Path(path))
        flags = [*MYPY_FLAGS, f"--cache-dir={scratch}/cache"]
        extensions = mypycify([*flags, *paths], separate=groups, opt_level=level, debug_level="0", target_dir=scratch)
        for extension in extensions:
            tune(extension)
        extensions.sort(key=lambda extension: -Path(extension.sources[0]).stat().st_size)  # the longest jobs first
        build = ["build_ext", "--build-lib=.", f"--build-temp={scratch}", f"--parallel={os.cpu_count() or 1}"]
        setup(name=PACKAGE.name, packages=[], ext_modules=extensions, script_args=["--quiet", *build])
    search_path = os.pathsep.join([str(folder), *sys.path])
    trial = [sys.executable, "-m", "tools.compilable", *(only or GROUPS)]
    if subprocess.call(trial, cwd=ROOT, env={**os.environ, "PYTHONPATH": search_path}):
        sys.exit("What was compiled cannot be imported.")


def _wrap_starred_displays(file: Path) -> None:
    """mypyc crashes on `x in (*a, b)`, so the copy gets `x in tuple((*a, b))`, on the same lines."""
    source = file.read_bytes()
    edits = [
        edit
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn)
        if isinstance(items := node.comparators[0], ast.Tuple | ast.List)
        if any(isinstance(item, ast.Starred) for item in items.elts)
        for edit in [(items.lineno, items.col_offset, b"tuple("), (items.end_lineno or 0, items.end_col_offset, b")")]
    ]
    lines = source.splitlines(keepends=True)
    for number, column, text in sorted(edits, reverse=True):
        lines[number - 1] = lines[number - 1][:column] + text + lines[number - 1][column:]
    file.write_bytes(b"".join(lines))


def tune(extension: Extension) -> None:
    if os.name == "posix":
        extension.extra_compile_args = [*extension.extra_compile_args, *GCC_FLAGS]
    source = Path(extension.sources[0])
    # After mypyc's own library, which must still define the functions that the shortcuts stand in for.
    text = LAST_INCLUDE.sub(lambda found: f'{found[0]}#include "{SHORTCUTS.as_posix()}"\n', source.read_text("utf-8"))
    # mypyc negates one test wrongly, so that a Final tuple of floats would always read as unset.
    text = text.replace("!= -113.0 && PyErr_Occurred()", "!= -113.0 || !PyErr_Occurred()")
    source.write_text(text, "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--optimise", choices=list("0123"), default="1", help="higher takes longer and gains nothing")
    parser.add_argument("--only", nargs="+", metavar="GROUP", help="kernel, bots, or a game's id")
    args = parser.parse_args()
    if (args.folder / PACKAGE.name).exists():
        parser.error(f"{args.folder / PACKAGE.name} already exists")
    compile_copy(args.folder.resolve(), args.optimise, args.only)
