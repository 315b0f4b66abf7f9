import pytest

from sheets.homebrew.editor.starters import blank_draft
from tests.authors import lamplighter
from tests.sheets.editor.desk import Desk


@pytest.fixture
def blank(owner):
    return Desk(owner, blank_draft("woa") | {"name": "Gravedigger"})


@pytest.fixture
def lamp(owner):
    return Desk(owner, lamplighter())
