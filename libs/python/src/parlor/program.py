"""An agent as a `run:` player of the `parlor` command."""

import json
import os
import sys
from typing import BinaryIO

from .agent import RESIGN, Agent, Choice, ChooseMove, check_agent, choice_of, start_agent, tell_end
from .loop import settled
from .view import View
from .wire import fields_of, to_json


def _claim_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Keeps the command's pipes to itself, by their descriptors, which C code and child processes use too."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return requests, answers


def _line_of(choice: Choice, keep_alive: bool) -> bytes:
    answer = {
        "resign" if choice.move is RESIGN else "move": True if choice.move is RESIGN else choice.move,
        "note": choice.note,
        "usage": choice.usage and choice.usage.as_json(),
        "keep_alive" if keep_alive else "want_result": True,
    }
    # The first newline ends any half line that was printed before `run` was called.
    return f"\n{to_json(fields_of(answer))}\n".encode()


def run(agent: Agent, *, keep_alive: bool = True) -> None:
    """Plays as a `run:` player, until the command has no more games. Whatever the agent prints goes to stderr.

    One process plays game after game, so that weights load once. Without `keep_alive`, each game has its own.
    """
    check_agent(agent)
    if sys.stdin.isatty():
        sys.exit(f"This is a player for the parlor command. Try: parlor play 'run:python3 {sys.argv[0]}' bot")
    requests, answers = _claim_pipes()
    started: ChooseMove | None = None
    rules = ""
    with requests, answers:
        for line in requests:
            request = json.loads(line)
            view = View(request["view"])
            view.refusal = request.get("refusal")
            view.rules_text = rules = request.get("rules", rules)
            if started is None:
                started = start_agent(agent)
            if "result" in request:
                settled(tell_end(started, view))
                started = None
            else:
                answers.write(_line_of(choice_of(settled(started(view))), keep_alive))
                answers.flush()
