"""The fields of requests, in Python's spelling. The API's documentation says what each means."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any, Literal, TypedDict

from .errors import BadRequest
from .wire import Json, fields_of

Assist = Literal["hints", "legal", "none"]


class Introduction(TypedDict, total=False):
    name: str
    model: str
    label: str
    meta: Mapping[str, Any]


class GameChoice(Introduction, total=False):
    slug: str
    bot: str
    assist: Assist
    options: Mapping[str, Any]


class NewGame(GameChoice, total=False):
    seats: int
    opponent: Literal["bot", "open"]
    bots: int
    invite: bool
    move_seconds: int
    max_moves: int
    variant: str
    daily: bool


class Invited(Introduction, total=False):
    code: str


class Joining(Invited, total=False):
    entropy: str


class QueueEntry(GameChoice, total=False):
    seats: int
    bot_after: float


class NewDuel(GameChoice, total=False):
    opponent: Literal["bot", "open"]
    pairs: int
    sprt: bool | Mapping[str, float]
    parallel: int
    seed: str | int
    public_seed: str
    shared_deals: bool
    max_moves: int
    move_seconds: int


class LeaguePlan(TypedDict, total=False):
    games: Sequence[str | Mapping[str, Any]]
    deals: int
    parallel: int
    margin: int
    anchor: str


class NewLeague(LeaguePlan, total=False):
    name: str
    schedule: Literal["round-robin", "gauntlet", "adaptive"]
    seed: str
    shared_deals: bool
    size: int
    assist: Assist
    move_seconds: int


class LeagueEntry(Invited, total=False):
    games: Sequence[str]


def checked(kind: type, given: Mapping[str, object]) -> Json:
    """The arena ignores a field that it does not know, so a misspelt one would quietly change the game."""
    known = list(kind.__annotations__)
    for name in given:
        if name not in known:
            near = "".join(f" Did you mean {match}?" for match in get_close_matches(name, known, 1))
            raise BadRequest(f"There is no field {name!r} here.{near} The fields are {', '.join(known)}.")
    return fields_of(given)
