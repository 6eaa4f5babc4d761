"""The build hook. It puts the browser client into the wheel and, if WESTMARCH_COMPILE is 1, the compiled engine."""

import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent.parent))  # hatchling loads this file alone, outside its package

from tools import node

STATIC = "westmarch/server/static"
NOTE = "westmarch/not-compiled.txt"
COMPILING_TOOLS = ("mypy", "setuptools")
SETBACKS = {
    "no-compiler": "no C compiler was found. Install one, with Python's headers, and install Westmarch again",
    "failed": "the compilation failed",
}


def _wants_compiling() -> bool:
    return os.environ.get("WESTMARCH_COMPILE") == "1"


def _may_have_compiler() -> bool:
    """Windows names none, and is left to try."""
    command = os.environ.get("CC") or sysconfig.get_config_var("CC")
    return not command or shutil.which(command.split()[0]) is not None


class WheelHook(BuildHookInterface):  # type: ignore[type-arg]  # a wrong count of parameters would fail the build
    def dependencies(self) -> list[str]:
        needed = [] if node.system_npm() else [node.NODE_WHEEL]
        if _wants_compiling() and _may_have_compiler():
            pins = Path(self.root, "constraints.txt").read_text("utf-8").split()
            needed += [pin for pin in pins if pin.partition("==")[0] in COMPILING_TOOLS]
            needed += self.metadata.core.dependencies  # mypyc reads their types
        return needed

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory(prefix="westmarch-build-")
        in_checkout = Path(self.root, "src", STATIC)
        if version != "editable":
            built = Path(self._scratch.name, "static")
            self._build_client(built)
            build_data["force_include"][str(built)] = STATIC
        elif not (in_checkout / "index.html").exists():
            self._build_client(in_checkout)
        if _wants_compiling() and version == "editable":
            self._warn("An editable install is never compiled, as a stale extension would hide edits.")
        elif _wants_compiling():
            self._add_engine(build_data)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

    def _build_client(self, target: Path) -> None:
        """Work in a copy, so as to leave a developer's node_modules alone."""
        web = Path(self._scratch.name, "web")
        shutil.copytree(node.WEB, web, ignore=shutil.ignore_patterns("node_modules"))
        install = ["ci", "--include=dev", "--no-audit", "--no-fund"]
        for command in (install, ["run", "build", "--", "--outDir", str(target)]):
            if node.npm(*command, cwd=web):
                self.app.abort(f"The browser client could not be built: `npm {' '.join(command)}` failed.")

    def _add_engine(self, build_data: dict[str, Any]) -> None:
        if not _may_have_compiler():
            self._stay_pure(build_data, "no-compiler")
            return
        folder = Path(self._scratch.name, "compiled")
        compiler = [sys.executable, "-m", "tools.compiler", str(folder)]
        ran = subprocess.run(compiler, cwd=self.root, capture_output=True, text=True, errors="replace")
        if ran.returncode:
            self._warn("\n".join([*ran.stdout.splitlines()[-10:], *ran.stderr.splitlines()[-10:]]))
            self._stay_pure(build_data, "failed")
            return
        for extension in folder.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            build_data["force_include"][str(extension)] = extension.relative_to(folder).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def _stay_pure(self, build_data: dict[str, Any], setback: str) -> None:
        """The note lets `westmarch --version` say why."""
        self._warn(f"Westmarch is built as pure Python, which plays the same but slower: {SETBACKS[setback]}.")
        note = Path(self._scratch.name, "note")
        note.write_text(setback, "ascii")
        build_data["force_include"][str(note)] = NOTE

    def _warn(self, message: str) -> None:
        """Also on the terminal itself, as pip hides the output of a build that succeeds."""
        self.app.display_warning(message)
        if os.name == "posix" and not sys.stderr.isatty():
            with suppress(OSError):
                Path(os.ctermid()).write_text(f"\n{message}\n")
