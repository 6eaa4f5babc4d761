import io
import zipfile
from urllib.parse import quote

import pytest
from PIL import Image

from westmarch.server.images import intake

ARAGORN = "51223bd0-ffd1-11df-a976-0801200c9001"


def picture(kind="JPEG"):
    file = io.BytesIO()
    Image.radial_gradient("L").resize((50, 70)).save(file, kind)
    return file.getvalue()


def pack(entries, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return file.getvalue()


def send(site, name, content):
    return site.request("POST", f"/api/images?name={quote(name)}", content)


def kept(folder):
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.*") if "sqlite" not in file.name)


def test_a_pack_is_sorted_into_cards_and_the_rest_is_reported(site, tmp_path):
    entries = {
        "game/Sets/core/Cards/": b"",
        f"game/Sets/core/Cards/{ARAGORN.upper()}.JPG": picture(),
        f"game\\Sets\\core\\Cards\\{ARAGORN}.B.png": picture("PNG"),
        "tw-001.jpg": picture("WEBP"),
        "__MACOSX/._01001.jpg": b"resource fork",
        "holiday.jpg": picture(),
        "01002.png": b"<svg xmlns='http://www.w3.org/2000/svg'/>",
        "01003.png": picture("GIF"),
        "01004.png": picture("PNG")[:200],
    }
    report = send(site, "Core Set.o8c", pack(entries)).json
    assert report["recognised"] == {"lcg": 2, "meccg": 1}
    assert {file["name"]: file["reason"] for file in report["skipped"]} == {
        "holiday.jpg": "unknown-card",
        **dict.fromkeys(["01002.png", "01003.png", "01004.png"], "not-an-image"),
    }
    assert kept(tmp_path / "data" / "images") == ["lcg/01001.B.png", "lcg/01001.jpg", "meccg/TW-001.webp"]


def test_a_path_in_a_pack_is_never_followed(site, tmp_path):
    send(site, "pack.zip", pack({"../../01001.jpg": picture(), f"{tmp_path}/01002.jpg": picture(), "../x.jpg": b""}))
    assert kept(tmp_path) == ["data/images/lcg/01001.jpg", "data/images/lcg/01002.jpg"]


def test_an_image_is_served_as_what_it_is_and_can_be_replaced_and_removed(site, tmp_path):
    for name, kind in [("01001.jpg", "JPEG"), ("01002.jpg", "JPEG"), ("TW-001.jpg", "JPEG"), ("01001.jpg", "PNG")]:
        send(site, name, picture(kind))
    address = "/api/images/lcg/" + site.request("GET", "/api/images/lcg").json["01001"]
    image = site.request("GET", address)
    assert (image.body, image.headers["content-type"]) == (picture("PNG"), "image/png")
    site.request("DELETE", address)
    assert site.request("GET", address).refusal == (404, "images-unknown")
    assert list(site.request("GET", "/api/images/lcg").json) == ["01002"]
    site.request("DELETE", "/api/images/lcg")
    assert kept(tmp_path) == ["data/images/meccg/TW-001.jpg"]
    assert site.request("DELETE", "/api/images/%2E%2E").refusal == (400, "error-unknown-game")


@pytest.mark.parametrize("content", [b"", b"not a zip", pack({"01001.jpg": picture()})[:-30]], ids=len)
def test_what_is_not_a_pack_is_refused(site, content):
    assert send(site, "pack.o8c", content).refusal == (400, "images-not-a-pack")


def test_an_entry_that_cannot_be_unpacked_safely_is_reported(site):
    damaged = pack({"01001.jpg": picture()}, zipfile.ZIP_STORED).replace(b"JFIF", b"JFIX")
    for content in (damaged, pack({"01001.jpg": picture()}, zipfile.ZIP_BZIP2)):
        assert send(site, "pack.o8c", content).json["skipped"] == [{"name": "01001.jpg", "reason": "unreadable"}]


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        ("MOST_UPLOAD_BYTES", "images-too-large"),
        ("MOST_UNPACKED_BYTES", "images-unpacks-too-large"),
        ("MOST_ENTRIES", "images-too-many-entries"),
        ("_MOST_DIRECTORY_BYTES", "images-too-many-entries"),
    ],
)
def test_nothing_is_taken_from_a_pack_beyond_a_limit(site, tmp_path, monkeypatch, limit, expected):
    monkeypatch.setattr(intake, limit, 1)
    assert send(site, "pack.o8c", pack({"01001.jpg": picture(), "01002.jpg": picture()})).refusal == (413, expected)
    assert kept(tmp_path) == []


@pytest.mark.parametrize("limit", ["MOST_IMAGE_BYTES", "MOST_PIXELS"])
def test_an_image_beyond_a_limit_is_reported(site, monkeypatch, limit):
    monkeypatch.setattr(intake, limit, 100)
    assert send(site, "01001.jpg", picture()).json["skipped"] == [{"name": "01001.jpg", "reason": "too-large"}]


def test_a_folder_that_cannot_be_written_is_said_to_be(site, tmp_path):
    (tmp_path / "data" / "images").touch()
    assert send(site, "01001.jpg", picture()).refusal == (500, "images-disk-failed")


def test_the_images_are_the_hosts(start_site):
    site = start_site(loopback=False)
    for request in ("POST ", "GET /lcg", "DELETE /lcg", "GET /lcg/01001.jpg", "DELETE /lcg/01001.jpg"):
        method, path = request.split(" ")
        assert site.request(method, f"/api/images{path}").refusal == (403, "server-host-only")
