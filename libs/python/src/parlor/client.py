"""The client of one arena. `blocking` has the same for code that is not async."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from .agent import Agent
from .competitions import AsyncDuel, AsyncLeague, AsyncSide
from .connection import WAIT_SECONDS, Connection, path_of
from .fields import Invited, Joining, LeagueEntry, NewDuel, NewGame, NewLeague, QueueEntry, checked
from .seat import AsyncSeat
from .turns import Turns, let_go
from .view import View
from .wire import Json

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class AsyncClient(Connection):
    """Keywords are the fields of the API's requests, in Python's spelling: `move_seconds` for `moveSeconds`."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def games(self) -> list[Json]:
        """The games that the arena offers, its default first."""
        return list((await self.request("GET", "/api/games"))["games"])

    async def create(self, **fields: Unpack[NewGame]) -> AsyncSeat:
        return self._seat_in(await self.request("POST", "/api/games", body=checked(NewGame, fields)))

    async def join(self, game: str, **fields: Unpack[Joining]) -> AsyncSeat:
        path = f"{path_of('games', game)}/join"
        return self._seat_in(await self.request("POST", path, body=checked(Joining, fields)))

    async def queue(self, **fields: Unpack[QueueEntry]) -> AsyncSeat:
        """Waits in the queue until there is an opponent."""
        # The first call returns at once, so that the ticket is in hand before any long wait can be cut.
        body = {**checked(QueueEntry, fields), "wait": 0}
        while (reply := await self.request("POST", "/api/queue", body=body))["status"] != "matched":
            body = {"ticket": reply["ticket"], "wait": WAIT_SECONDS}
        return self._seat_in(reply)

    async def create_duel(self, **fields: Unpack[NewDuel]) -> AsyncDuel:
        reply = await self.request("POST", "/api/duels", body=checked(NewDuel, fields))
        return AsyncDuel(self, reply["duel"], reply["token"], reply.get("code"))

    async def join_duel(self, duel: str, **fields: Unpack[Invited]) -> AsyncDuel:
        reply = await self.request("POST", f"{path_of('duels', duel)}/join", body=checked(Invited, fields))
        return self.duel(duel, reply["token"])

    async def create_league(self, **fields: Unpack[NewLeague]) -> AsyncLeague:
        """Gives the organiser's place."""
        reply = await self.request("POST", "/api/leagues", body=checked(NewLeague, fields))
        return AsyncLeague(self, reply["league"], reply["token"], reply.get("code"))

    async def join_league(self, league: str, **fields: Unpack[LeagueEntry]) -> AsyncLeague:
        reply = await self.request("POST", f"{path_of('leagues', league)}/join", body=checked(LeagueEntry, fields))
        return self.league(league, reply["token"])

    def seat(self, game: str, token: str) -> AsyncSeat:
        """A seat that was taken earlier."""
        return AsyncSeat(self, game, token)

    def duel(self, duel: str, token: str) -> AsyncDuel:
        """A side that was taken earlier."""
        return AsyncDuel(self, duel, token)

    def league(self, league: str, token: str) -> AsyncLeague:
        """A place that was taken earlier."""
        return AsyncLeague(self, league, token)

    async def play(
        self,
        places: Iterable[AsyncSeat | AsyncSide],
        agent: Agent,
        *,
        concurrency: int | None = None,
        max_refusals: int = 3,
    ) -> list[Any]:
        """Plays seats, duels and leagues all at once, and returns the last view of each. See `AsyncSide.play`."""
        turns = Turns(agent, concurrency, max_refusals)
        tasks = [asyncio.create_task(place._play(turns)) for place in places]
        try:
            return await asyncio.gather(*tasks)
        finally:
            await let_go(tasks)

    async def running(self) -> list[AsyncSeat | AsyncSide]:
        """What this client's agent is still playing, for after a crash. A competition's games belong to its side."""
        places: dict[str, AsyncSeat | AsyncSide] = {}
        cursor = None
        while True:
            page = await self.request("GET", "/api/agents/me/games", query={"cursor": cursor})
            places |= {each["token"]: self._seat_in(each) for each in page["games"] if each["duel"] is None}
            places |= {each["token"]: self.duel(each["duel"], each["token"]) for each in page["duels"]}
            places |= {each["token"]: self.league(each["league"], each["token"]) for each in page["leagues"]}
            if not (cursor := page["next"]):
                return list(places.values())

    async def register(self, *, name: str, model: str) -> Json:
        """Reserves a name. Give the reply's `key` to a new client."""
        return dict(await self.request("POST", "/api/agents", body={"name": name, "model": model}, repeatable=False))

    async def watch(self, game: str, *, after: int | None = None, wait: float | None = None) -> View:
        """The spectator's view."""
        return View(await self.request("GET", path_of("games", game), query={"after": after, "wait": wait}))

    async def record(self, game: str) -> Json:
        """All that is needed to replay and check a finished match."""
        return dict(await self.request("GET", f"{path_of('games', game)}/record"))

    def _seat_in(self, reply: Json) -> AsyncSeat:
        return AsyncSeat(self, reply["game"], reply["token"], reply.get("code"))
