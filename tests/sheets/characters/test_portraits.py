"""A portrait is turned upright, shrunk and stripped; anything else is refused."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image

from sheets.characters import pixels
from tests.support.play import picture, upload
from tests.support.webp import blank_webp

MEGABYTE = 1024 * 1024


def fetch(hero):
    return hero.visitor.get(f"/characters/{hero.id}/portrait")


def shown(hero):
    return Image.open(BytesIO(fetch(hero).getvalue()))


def test_a_sideways_photo_is_turned_upright_and_shrunk(fighter):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    upload(fighter, picture((2000, 1000), exif=exif))
    assert shown(fighter).size == (320, 640)


def test_no_metadata_survives(fighter):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "secret"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "secret"
    upload(fighter, picture(exif=exif, comment="secret", xmp=b"secret"))
    assert b"secret" not in fetch(fighter).getvalue() and not shown(fighter).getexif()


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "RGBA"), ("PNG", "I;16"), ("GIF", "P"), ("WEBP", "RGB"), ("JPEG", "CMYK")]
)
def test_any_common_picture_becomes_a_jpeg(fighter, kind, mode):
    assert upload(fighter, picture((1500, 1400), kind, mode)).json()["sheet"]["has_portrait"]
    assert shown(fighter).format == "JPEG"


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "options", "expected"),
    [
        ("PNG", "I;16", 128 * 257, {}, 128),
        ("PNG", "I;16", 64 * 257, {"transparency": 0}, 64),
        ("PNG", "I;16", 64 * 257, {"transparency": 64 * 257}, 255),
        ("PNG", "L", 64, {"transparency": 64}, 255),
        ("PNG", "RGB", (9, 9, 9), {"transparency": (9, 9, 9)}, 255),
        ("PNG", "LA", (0, 127), {}, 128),
        ("PNG", "1", 0, {}, 0),
        ("GIF", "P", (64, 64, 64), {}, 64),
        ("JPEG", "CMYK", (0, 0, 0, 127), {}, 128),
        ("AVIF", "L", 64, {"speed": 10}, 64),
    ],
)
def test_a_grey_keeps_its_shade_and_clear_turns_white(kind, mode, colour, options, expected):
    file = BytesIO()
    Image.new(mode, (2600, 40), colour).save(file, kind, **options)
    tidied = Image.open(BytesIO(pixels.tidy(file.getvalue())))
    assert tidied.getpixel((5, 5)) == pytest.approx((expected,) * 3, abs=2)


def test_a_photo_of_200_megapixels_is_accepted(fighter):
    assert upload(fighter, picture((16_320, 12_240), mode="L")).status_code == 200
    assert shown(fighter).size == (640, 480)


def test_a_tiny_webp_of_108_megapixels_is_refused(fighter):
    response = upload(fighter, blank_webp(12_000, 9_000))
    assert response.status_code == 413 and "30 megapixels" in response.json()["message"]


@pytest.mark.parametrize(("size", "status"), [(15 * MEGABYTE, 200), (15 * MEGABYTE + 1, 413)])
def test_fifteen_megabytes_is_the_most(fighter, size, status):
    assert upload(fighter, picture().ljust(size, b"\0")).status_code == status


def test_a_small_file_of_too_many_pixels_is_refused(fighter):
    response = upload(fighter, picture((11_000, pixels.MAX_PIXELS // 11_000 + 1), "PNG", "1"))
    assert response.status_code == 413 and "pixels" in response.json()["message"]


@pytest.mark.parametrize(
    "junk",
    [
        b"",
        b"%PDF-1.7",
        b"<svg xmlns='http://www.w3.org/2000/svg'/>",
        picture((900, 900))[:900],
        picture(kind="TIFF"),
    ],
    ids=["empty", "pdf", "svg", "cut short", "tiff"],
)
def test_anything_else_is_refused_clearly(fighter, junk):
    response = upload(fighter, junk)
    assert (response.status_code, response.json()["code"]) == (422, "bad_image")
    assert fetch(fighter).status_code == 404


def test_undo_brings_back_the_earlier_portrait(fighter):
    upload(fighter, picture((30, 30)))
    fighter.do("undo", change=upload(fighter, picture((50, 50))).json()["change"])
    assert shown(fighter).size == (30, 30)


def test_a_stranger_can_neither_see_nor_change_it(fighter, stranger):
    upload(fighter, picture())
    theirs = fighter.played_by(stranger)
    assert fetch(theirs).status_code == upload(theirs, picture()).status_code == 404
