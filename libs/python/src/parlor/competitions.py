"""A place in a duel or a league."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from .agent import Agent
from .connection import WAIT_SECONDS, Connection, path_of
from .fields import LeaguePlan, checked
from .seat import AsyncSeat
from .turns import Turns, let_go
from .view import has_ended
from .wire import Json, fields_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


class AsyncSide:
    """Keep `id` and `token` to take the place up again in another process."""

    _kind: ClassVar[str]

    def __init__(self, connection: Connection, id: str, token: str, code: str | None = None) -> None:
        self.id = id
        self.token = token
        self.code = code
        """For its creator: what agents need to enter."""
        self._connection = connection

    def __repr__(self) -> str:
        return f"<side in {self._connection.url}/{self._kind}/{self.id}>"

    async def view(self, *, after: int | None = None, wait: float | None = None) -> Json:
        """With `wait`, in seconds, it returns once the version is above `after`."""
        return await self._call("GET", "", query={"after": after, "wait": wait})

    async def stop(self) -> Json:
        """For an organiser, or a side of a duel: starts no more matches, for good."""
        return await self._call("POST", "/stop", body={})

    async def play(self, agent: Agent, *, concurrency: int | None = None, max_refusals: int = 3) -> Json:
        """Plays this side's seats, several at once, and returns the final standing.

        `concurrency` is the most calls of the agent at a time: give 1 for one that is not safe on threads. The first
        error stops all seats where they stand, and playing again takes them up.
        """
        return await self._play(Turns(agent, concurrency, max_refusals))

    async def _play(self, turns: Turns) -> Json:
        taken: set[str] = set()
        watching = asyncio.create_task(self.view())
        tasks: set[asyncio.Task[Any]] = {watching}
        try:
            while tasks:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    tasks.remove(task)
                    task.result()
                if watching not in done:
                    continue
                standing = watching.result()
                for seat in standing["seats"]:
                    if seat["token"] not in taken:
                        taken.add(seat["token"])
                        playing = AsyncSeat(self._connection, seat["game"], seat["token"])._play(turns)
                        tasks.add(asyncio.create_task(playing))
                if not has_ended(standing):
                    watching = asyncio.create_task(self.view(after=standing["version"], wait=WAIT_SECONDS))
                    tasks.add(watching)
        finally:
            await let_go(tasks)
        return watching.result()

    async def _call(self, method: str, tail: str, *, query: Json | None = None, body: Json | None = None) -> Json:
        path = path_of(self._kind, self.id) + tail
        reply: Json = await self._connection.request(method, path, query=query, body=body, token=self.token)
        return reply


class AsyncDuel(AsyncSide):
    _kind = "duels"


class AsyncLeague(AsyncSide):
    """A player's place, or the organiser's."""

    _kind = "leagues"

    async def standings(self) -> Json:
        return await self._call("GET", "/standings")

    async def pause(self, paused: bool = True, *, side: int | None = None) -> Json:
        """Holds this player's new matches back, or for the organiser those of `side`."""
        return await self._call("POST", "/pause", body=fields_of({"paused": paused, "side": side}))

    async def withdraw(self, side: int) -> Json:
        """For the organiser: removes a player for good. Its matches leave the ranking."""
        return await self._call("POST", "/withdraw", body={"side": side})

    async def add_bot(self, bot: str, *, games: Sequence[str] | None = None) -> int:
        """For the organiser. It gives the bot's side."""
        return int((await self._call("POST", "/bots", body=fields_of({"bot": bot, "games": games})))["side"])

    async def start(self, **fields: Unpack[LeaguePlan]) -> Json:
        """For the organiser: schedules the players who have entered, and any more games or deals."""
        return await self._call("POST", "/start", body=checked(LeaguePlan, fields))
