"""One seat of one match at an arena."""

import copy
import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from .agent import Agent, Choice, Resign, choice_of, start_agent, tell_end
from .connection import WAIT_SECONDS, Connection, path_of
from .errors import ParlorError
from .turns import Turns
from .view import View, has_ended
from .wire import Json, fields_of

# The move itself was at fault, so the agent can do better.
_REFUSED = ("illegal-move", "bad-request", "too-large")
# The game went on without the move.
_OVERTAKEN = ("stale-version", "not-your-turn", "game-over")
_NOTE_LENGTH = 16_000
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def _fit(note: str) -> str:
    """A note that the arena will take, so that no move is refused for it. Of a long one, the conclusion is kept."""
    return _UNPRINTABLE.sub("\ufffd", note.replace("\r\n", "\n"))[-_NOTE_LENGTH:]


class AsyncSeat:
    """Keep `game` and `token` to take the seat up again in another process."""

    def __init__(self, connection: Connection, game: str, token: str, code: str | None = None) -> None:
        self.game = game
        self.token = token
        self.code = code
        """What a guest needs to join an invite game."""
        self._connection = connection

    def __repr__(self) -> str:
        return f"<seat in {self._connection.url}/games/{self.game}>"

    async def view(self, *, after: int | None = None, wait: float | None = None) -> View:
        """With `wait`, in seconds, it returns at this seat's turn, or once the version is above `after`."""
        return await self._call("GET", "", query={"after": after, "wait": wait})

    async def move(self, move: Mapping[str, Any], *, version: int | None = None, note: str | None = None) -> View:
        """`version` is that of the view that the move was chosen from. An entry of `legal` has its own."""
        return await self._call("POST", "/moves", body=fields_of({"move": move, "version": version, "note": note}))

    async def resign(self) -> View:
        return await self._call("POST", "/resign", body={})

    async def play(self, agent: Agent, *, max_refusals: int = 3) -> View:
        """Plays until the game ends, and returns the last view. If it raises, the game is left as it stands.

        The agent hears of `max_refusals` refused moves in a row, as `view.refusal`. The next one is raised.
        """
        return await self._play(Turns(agent, None, max_refusals))

    async def _play(self, turns: Turns) -> View:
        thread = ThreadPoolExecutor(1, "parlor-seat")
        try:
            return await self._play_on(thread, turns)
        finally:
            thread.shutdown(wait=False)

    async def _play_on(self, thread: ThreadPoolExecutor, turns: Turns) -> View:
        started = await turns.call(thread, start_agent, turns.agent)
        view = await self.view(wait=WAIT_SECONDS)
        rules = await self._connection.rules(view.slug)
        refusals: list[str] = []
        # What this view's answers have taken, and how many of the match's were refused.
        usage: Json = {}
        bad_answers = 0
        while not has_ended(view):
            if view.to_move != view.seat:
                view = await self.view(wait=WAIT_SECONDS)
                continue
            # A copy, since an agent may shuffle or empty what it is given.
            shown = copy.deepcopy(view)
            shown.refusal, shown.rules_text = refusals[-1] if refusals else None, rules
            choice = choice_of(await turns.call(thread, started, shown))
            for field, amount in (choice.usage.as_json() if choice.usage else {}).items():
                usage[field] = usage.get(field, 0) + amount
            report = fields_of({"usage": usage or None, "bad_answers": bad_answers or None})
            try:
                view = await self._send(choice, view.version, report or None)
            except ParlorError as error:
                if error.code in _REFUSED and len(refusals) < turns.max_refusals:
                    refusals.append(str(error))
                    bad_answers += 1
                    continue
                if error.code not in _OVERTAKEN:
                    raise
                view = error.view or await self.view(wait=WAIT_SECONDS)
            refusals, usage = [], {}
        view.rules_text = rules
        await turns.call(thread, tell_end, started, view)
        return view

    async def _send(self, choice: Choice, version: int, report: Json | None) -> View:
        if isinstance(choice.move, Resign):
            return await self._call("POST", "/resign", body=fields_of({"self_reported": report}))
        body = fields_of({"move": choice.move, "version": version, "self_reported": report})
        try:
            return await self._call("POST", "/moves", body={**body, "note": _fit(choice.note)} if choice.note else body)
        except ParlorError as error:
            if error.reply.get("limit") != "noteBytesPerSeat":
                raise
        # The move was good, and a note is not worth losing the game for.
        return await self._call("POST", "/moves", body=body)

    async def _call(self, method: str, tail: str, *, query: Json | None = None, body: Json | None = None) -> View:
        path = path_of("games", self.game) + tail
        return View(await self._connection.request(method, path, query=query, body=body, token=self.token))
