"""What an agent is, and what it may answer."""

import enum
import inspect
import reprlib
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Final, TypeAlias, cast

from .errors import AgentError
from .view import View
from .wire import Json, fields_of


class Resign(enum.Enum):
    RESIGN = "resign"


RESIGN: Final = Resign.RESIGN
"""In place of a move, gives up."""


@dataclass(frozen=True, kw_only=True)
class Usage:
    """What one answer took. `cost` is in US dollars."""

    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    reasoning_tokens: int = 0
    cost: float | None = None

    def as_json(self) -> Json:
        return fields_of(asdict(self))


@dataclass(frozen=True)
class Choice:
    """A move with the reasoning behind it, which stays secret until the game ends, and with what it took."""

    move: Mapping[str, Any] | Resign
    note: str | None = None
    usage: Usage | None = None


Answer: TypeAlias = Mapping[str, Any] | Choice | Resign
ChooseMove: TypeAlias = Callable[[View], Answer | Awaitable[Answer]]
Agent: TypeAlias = ChooseMove | type[Any]
"""A function of a view, async or not, or a class of such callables. A class gets an instance for each seat of each
match. Any agent may have a method `game_over`, which is given the last view."""


def check_agent(agent: Agent) -> None:
    is_callable = any("__call__" in vars(each) for each in agent.__mro__) if inspect.isclass(agent) else callable(agent)
    if not is_callable:
        raise AgentError(f"{agent!r} is no agent. Give a function of a view, or a class with __call__(self, view).")


def start_agent(agent: Agent) -> ChooseMove:
    """For one seat of one match."""
    return cast(ChooseMove, agent() if inspect.isclass(agent) else agent)


def tell_end(started: ChooseMove, last: View) -> object:
    """What this returns may have to be awaited."""
    game_over = getattr(started, "game_over", None)
    return game_over(last) if game_over else None


def choice_of(answer: object) -> Choice:
    choice = answer if isinstance(answer, Choice) else Choice(answer)  # type: ignore[arg-type]
    if not isinstance(choice.move, Mapping | Resign):
        raise AgentError(
            f"The agent returned {reprlib.repr(choice.move)}. Return a move as a dict, such as view.legal[0]; "
            "parlor.Choice(move, note, usage); or parlor.RESIGN."
        )
    if not isinstance(choice.note, str | None) or not isinstance(choice.usage, Usage | None):
        raise AgentError("A Choice's note must be text, and its usage a parlor.Usage.")
    return choice
