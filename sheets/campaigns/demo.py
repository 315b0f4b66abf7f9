"""A sample party, to show the GM's screen."""

from itertools import pairwise
from random import Random

from django.db import transaction
from django.urls import reverse

from rules.library import builtin
from sheets.accounts import identity
from sheets.campaigns.joining import NewCampaign, create_campaign
from sheets.characters.commands import parse_command
from sheets.characters.commands.levelling import MakeReady
from sheets.characters.running import create_character, run
from sheets.models import Character

PARTY_SIZE = 6


def _do(character: Character, **command: object) -> None:
    run(character.owner, character.id, lambda: parse_command(command))


@transaction.atomic
def add_demo() -> str:
    """Returns the path of a link that signs a browser in as its GM."""
    random, library = Random(4), builtin()
    gm, secret = identity.create_guest()
    campaign = create_campaign(gm, NewCampaign(name="Sample campaign"))
    party = [
        create_character(identity.create_guest()[0], playbook, MakeReady(level=3, seed=4), campaign=campaign)
        for playbook in random.sample(sorted(library.playbooks), PARTY_SIZE)
    ]
    for loaded, other in pairwise([*party[:-1], party[0]]):
        text = random.choice(loaded.playbook.bond_prompts)
        _do(loaded.character, command="add_bond", text=text, **{"with": other.character.id})
    simple = [move for move in library.game.data.moves[0].features if move.roll and len(move.roll.stats) == 1]
    for loaded in party:
        _do(loaded.character, command="take_damage", amount=random.randrange(12))
        _do(loaded.character, command="adjust", field="xp", by=random.randrange(12))
        _do(loaded.character, command="roll", move=random.choice(simple).id)
    return f"{reverse('recover', args=[secret])}?next={campaign.get_absolute_url()}"
