"""The stats and the Stash, which filled and blank sheets share, and the star on an overridden number."""

from rules.derive import Sheet
from rules.game import Game
from rules.numbers import Number, signed
from sheets.printing.nodes import (
    GAP,
    SPACE,
    Node,
    box,
    entry,
    figure,
    figures,
    heading,
    paragraph,
    run,
)


def stat_boxes(game: Game, sheet: Sheet | None = None) -> Node:
    def stat_box(stat: str) -> Node:
        number, marked = (sheet.stats[stat], sheet.play.debilities) if sheet else (None, frozenset())
        found = (each for each in game.data.debilities if each.stat == stat)
        under = [piece for each in found for piece in (box(each.id in marked), GAP, run(f"{each.name} −1"))]
        if game.has_scores:
            score = sheet.scores.get(stat) if sheet else None
            now = str(score.current) if score and score.lost else "___"
            under += [run(f"{now} of "), run(str(score.full.value) if score else "___", "b")]
        return figure(stat, starred(signed(number.value), number) if number else "", under)

    return figures([stat_box(stat.id) for stat in game.data.stats], "stat")


def starred(text: object, number: Number) -> str:
    return f"{text}*" if number.overridden else str(text)


def stash_boxes(game: Game, ticked: int = 0) -> list[Node]:
    stash = game.data.stash
    if stash is None:
        return []
    boxes = [[box(at < ticked), GAP if at % 5 == 4 else SPACE] for at in range(stash.boxes)]
    rows = [[piece for pair in boxes[at : at + 20] for piece in pair] for at in range(0, stash.boxes, 20)]
    title = heading("Stash", f"{game.terms.money(stash.coins_a_box)} and 1 XP a box")
    return [entry([], [title, *map(paragraph, rows)])]
