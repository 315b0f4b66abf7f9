import pytest

from tests.sheets.editor.desk import BLANK, Desk, copy_of


@pytest.fixture
def blank(owner):
    return Desk(owner, BLANK)


@pytest.fixture
def paladin(owner):
    return Desk(owner, copy_of("paladin"))
