"""TextArena, changed so that it downloads nothing, refuses an invalid move, and says which messages went to all."""

from collections.abc import Callable
from typing import Any

import nltk
import textarena
from textarena.envs.registration import ENV_REGISTRY

from .adapter import Refused

Message = tuple[int, str, Any]

REGISTRY: dict[str, Any] = ENV_REGISTRY

# Minesweeper, Sudoku and Crosswords call a wrong guess at their secret invalid. To refuse it would give the secret
# away for nothing, so it is spent, as in TextArena.
WRONG_GUESSES = ("You hit a mine", "which violates Sudoku rules", "The specified letter is incorrect")


def _refusing(spend: Callable[..., Any]) -> Callable[..., Any]:
    def set_invalid_move(state: Any, reason: str | None = None, *rest: Any, **options: Any) -> Any:
        if any(words in str(reason) for words in WRONG_GUESSES):
            return spend(state, reason, *rest, **options)
        raise Refused(str(reason or "That move is not valid."))

    return set_invalid_move


_add_observation = textarena.State.add_observation


def _noting(state: Any, message: str, observation_type: Any, from_id: int = -1, to_id: int = -1) -> None:
    _add_observation(state, message, observation_type, from_id, to_id)
    if to_id == -1:
        vars(state).setdefault("broadcasts", []).append(state.observations[0][-1])


def take_messages(env: Any, seats: int) -> tuple[list[list[Message]], list[Message]]:
    """What is new for each seat, and what of that went to all."""
    state = env.state
    mover, own = env.get_observation()
    by_seat = [own if seat == mover else state.observations[seat] for seat in range(seats)]
    state.observations = {seat: [] for seat in range(seats)}
    # Nothing reads it, and each copy would carry it.
    state.logs = []
    return by_seat, vars(state).pop("broadcasts", [])


# Games call this as they are imported.
nltk.download = lambda *_names, **_options: False
textarena.State.add_observation = _noting
for _state in textarena.State.__subclasses__():
    _state.set_invalid_move = _refusing(_state.set_invalid_move)
