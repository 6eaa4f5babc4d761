"""Which modules mypyc compiles, in the groups that each become one library.

Run with the names of groups, it fails unless they import as extensions.
"""

import sys
from fnmatch import fnmatch
from importlib import import_module
from importlib.machinery import ExtensionFileLoader
from pathlib import Path
from types import ModuleType

from msgspec import Struct

import westmarch
from westmarch.games import GAME_IDS, definition

# Where simulations spend their time. Cards are many and mostly declarations, so they stay interpreted.
HOT_IN_A_GAME = ("rules.*", "vocabulary.*", "events.*", "powers", "opening", "view", "glance", "bot.*", "guide.*")
PATCHED_BY_TESTS = "*.rules.dice"
GROUPS = {
    "kernel": ("kernel.*",),
    **{game: tuple(f"games.{game}.{part}" for part in HOT_IN_A_GAME) for game in GAME_IDS},
    "bots": ("bots.*",),
}


def compilable_modules(group: str) -> list[ModuleType]:
    package = Path(westmarch.__file__).parent
    files = sorted(file for file in package.rglob("*.py") if file.stem != "__init__")
    names = [".".join(file.relative_to(package).with_suffix("").parts) for file in files]
    names = [name for name in names if not fnmatch(name, PATCHED_BY_TESTS)]
    hot = [import_module(f"westmarch.{name}") for name in names if any(fnmatch(name, p) for p in GROUPS[group])]
    return [module for module in hot if not _would_break(module)]


def require_compiled(groups: list[str]) -> None:
    for game in GAME_IDS:
        definition(game)
    modules = [module for group in groups for module in compilable_modules(group)]
    if interpreted := [module.__name__ for module in modules if not isinstance(module.__loader__, ExtensionFileLoader)]:
        sys.exit(f"not imported as extensions: {', '.join(interpreted)}")


def _would_break(module: ModuleType) -> bool:
    """mypyc loses the annotations of a struct, the nature of a protocol, and the cache of a cached property."""
    classes = [kind for kind in vars(module).values() if isinstance(kind, type) and kind.__module__ == module.__name__]
    return hasattr(module, "cached_property") or any(
        issubclass(kind, Struct) or getattr(kind, "_is_protocol", False) for kind in classes
    )


if __name__ == "__main__":
    require_compiled(sys.argv[1:])
