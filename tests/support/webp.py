from io import BytesIO

from PIL import Image


def blank_webp(width, height):
    """A few dozen bytes at any size. Its pixels take no bits, so only a small one's header need change."""
    small = BytesIO()
    Image.new("RGB", (8, 8)).save(small, "WEBP", lossless=True)
    file = bytearray(small.getvalue())
    file[21:25] = ((width - 1) | (height - 1) << 14).to_bytes(4, "little")
    return bytes(file)
