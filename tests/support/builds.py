"""Builds small characters for the rules tests."""

from random import Random

from rules.build import GAINED, Answer, Build, WriteIn
from rules.choices import accept, accept_write_in, options
from rules.derive import derive
from rules.grants import grants
from rules.library import Library, builtin
from rules.loading import parse_playbook
from rules.play import FollowerState, ItemState, Play
from rules.random_answers import fill
from rules.resolve import resolve

LIBRARY = builtin()
STATS = {"STR": 2, "DEX": 1, "CON": 1, "INT": 0, "WIS": 0, "CHA": -1}


def feature(feature_id):
    return LIBRARY.entries[feature_id].feature


def effects(feature_id, kind):
    return [effect for effect in feature(feature_id).effects if effect.type == kind]


def short(feature_id):
    return feature_id.partition(".")[2]


def ids(held):
    return [short(each.feature.id) for each in held]


def item(name, *tags, weight=0, equipped=True, **more):
    return ItemState(name, name, weight, tags=tags, equipped=equipped, **more)


def homebrew(*moves, **more):
    """The built-in library, and a Monk who has these advanced moves."""
    monk = {"id": "monk", "game": "woa", "name": "Monk", "hp": 20, "damage": "1d6", "advanced_moves": moves}
    return Library(LIBRARY.game, [*LIBRARY.playbooks.values(), parse_playbook(monk | more)])


class BuiltCharacter:
    """Has stats, and only the answers that a test gives. Each goes through the checks that a player's does.

    A choice is named by its key or the end of it, the latest winning. An option needs no namespace.
    """

    def __init__(self, playbook, level=1, stats=STATS):
        self.build = Build(playbook, level)
        self.answer("stats", stats)

    @property
    def resolution(self):
        return resolve(LIBRARY, self.build)

    @property
    def faults(self):
        return [each.message for each in self.resolution.problems if each.code == "illegal_choice"]

    def offer(self, choice):
        offers = self.resolution.offers
        return offers.get(choice) or [each for key, each in offers.items() if key.endswith(choice)][-1]

    def options(self, choice):
        return options(self.resolution, self.offer(choice))

    def available(self, choice):
        return {short(view.feature.id) for view in self.options(choice) if not view.reason}

    def reason(self, choice, option):
        return self._view(choice, option).reason

    def held(self, name):
        return next(each for each in self.resolution.held if name in (each.name, short(each.feature.id)))

    def answer(self, choice, value, **how):
        offer = self.offer(choice)
        return self.store(offer.key, accept(self.resolution, offer, value, **how))

    def pick(self, choice, *picked, **how):
        return self.answer(choice, [self._view(choice, option).feature.id for option in picked], **how)

    def write_in(self, choice, name, text="", editing=""):
        offer = self.offer(choice)
        return self.store(offer.key, accept_write_in(offer, name, text, editing))

    def gain(self, feature_id, level=1):
        return self.store(GAINED + feature_id, Answer(level, (feature_id,)))

    def gain_own(self, kind, name, level=1):
        own = WriteIn(f"own.{kind}", name)
        return self.store(GAINED + own.id, Answer(level, (own.id,), text=kind, write_ins=(own,)))

    def store(self, key, answer):
        """Skips the checks."""
        self.build = self.build.with_answer(key, answer)
        return self

    def finish(self, seed=0):
        self.build = fill(LIBRARY, self.build, Random(seed))
        return self

    def sheet(self, *extra, **play):
        """With the items and followers that the build grants, and any extra items."""
        given = grants(self.resolution).values()
        play.setdefault("items", (*(each for each in given if isinstance(each, ItemState)), *extra))
        play.setdefault("followers", tuple(each for each in given if isinstance(each, FollowerState)))
        return derive(LIBRARY, self.build, Play(**play))

    def item(self, name, *extra):
        return next(each for each in self.sheet(*extra).items if each.state.name == name)

    def follower(self):
        [follower] = self.sheet().followers
        return follower

    def _view(self, choice, option):
        [view] = [
            each for each in self.options(choice) if option in (each.feature.id, short(each.feature.id))
        ]
        return view


def companion(size, level=1):
    return BuiltCharacter("ranger", level).pick("move", "animal-companion").pick("size", f"size-{size}")


def familiar(size):
    return BuiltCharacter("wizard").pick("caveat", "caveat-familiar").pick("size", f"size-{size}")


def borrower(move, level=1):
    """A Bard who takes Worldly at that level."""
    return worldly(level).pick("worldly/move", move)


def worldly(level=1):
    return BuiltCharacter("bard", level).pick("move" if level == 1 else f"move@{level}", "worldly")
