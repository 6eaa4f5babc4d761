"""One function for each operation that tools/shortcuts.h takes over. It is run both interpreted and compiled."""

from typing import Any, Final

_FLOATS: Final = (0.5, 1.5)


def read(owner: Any, name: str) -> Any:
    return getattr(owner, name)


def write(owner: Any, value: Any) -> Any:
    owner.field = value
    return owner.field


def call_field(owner: Any, value: Any) -> Any:
    return owner.field(value)


def item(mapping: dict[Any, Any], key: Any) -> Any:
    return mapping[key]


def find(mapping: dict[Any, Any], key: Any) -> Any:
    return key in mapping, mapping.get(key), mapping.get(key, "none")


def among(items: Any, wanted: Any) -> bool:
    return wanted in items


def successor(number: int) -> object:
    return number + 1


def starred(first: Any, *rest: Any) -> Any:
    return first, rest


def pair(first: Any, second: Any = None) -> Any:
    return first, second, _FLOATS


class _Unwinding(Exception):
    pass


class Pause(_Unwinding):
    pass


def throw(error: Exception) -> None:
    raise error
