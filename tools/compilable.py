"""Which modules mypyc compiles. Loaded as a pytest plugin, this also refuses to test any of them interpreted."""

import pkgutil
from importlib import import_module
from importlib.machinery import ExtensionFileLoader
from types import ModuleType

import pytest
from msgspec import Struct

from westmarch.games import GAME_IDS


def compilable_modules() -> list[ModuleType]:
    """The modules of the kernel and of each game's rules, but for those whose classes mypyc would break."""
    packages = ["westmarch.kernel", *(f"westmarch.games.{game}.rules" for game in GAME_IDS)]
    modules = [
        import_module(found.name)
        for package in packages
        for found in pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
        if not found.ispkg
    ]
    return [module for module in modules if not _defines_struct_or_protocol(module)]


def _defines_struct_or_protocol(module: ModuleType) -> bool:
    classes = [kind for kind in vars(module).values() if isinstance(kind, type) and kind.__module__ == module.__name__]
    return any(issubclass(kind, Struct) or getattr(kind, "_is_protocol", False) for kind in classes)


def pytest_configure() -> None:
    if interpreted := [m.__name__ for m in compilable_modules() if not isinstance(m.__loader__, ExtensionFileLoader)]:
        raise pytest.UsageError(f"not imported as extensions: {', '.join(interpreted)}")


def pytest_report_header() -> str:
    return f"compiled with mypyc: {len(compilable_modules())} modules"
