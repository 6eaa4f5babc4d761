"""A bot of the user's own, named as `package.module:Name` or `path/to/file.py:Name`.

Loading one runs its code. So only the command line makes an `OwnBot`: no report, save or request holds one.
"""

import hashlib
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Final

from msgspec import Struct

from westmarch.bots import Bot, Vantage
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.records import Decision, Option

_LONGEST_CHOICE: Final = 80


class UnloadableBot(WestmarchError):
    """It would fail in every game, so it ends the batch."""


class BotFault(Exception):
    """An error of one game, for which the bot is to blame."""


class OwnBot(Struct, frozen=True):
    """Plain data, which carries a file's source to workers that do not have the file."""

    label: str
    """As the user typed it."""
    name: str
    module: str
    folder: str
    """Where its imports are also looked for: the file's folder, or else the current one."""
    source: bytes | None = None

    @classmethod
    def named(cls, label: str) -> "OwnBot":
        """Loads it, so as to refuse it now rather than in every game."""
        place, _, name = label.rpartition(":")
        is_file = place.endswith(".py")
        if not name.isidentifier() or not (is_file or all(part.isidentifier() for part in place.split("."))):
            raise UnloadableBot("lab-bot-form", {"bot": label})
        if is_file:
            try:
                file = Path(place).expanduser().resolve()
                bot = cls(label, name, file.name, str(file.parent), file.read_bytes())
            except (OSError, RuntimeError) as error:
                reason = getattr(error, "strerror", None) or str(error)
                raise UnloadableBot("cli-cannot-read", {"file": place, "reason": reason}) from None
        else:
            bot = cls(label, name, place, str(Path.cwd()))
        _maker(bot)
        return bot

    def new(self, seed: str) -> Bot:
        """The bot is given a digest, since from the game's own seed it could deal the hidden cards."""
        return _Guarded(self.name, _maker(self), int.from_bytes(hashlib.sha256(seed.encode()).digest()[:4]))


class _Guarded:
    def __init__(self, name: str, make: Callable[[int], Bot], seed: int) -> None:
        self._name = name
        with self._blamed():
            self._bot = make(seed)

    def choose(self, decision: Decision, vantage: Vantage) -> Option:
        with self._blamed():
            option: object = self._bot.choose(decision, vantage)
        if isinstance(option, Option) and (option in decision.options or option in decision.twins):
            return option
        raise BotFault(f"{self._name} chose {option!r:.{_LONGEST_CHOICE}}, which {decision.prompt.id} does not offer")

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            raise BotFault(f"{self._name} raised {_described(error)}") from error


@cache
def _maker(bot: OwnBot) -> Callable[[int], Bot]:
    try:
        kind = getattr(_module(bot.module, bot.folder, bot.source), bot.name, None)
    except (Exception, SystemExit) as error:
        raise UnloadableBot("lab-bot-unloadable", {"bot": bot.label, "reason": _described(error)}) from None
    if not isinstance(kind, type) or not callable(getattr(kind, "choose", None)):
        raise UnloadableBot("lab-bot-no-class", {"bot": bot.label, "name": bot.name})
    if _accepts(kind, 0):
        return kind
    if _accepts(kind):
        return lambda seed: kind()
    raise UnloadableBot("lab-bot-arguments", {"bot": bot.label, "name": bot.name})


@cache
def _module(name: str, folder: str, source: bytes | None) -> ModuleType:
    if folder not in sys.path:
        sys.path.append(folder)  # last, so that nothing there hides an installed package
    if source is None:
        return import_module(name)
    module = ModuleType(f"westmarch_bot_{hashlib.sha256(folder.encode() + source).hexdigest()[:16]}")
    module.__file__ = str(Path(folder, name))
    sys.modules[module.__name__] = module  # dataclasses and pickle look for it there
    exec(compile(source, module.__file__, "exec"), vars(module))
    return module


def _accepts(kind: type, *arguments: object) -> bool:
    try:
        inspect.signature(kind).bind(*arguments)
    except (TypeError, ValueError):
        return False
    return True


def _described(error: BaseException) -> str:
    """With the innermost line that is neither ours nor the import system's."""
    ours = ("<", str(Path(__file__).parents[1]), str(Path(inspect.__file__).parent / "importlib"))
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    where = f" ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{where}"
