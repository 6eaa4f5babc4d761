"""The build hook that puts the browser client into the wheel."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent.parent))  # hatchling loads this file alone, outside its package

from tools import node

STATIC = "westmarch/server/static"


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]  # a wrong count of parameters would fail the build
    def dependencies(self) -> list[str]:
        return [] if node.system_npm() else [node.NODE_WHEEL]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory(prefix="westmarch-client-")
        in_checkout = Path(self.root, "src", STATIC)
        if version != "editable":
            built = Path(self._scratch.name, "static")
            self._build_client(built)
            build_data["force_include"][str(built)] = STATIC
        elif not (in_checkout / "index.html").exists():
            self._build_client(in_checkout)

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
