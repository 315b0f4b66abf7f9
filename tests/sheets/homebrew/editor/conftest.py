import pytest

from sheets.homebrew.editor.starters import blank_draft
from tests.support.editor import EditorClient
from tests.support.playbooks import lamplighter


@pytest.fixture
def blank_editor(owner):
    return EditorClient(owner, blank_draft("woa") | {"name": "Gravedigger"})


@pytest.fixture
def example_editor(owner):
    return EditorClient(owner, lamplighter())
