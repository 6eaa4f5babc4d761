"""The refusals that HTTP answers with a status other than 400."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from westmarch.kernel.errors import WestmarchError


class StatusError(WestmarchError):
    status: HTTPStatus


class NotFound(StatusError):
    status = HTTPStatus.NOT_FOUND


class Forbidden(StatusError):
    status = HTTPStatus.FORBIDDEN


class TooMany(StatusError):
    status = HTTPStatus.TOO_MANY_REQUESTS


class TooLarge(StatusError):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class Fault(StatusError):
    """Not the player's doing, such as a disk that is full."""

    status = HTTPStatus.INTERNAL_SERVER_ERROR


class GameFault(Fault):
    """A script or a bot has raised."""


@contextmanager
def containing_faults() -> Iterator[None]:
    """Turn a fault in a game's code into a refusal. Its cause may name a hidden card, so only the log has it."""
    try:
        yield
    except WestmarchError:
        raise
    except Exception as error:
        logging.getLogger("westmarch.server").exception("A game's code failed")
        raise GameFault("server-game-fault") from error
