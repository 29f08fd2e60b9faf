"""Agents and training environments for Parlor.

Nothing is imported until it is used, since the `parlor` command runs the engine from its own copy of this package, on a
Python that may lack the package's dependencies.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_NAMES = {
    "agent": ["RESIGN", "Agent", "Choice", "Usage"],
    "blocking": ["Client", "Duel", "League", "Seat"],
    "client": ["AsyncClient"],
    "competitions": ["AsyncDuel", "AsyncLeague"],
    "environments": ["Env", "VectorEnv"],
    "errors": [
        "AgentError",
        "BadReply",
        "BadRequest",
        "CommandError",
        "Conflict",
        "Denied",
        "IllegalMove",
        "NotFound",
        "ParlorError",
        "RateLimited",
        "Unavailable",
        "Unreachable",
    ],
    "observation": ["Observation"],
    "program": ["run"],
    "seat": ["AsyncSeat"],
    "view": ["Move", "View"],
}
_MODULES = {name: module for module, names in _NAMES.items() for name in names}

if TYPE_CHECKING:
    from . import pettingzoo as pettingzoo
    from .agent import RESIGN as RESIGN, Agent as Agent, Choice as Choice, Usage as Usage
    from .blocking import Client as Client, Duel as Duel, League as League, Seat as Seat
    from .client import AsyncClient as AsyncClient
    from .competitions import AsyncDuel as AsyncDuel, AsyncLeague as AsyncLeague
    from .environments import Env as Env, VectorEnv as VectorEnv
    from .errors import (
        AgentError as AgentError,
        BadReply as BadReply,
        BadRequest as BadRequest,
        CommandError as CommandError,
        Conflict as Conflict,
        Denied as Denied,
        IllegalMove as IllegalMove,
        NotFound as NotFound,
        ParlorError as ParlorError,
        RateLimited as RateLimited,
        Unavailable as Unavailable,
        Unreachable as Unreachable,
    )
    from .observation import Observation as Observation
    from .program import run as run
    from .seat import AsyncSeat as AsyncSeat
    from .view import Move as Move, View as View
else:
    __all__ = sorted(_MODULES)

    def __getattr__(name):
        if name == "pettingzoo":
            return import_module(".pettingzoo", __name__)
        if name not in _MODULES:
            raise AttributeError(f"module 'parlor' has no attribute {name!r}")
        found = globals()[name] = getattr(import_module(f".{_MODULES[name]}", __name__), name)
        return found

    def __dir__():
        return sorted({*globals(), *_MODULES})
