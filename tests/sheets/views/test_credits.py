import tomllib

import pytest
from bs4 import BeautifulSoup

from tests.support.server import CHECKOUT

BOOK = [
    *("Cameron Burns", "Greg Soper", "K. Stevenson", "Mark Weis", "Nicolas Derom", "Tam", "Yochai Gal"),
    *("Underwires", "Sterbl", "St33d", "Dungeon World", "Adam Koebel", "Sage LaTorra"),
    *("Stonetop", "Jeremy Strandberg", "Fellowship", "Jacob Randolph", "Perilous Wilds", "Keny Widjaja"),
    *("Class Warfare", "Johnstone Metzger", "Grim World", "Deanna Nygren", "Trenton Kennedy"),
    *("Inverse World", "Brandon Schmelz", "Freebooters on the Frontier", "Jason Lutes", "Jan Burger"),
    "Peter Mullen",
]
"""Everyone and every work on the book's page of credits."""


@pytest.fixture
def about(client, db):
    return BeautifulSoup(client.get("/about/").text, "html.parser")


def missing(names, text):
    return [name for name in names if name not in " ".join(text.split())]


def test_the_about_page_names_the_books_makers_and_sources_and_the_artists(about):
    assert missing([*BOOK, "Lorc", "Delapouite", "Carl Olsen", "Juan Pablo del Peral"], about.text) == []


def test_the_about_page_links_each_creative_commons_licence(about):
    linked = {link["href"] for link in about.select("main a")}
    licences = ("by/3.0", "by-sa/3.0", "by-sa/4.0")
    assert {f"https://creativecommons.org/licenses/{each}/" for each in licences} <= linked


def test_the_datas_licence_names_the_books_makers_and_sources():
    assert missing(BOOK, (CHECKOUT / "rules/data/LICENSE").read_text()) == []


def test_the_package_declares_every_licence_file_that_it_ships():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    shipped = {
        path.relative_to(CHECKOUT).as_posix()
        for folder in ("rules", "sheets", "static", "woa")
        for name in ("LICENSE", "OFL.txt")
        for path in (CHECKOUT / folder).rglob(name)
    }
    assert set(project["license-files"]) == shipped | {"LICENSE"}
    assert set(project["license"].split(" AND ")) == {"MIT", "CC-BY-SA-4.0", "CC-BY-3.0", "OFL-1.1", "0BSD"}
