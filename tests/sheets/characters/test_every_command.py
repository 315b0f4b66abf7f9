"""Every command can be undone and redone, and takes no harm from junk."""

from itertools import product

from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.characters.commands import COMMANDS
from sheets.models import Character, Follower, Pick
from tests.support.command_examples import EXAMPLES, NEVER_UNDONE, ON_A_DRAFT, ON_A_FREEBOOTER, example_wizard
from tests.support.freebooters import freebooter
from tests.support.play import rewound

LEAVES_THE_SHEET_ALONE = {"roll_dice"}
JUNK = [999, "nothing", ["nothing"]]


def seen(hero):
    """The sheet, and what it does not show: other characters, settled answers, and who has been paid."""
    characters = Character.objects.filter(removed=False).values_list("id", "levelling")
    answers = (
        Pick.objects.filter(character=hero.id, removed=False)
        .order_by("id")
        .values_list("choice", "options", "text")
    )
    return (
        hero.sheet,
        set(characters),
        list(answers),
        Follower.objects.filter(character=hero.id, paid=True).count(),
    )


def cast_for(owner):
    played, draft = example_wizard(owner), owner.draft("ranger")
    cast = dict.fromkeys(EXAMPLES, played) | dict.fromkeys(ON_A_DRAFT, draft)
    return cast | dict.fromkeys(ON_A_FREEBOOTER, freebooter(owner))


def undo(hero, change, expected):
    change = hero.do("undo", change=change)["change"]
    assert seen(hero) == expected
    return change


def there_and_back(hero, name, fields):
    """Does, undoes and redoes. Says whether the command did anything."""
    before, response = seen(hero), hero.send(name, **fields)
    after = seen(hero)
    if response.status_code == 200:
        undo(hero, undo(hero, response.json()["change"], before), after)
    else:
        assert response.status_code in (404, 409, 422) and after == before
    return after != before


def test_every_command_has_an_example():
    assert EXAMPLES.keys() == COMMANDS.keys() - NEVER_UNDONE


def test_every_command_can_be_undone_and_redone(owner):
    for name, hero in cast_for(owner).items():
        with rewound():
            assert there_and_back(hero, name, EXAMPLES[name](hero, 1)) or name in LEAVES_THE_SHEET_ALONE, name


def test_undo_and_redo_hold_whatever_came_before(owner):
    heroes = cast_for(owner)
    step = st.tuples(st.sampled_from(sorted(EXAMPLES)), st.integers(1, 3))

    @settings(max_examples=10, derandomize=True, deadline=None, database=None)
    @given(st.lists(step, min_size=3, max_size=6, unique_by=lambda each: each[0]))
    def check(steps):
        with rewound():
            for name, number in steps:
                try:
                    fields = EXAMPLES[name](heroes[name], number)
                except (AssertionError, KeyError):  # An earlier step has ruled out what must come first.
                    continue
                there_and_back(heroes[name], name, fields)

    check()


def send_junk(hero, name, fields):
    """Only what is accepted is rewound, so that anything left by a refusal would show."""
    with transaction.atomic():
        status = hero.send(name, **fields).status_code
        transaction.set_rollback(status == 200)
    assert status in (200, 409, 422), (name, fields)


def test_junk_beside_sound_fields_is_taken_or_changes_nothing(owner):
    for name, hero in cast_for(owner).items():
        with rewound():
            sound, before = EXAMPLES[name](hero, 1), hero.sheet
            for (key, field), junk in product(COMMANDS[name].model_fields.items(), JUNK):
                send_junk(hero, name, sound | {field.alias or key: junk})
            assert hero.sheet == before, name
