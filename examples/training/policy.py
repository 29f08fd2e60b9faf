"""A hold'em player that looks its moves up in a table: parlor play 'run:python policy.py policy.json' --slug holdem"""

import json
import sys
from pathlib import Path

import parlor

FIELDS = ["hole", "board", "pot", "toCall"]


def situation(view):
    """A few dozen kinds of position, by the street, the cards and the price of a call."""
    hole, board = [card[0] for card in view.hole], [card[0] for card in view.board]
    pairs = min(2, (hole[0] == hole[1]) + sum(rank in hole for rank in board))
    high = sum(rank in "TJQKA" for rank in hole)
    price = "free" if view.to_call == 0 else "cheap" if view.to_call < 2000 else "dear"
    return f"{'flop' if board else 'preflop'} pairs={pairs} high={high} {price}"


def choose(values, view):
    """The place in `legal` that has paid best here."""
    known = values.get(situation(view), {})
    return max(range(len(view.legal)), key=lambda place: known.get(str(place), 0))


if __name__ == "__main__":
    learnt = json.loads(Path(sys.argv[1]).read_text())
    parlor.run(lambda view: view.legal[choose(learnt, view)])
