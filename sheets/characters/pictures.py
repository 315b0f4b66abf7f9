"""Portraits: checked, turned upright, shrunk, and stripped of metadata."""

import hashlib
from io import BytesIO

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.http import FileResponse
from PIL import Image, ImageOps

from sheets.common.refusals import NotFound, Refusal, TooLarge
from sheets.models import Character

MAX_BYTES = 15 * 1024 * 1024
MAX_PIXELS = 110_000_000
SIDE = 640
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")

Image.MAX_IMAGE_PIXELS = MAX_PIXELS


def tidy(upload: bytes) -> bytes:
    if len(upload) > MAX_BYTES:
        raise TooLarge("A portrait can be 15 MB at most.")
    try:
        with Image.open(BytesIO(upload), formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.draft("RGB", (SIDE * 2, SIDE * 2))
            upright = ImageOps.exif_transpose(image)
            upright.thumbnail((SIDE * 2, SIDE * 2))
            picture = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise TooLarge("That picture has too many pixels. The most is 110 megapixels.") from None
    except Exception:  # Pillow's decoders raise many kinds on a damaged file.
        raise Refusal(
            "That is not a picture that we can read. Use JPEG, PNG, WebP, AVIF or GIF.", "bad_image"
        ) from None
    picture.thumbnail((SIDE, SIDE))
    # Only the pixels are copied, so no location or other metadata survives.
    clean = Image.new("RGB", picture.size, "white")
    clean.paste(picture, mask=picture)
    output = BytesIO()
    clean.save(output, "JPEG", quality=85)
    return output.getvalue()


def as_stored(picture: bytes) -> bytes:
    """A picture from a file. One that is already tidy is kept as it is, so that it loses no quality."""
    tidied = tidy(picture)
    with Image.open(BytesIO(picture), formats=_FORMATS) as image:
        is_bare = image.format == "JPEG" and [name for name, _ in getattr(image, "applist", ())] == ["APP0"]
        return picture if is_bare and max(image.size) <= SIDE and len(picture) < 2 * len(tidied) else tidied


def store(picture: bytes) -> str:
    """Files are named by content and never deleted, so that copies share them and undo finds them."""
    name = f"portraits/{hashlib.sha256(picture).hexdigest()[:40]}.jpg"
    return name if default_storage.exists(name) else default_storage.save(name, ContentFile(picture))


def picture(character: Character) -> FileResponse:
    if not (character.portrait and default_storage.exists(character.portrait)):
        raise NotFound("This character has no portrait.")
    response = FileResponse(
        default_storage.open(character.portrait), content_type="image/jpeg", filename="portrait.jpg"
    )
    # Pages put the file's hash in the address.
    response["Cache-Control"] = "private, max-age=86400"
    return response
