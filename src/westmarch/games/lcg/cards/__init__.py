"""The behaviour of the playable cards, a package a product. Each is imported when one of its cards is first needed."""

import pkgutil
from functools import cache
from importlib import import_module

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.rules.faces import FACES

__all__ = ["is_playable", "load_all"]


def is_playable(code: str) -> bool:
    """A playable card is in FACES once this has been asked."""
    if code not in FACES and (facts := catalogue.by_code(code)) is not None:
        _load(facts.product.replace("-", "_"))
    return code in FACES


def load_all() -> None:
    for package in _packages():
        _load(package)


@cache
def _packages() -> tuple[str, ...]:
    return tuple(sorted(found.name for found in pkgutil.iter_modules(__path__) if found.ispkg))


@cache
def _load(package: str) -> None:
    if package in _packages():
        product = import_module(f"{__name__}.{package}")
        for module in pkgutil.iter_modules(product.__path__):
            import_module(f"{product.__name__}.{module.name}")


_load("core_set")
