"""The images are the host's own: nobody else adds, sees or removes one."""

from http import HTTPStatus
from tempfile import TemporaryFile

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route

from westmarch.server import wire
from westmarch.server.access import Access
from westmarch.server.errors import TooLarge
from westmarch.server.images import intake
from westmarch.server.images.gallery import MEDIA_TYPES, Gallery, using_the_disk
from westmarch.server.store import Store


def routes(store: Store, access: Access) -> list[BaseRoute]:
    api = _Endpoints(Gallery(store.folder / "images"), access)
    return [
        Route("/images", api.upload, methods=["POST"]),
        Route("/images/{game}", api.album),
        Route("/images/{game}", api.clear, methods=["DELETE"]),
        Route("/images/{game}/{file}", api.image),
        Route("/images/{game}/{file}", api.remove, methods=["DELETE"]),
    ]


class _Endpoints:
    def __init__(self, gallery: Gallery, access: Access) -> None:
        self._gallery = gallery
        self._access = access

    async def upload(self, request: Request) -> Response:
        """By way of the data folder: a pack may be larger than memory, and the system's scratch folder may be in it."""
        self._access.require_host(request)
        with using_the_disk(), TemporaryFile(dir=self._gallery.folder.parent) as upload:
            _check_size(wire.decode(request.headers.get("content-length", "0"), int))
            async for chunk in request.stream():
                _check_size(upload.tell() + len(chunk))
                upload.write(chunk)
            upload.seek(0)
            name = request.query_params.get("name", "")
            return wire.answer(await run_in_threadpool(intake.take_in, self._gallery, name, upload))

    def album(self, request: Request) -> Response:
        self._access.require_host(request)
        return wire.answer(self._gallery.album(request.path_params["game"]))

    def image(self, request: Request) -> Response:
        self._access.require_host(request)
        file = self._gallery.file(request.path_params["game"], request.path_params["file"])
        headers = {"Cache-Control": "private, max-age=31536000", "X-Content-Type-Options": "nosniff"}
        return FileResponse(file, headers=headers, media_type=MEDIA_TYPES[file.suffix])

    def remove(self, request: Request) -> Response:
        self._access.require_host(request)
        self._gallery.remove(request.path_params["game"], request.path_params["file"])
        return Response(status_code=HTTPStatus.NO_CONTENT)

    def clear(self, request: Request) -> Response:
        self._access.require_host(request)
        self._gallery.clear(request.path_params["game"])
        return Response(status_code=HTTPStatus.NO_CONTENT)


def _check_size(size: int) -> None:
    if size > intake.MOST_UPLOAD_BYTES:
        raise TooLarge("images-too-large", {"megabytes": intake.MOST_UPLOAD_BYTES // intake.MEGABYTE})
