"""The client for code that is not async. Each method waits for the async one of its name, and has its signature."""

from __future__ import annotations

import functools
from collections.abc import Callable, Coroutine, Iterable
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar

from .agent import Agent
from .client import AsyncClient
from .competitions import AsyncDuel, AsyncLeague, AsyncSide
from .loop import wait_for
from .seat import AsyncSeat

if TYPE_CHECKING:
    from typing_extensions import Self

P = ParamSpec("P")
Inner = TypeVar("Inner")
Given = TypeVar("Given")
Result = TypeVar("Result")
AnySide = TypeVar("AnySide", bound=AsyncSide)


class _Blocking(Generic[Inner]):
    def __init__(self, inner: Inner) -> None:
        self._inner = inner

    def __repr__(self) -> str:
        return repr(self._inner)


def _giving(
    wrap: Callable[[Given], Result], method: Callable[Concatenate[Any, P], Coroutine[Any, Any, Given]]
) -> Callable[Concatenate[Any, P], Result]:
    @functools.wraps(method)
    def blocking(self: _Blocking[Any], /, *arguments: P.args, **keywords: P.kwargs) -> Result:
        return wrap(wait_for(method(self._inner, *arguments, **keywords)))

    return blocking


def _waiting(
    method: Callable[Concatenate[Any, P], Coroutine[Any, Any, Result]],
) -> Callable[Concatenate[Any, P], Result]:
    return _giving(lambda result: result, method)


class Seat(_Blocking[AsyncSeat]):
    """Keep `game` and `token` to take the seat up again in another process."""

    def __init__(self, inner: AsyncSeat) -> None:
        super().__init__(inner)
        self.game, self.token, self.code = inner.game, inner.token, inner.code

    view = _waiting(AsyncSeat.view)
    move = _waiting(AsyncSeat.move)
    resign = _waiting(AsyncSeat.resign)
    play = _waiting(AsyncSeat.play)


class _Side(_Blocking[AnySide]):
    def __init__(self, inner: AnySide) -> None:
        super().__init__(inner)
        self.id, self.token, self.code = inner.id, inner.token, inner.code

    view = _waiting(AsyncSide.view)
    stop = _waiting(AsyncSide.stop)
    play = _waiting(AsyncSide.play)


class Duel(_Side[AsyncDuel]):
    """Keep `id` and `token` to take the side up again in another process."""


class League(_Side[AsyncLeague]):
    """A player's place, or the organiser's. Keep `id` and `token` to take it up again in another process."""

    standings = _waiting(AsyncLeague.standings)
    pause = _waiting(AsyncLeague.pause)
    withdraw = _waiting(AsyncLeague.withdraw)
    add_bot = _waiting(AsyncLeague.add_bot)
    start = _waiting(AsyncLeague.start)


def _places(places: list[AsyncSeat | AsyncSide]) -> list[Seat | Duel | League]:
    kinds: dict[type, Callable[[Any], Seat | Duel | League]] = {AsyncSeat: Seat, AsyncDuel: Duel, AsyncLeague: League}
    return [kinds[type(place)](place) for place in places]


class Client(_Blocking[AsyncClient]):
    """Keywords are the fields of the API's requests, in Python's spelling. It works in a notebook's running loop."""

    def __init__(self, url: str = "http://127.0.0.1:3000", *, key: str | None = None, retries: int = 10) -> None:
        super().__init__(AsyncClient(url, key=key, retries=retries))
        self.url = self._inner.url

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    request = _waiting(AsyncClient.request)
    games = _waiting(AsyncClient.games)
    rules = _waiting(AsyncClient.rules)
    create = _giving(Seat, AsyncClient.create)
    join = _giving(Seat, AsyncClient.join)
    queue = _giving(Seat, AsyncClient.queue)
    create_duel = _giving(Duel, AsyncClient.create_duel)
    join_duel = _giving(Duel, AsyncClient.join_duel)
    create_league = _giving(League, AsyncClient.create_league)
    join_league = _giving(League, AsyncClient.join_league)
    running = _giving(_places, AsyncClient.running)
    register = _waiting(AsyncClient.register)
    watch = _waiting(AsyncClient.watch)
    record = _waiting(AsyncClient.record)
    close = _waiting(AsyncClient.close)

    def seat(self, game: str, token: str) -> Seat:
        """A seat that was taken earlier."""
        return Seat(self._inner.seat(game, token))

    def duel(self, duel: str, token: str) -> Duel:
        """A side that was taken earlier."""
        return Duel(self._inner.duel(duel, token))

    def league(self, league: str, token: str) -> League:
        """A place that was taken earlier."""
        return League(self._inner.league(league, token))

    def play(
        self,
        places: Iterable[Seat | Duel | League],
        agent: Agent,
        *,
        concurrency: int | None = None,
        max_refusals: int = 3,
    ) -> list[Any]:
        """Plays seats, duels and leagues all at once, and returns the last view of each."""
        inner = [place._inner for place in places]
        return wait_for(self._inner.play(inner, agent, concurrency=concurrency, max_refusals=max_refusals))
