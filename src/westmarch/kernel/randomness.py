"""SplitMix64. Its whole state is one integer, and it gives the same numbers on every platform."""

from typing import Final, TypeVar

from westmarch.kernel.state import State

T = TypeVar("T")

_MASK: Final = (1 << 64) - 1
_GAMMA: Final = 0x9E3779B97F4A7C15


def seeded(seed: int) -> int:
    """The generator's state for a seed of any size or sign."""
    return _mix(seed & _MASK)


def below(s: State, bound: int) -> int:
    """A number from 0 to `bound` - 1."""
    s.rng = (s.rng + _GAMMA) & _MASK
    return _mix(s.rng) * bound >> 64


def permute(s: State, items: list[T]) -> None:
    """One number serves for several swaps, for as long as the bias stays below one in sixteen million."""
    bits = room = 0
    for size in range(len(items), 1, -1):
        if room < size << 24:
            room = 1 << 64
            bits = below(s, room)
        bits, other = divmod(bits, size)
        room //= size
        items[size - 1], items[other] = items[other], items[size - 1]


def _mix(bits: int) -> int:
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
    return bits ^ (bits >> 31)
