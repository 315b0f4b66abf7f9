"""Alegreya, the system's fonts behind it, and the characters that none of them has."""

import unicodedata
from functools import cache
from pathlib import Path

import typst
from fontTools.ttLib import TTFont

FOLDER = Path(__file__).parent / "fonts"


@cache
def fonts() -> typst.Fonts:
    # typst's own fonts are left out, as we could not look inside them.
    return typst.Fonts(include_system_fonts=True, include_embedded_fonts=False, font_paths=[FOLDER])


def _characters_in(path: str, index: int = 0) -> set[int]:
    try:
        with TTFont(path, fontNumber=index, lazy=True) as font:
            return set(font.getBestCmap() or ())
    except Exception:  # A damaged font raises many kinds, and draws nothing.
        return set()


@cache
def _bundled() -> frozenset[int]:
    return frozenset(_characters_in(str(FOLDER / "alegreya-regular.ttf")))


def _plainest_faces() -> list[typst.FontInfo]:
    """Each family's upright, regular faces. Its italics often lack whole scripts, such as Arabic."""

    def oddness(face: typst.FontInfo) -> tuple[bool, int]:
        return face.style != "normal", abs(face.weight - 400)

    faces = sorted(fonts().fonts(), key=oddness)
    least: dict[str, tuple[bool, int]] = {}
    return [face for face in faces if least.setdefault(face.family, oddness(face)) == oddness(face)]


@cache
def _installed() -> frozenset[int]:
    """Slow, so it is read only once some text needs it. macOS's last resort has a box for everything."""
    found: set[int] = set()
    for face in _plainest_faces():
        if face.path and "LastResort" not in face.family:
            found |= _characters_in(face.path, face.index)
    return frozenset(found)


def _is_invisible(letter: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(letter, "")
    return is_selector or letter.isspace() or unicodedata.category(letter) in ("Cc", "Cf")


def undrawable(text: str) -> list[str]:
    """typst prints these as empty boxes, and says nothing."""
    rare = (each for each in set(text) if ord(each) not in _bundled() and not _is_invisible(each))
    return sorted(each for each in rare if ord(each) not in _installed())
