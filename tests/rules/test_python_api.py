"""The Python API in the manual, and the modules of version 0.1 that programs may import."""

import inspect
import pkgutil
import re
from pathlib import Path

import pytest
import yaml

from rules.build import Answer, Build
from rules.derive import derive
from rules.library import Library, builtin
from rules.loading import DATA
from rules.play import FollowerState, ItemState, ModifierState, Play
from rules.schema.game import GameData

CHECKOUT = Path(__file__).parents[2]
RELEASED = (CHECKOUT / "tests" / "fixtures" / "python-api-0.1.txt").read_text("utf-8").splitlines()
"""Each public name of version 0.1, with its parameters if it has any. Never renew it."""


def test_the_example_in_the_manual_prints_what_it_says(capsys):
    section = (CHECKOUT / "docs" / "api.md").read_text("utf-8").partition("## The rules in Python")[2]
    example, printed = re.search(r"```python\n(.+?)```.+?```text\n(.+?)```", section, re.DOTALL).groups()
    exec(example, {})
    assert capsys.readouterr().out == printed


def assert_takes(function, released):
    """Every call that fitted the released parameters still fits, by position or by name."""
    signature = inspect.signature(function)
    parameters = [each for each in released.split(", ") if each]
    names = [each.removesuffix("=...") for each in parameters]
    by_position = names[: names.index("*")] if "*" in names else names
    assert list(signature.bind_partial(*by_position).arguments) == by_position
    signature.bind(**{name: None for name in names if name != "*"})
    signature.bind(**{each: None for each in parameters if each.isidentifier()})


@pytest.mark.parametrize("module", sorted({line.partition(":")[0] for line in RELEASED}))
def test_a_released_module_keeps_its_names_and_calls(module):
    for line in (each for each in RELEASED if each.partition(":")[0] == module):
        name, is_called, parameters = line.removesuffix(")").partition("(")
        found = pkgutil.resolve_name(name)
        if is_called:
            assert_takes(found, parameters)


def test_the_state_of_play_can_be_given_by_position():
    mail = ItemState("mail", "Mail", 3, 1, None, 0, ("2 armour",), True, "", "", "")
    mule = FollowerState("mule", "Mule", 0, 0, "", 0, 6, 0, 0, 10, (), (), "", "", False, False, True, 6)
    ward = ModifierState("ward", "ongoing", 1, "Ward", "armour", (), "", "")
    play = Play(4, (mail,), (mule,), {}, {}, frozenset(), {}, (ward,), frozenset(), frozenset(), {}, 0)
    library = Library(builtin().game, builtin("woa").playbooks.values(), frozenset())
    sheet = derive(library, Build("fighter", 1, (("stats", Answer(1, (), "", (("STR", 2),))),)), play)
    assert (sheet.hp, sheet.armour.value, sheet.carried.value, sheet.load.value) == (20, 3, 3, 10)
    assert [each.name for each in sheet.mounts] == ["Mule"]


@pytest.mark.parametrize("game", ["woa", "freebooters"])
def test_game_data_without_a_characters_section_still_validates(game):
    document = {}
    for path in (DATA / game).glob("*.yaml"):
        document |= yaml.safe_load(path.read_text("utf-8"))
    del document["characters"]
    assert (
        GameData.model_validate(document, context={"namespace": game}).moves == builtin(game).game.data.moves
    )
