"""What each kind of game gives the engine."""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

Json = dict[str, Any]
Event = str | Json

# Part of every rules version. Raise it with any change to the positions that a seed and moves lead to.
ADAPTER_VERSION = 1
MAX_SEATS = 10


class Refused(BaseException):
    """A move was not made, and the seat is told why. It is no Exception, so that a game's code cannot swallow it."""


class Unusable(Exception):
    """A game cannot be loaded. The message names the cause and the fix."""


@dataclass(frozen=True)
class Stakes:
    """The bounds of a seat's payoff, from which a forfeit is paid."""

    worst: float
    best: float
    # What all payoffs add up to, if that is constant.
    total: float | None = None


@dataclass
class About:
    """The command makes a game's facts from this."""

    name: str
    title: str
    rules: str
    seats: int
    least_seats: int
    most_seats: int
    # `actions` have ids, and the rest are texts. All of them are `listed`, or `spelled` in one of several ways; or
    # only `examples` are listed, or perhaps `none`.
    moves: Literal["actions", "listed", "spelled", "examples", "none"]
    chance: bool
    hidden: bool
    text: str = ""
    # Whether its matches have stakes.
    forfeits: bool = True
    size_matters: bool = False
    cooperative: bool = False
    bots: list[str] = field(default_factory=list)


class Match(ABC):
    """One playing of a game, which its moves change."""

    # Without them, the arena settles a forfeit.
    stakes: Stakes | None = None
    # Whether seats with equal payoffs played as a team.
    teams = False

    @abstractmethod
    def movers(self) -> list[int]:
        """Several for a sealed step, and none at the end."""

    @abstractmethod
    def observe(self, viewer: int | None) -> Json: ...

    @abstractmethod
    def legal(self, seat: int) -> list[Json]: ...

    def resolve(self, seat: int, move: Json) -> Json:
        """The move as it is recorded. Changes nothing, and may raise Refused."""
        return move

    @abstractmethod
    def play(self, moves: dict[int, Json]) -> list[Event]:
        """Makes a move for each mover. If it raises Refused, nothing has changed."""

    @abstractmethod
    def payoffs(self) -> list[float]: ...

    def banked(self) -> float | None:
        """What a solo player keeps by stopping now, if not the worst payoff."""
        return None

    def choose(self, seed: int) -> Json:
        raise NotImplementedError("This game has no bot of its own.")

    def weight(self) -> int:
        """Its bytes, where they may be many."""
        return 0


class Game(ABC):
    rules: str
    # Whether its code may draw from the global generators.
    shares_generators = True
    cooperative = False

    @abstractmethod
    def about(self) -> About: ...

    @abstractmethod
    def start(self, seed: str, seats: int) -> Match: ...


def text_move(text: str) -> Json:
    return {"type": "text", "text": text}


def unsupported(library: str) -> dict[str, str]:
    """By name, why a library's game does not work."""
    groups = json.loads(Path(__file__).with_name("unsupported.json").read_text("utf-8"))[library]
    return {name: group["reason"] for group in groups for name in group["games"]}


def seats_around(seats: int, fitting: set[int]) -> tuple[int, int]:
    """The unbroken run of table sizes that holds `seats`."""
    least = most = seats
    while least - 1 in fitting:
        least -= 1
    while most + 1 in fitting:
        most += 1
    return least, most
