"""Ability scores, in a game that has them."""

from rules.derive import LOWEST_SCORE
from rules.numbers import signed
from rules.requirements import listed
from sheets.commands.base import Command
from sheets.errors import Refusal
from sheets.fields import Label, Small
from sheets.folio import Folio
from sheets.ledger import Ledger
from sheets.models import Tracker


def change_score(folio: Folio, stat: str, by: int) -> str:
    """Stops at the lowest score and at the full one."""
    if not folio.game.has_scores:
        raise folio.game.lacks("ability scores")
    if not folio.sheet.scores:
        raise Refusal("Roll the ability scores first.", "unknown_stat")
    score = folio.sheet.scores.get(stat)
    if score is None:
        raise Refusal(f"Say which ability: {listed(folio.sheet.scores, 'or')}.", "unknown_stat")
    after = max(LOWEST_SCORE, min(score.full.value, score.current + by))
    if after != score.current:
        folio.set_tracker(Tracker.Kind.BURNED, stat, score.full.value - after)
    return f"{stat} {signed(after - score.current)}, now {after}"


class AdjustScore(Command, name="adjust_score"):
    """Burns, damages or heals an ability score. It stops at 1 and at its full value."""

    stat: Label
    by: Small

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        return change_score(folio, self.stat.upper(), self.by)
