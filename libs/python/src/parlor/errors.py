"""Everything that the package raises for trouble with an arena, the command or an agent."""

from .view import View
from .wire import Json


class ParlorError(Exception):
    """Its message says what was wrong, and what to do instead."""

    def __init__(
        self, message: str, *, status: int | None = None, reply: Json | None = None, retry_after: float | None = None
    ) -> None:
        super().__init__(message)
        self.status = status
        """The HTTP status, if a reply came."""
        self.reply = reply or {}
        self.retry_after = retry_after
        """How many seconds the arena asked the caller to wait."""

    @property
    def code(self) -> str | None:
        """The arena's own word, such as `stale-version`."""
        return self.reply.get("error")

    @property
    def view(self) -> View | None:
        """The seat's current view, when its move or resignation was refused."""
        return View(self.reply["view"]) if "view" in self.reply else None


class BadRequest(ParlorError, ValueError):
    """Something that was asked for is wrong, or too large."""


class IllegalMove(ParlorError):
    """The rules do not take the move."""


class Denied(ParlorError):
    """A key, token or code is wrong, or does not allow this."""


class NotFound(ParlorError):
    """There is no such game, duel or league."""


class Conflict(ParlorError):
    """It cannot be done as things stand: the game is full or over, it is another's turn, or the name is taken."""


class RateLimited(ParlorError):
    """The retries ran out while the arena still asked for a wait."""


class Unavailable(ParlorError):
    """The arena, or a game's own code, failed. It is nobody's loss."""


class Unreachable(ParlorError):
    """No arena answered."""


class BadReply(ParlorError):
    """Something answered that is no arena, such as a proxy."""


class CommandError(ParlorError):
    """The `parlor` command was not found, or has ended."""


class AgentError(ParlorError, TypeError):
    """What was given is no agent, or it returned no move."""


_BY_STATUS: dict[int, type[ParlorError]] = {
    401: Denied,
    403: Denied,
    404: NotFound,
    409: Conflict,
    429: RateLimited,
}


def refusal_of(reply: Json, status: int, retry_after: float | None = None) -> ParlorError:
    if reply["error"] == "illegal-move":
        kind: type[ParlorError] = IllegalMove
    else:
        kind = _BY_STATUS.get(status, Unavailable if status >= 500 else BadRequest)
    return kind(reply["message"], status=status, reply=reply, retry_after=retry_after)
