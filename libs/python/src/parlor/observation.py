"""What an environment shows of a position."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from .view import Move, View

_KEYS = ("seat", "view", "legal", "prompt")
_decode = json.JSONDecoder().raw_decode


class Shared(NamedTuple):
    """What every observation of one environment has, and so is sent only once."""

    view: str
    rules: str
    system: str | None


class Observation(Mapping[str, Any]):
    """Has `seat`, `view`, `legal` and `prompt`, as keys and as attributes. Each is parsed when it is first read."""

    __slots__ = ("_legal", "_prompt", "_shared", "_view", "seat")

    def __init__(self, shared: Shared, seat: int, legal: bytes, view: bytes, prompt: bytes) -> None:
        self.seat = seat
        self._shared = shared
        self._legal: bytes | list[Move] = legal
        self._view: bytes | View = view
        self._prompt: bytes | list[dict[str, str]] | None = prompt

    @property
    def legal(self) -> list[Move]:
        if isinstance(self._legal, bytes):
            self._legal = _decode(self._legal.decode())[0]
        return self._legal

    @property
    def view(self) -> View:
        """As an agent gets it at an arena."""
        if isinstance(self._view, bytes):
            # The shared fields are parsed each time too, so that no two views share an object.
            view = View(_decode(f"{self._shared.view[:-1]},{self._view[1:].decode()}")[0], legal=self.legal)
            view.rules_text = self._shared.rules
            self._view = view
        return self._view

    @property
    def prompt(self) -> list[dict[str, str]] | None:
        """The messages that a league would send a model. None without `prompts`, or if the seat is not to move."""
        if isinstance(self._prompt, bytes):
            messages, system = json.loads(self._prompt), self._shared.system
            self._prompt = [{"role": "system", "content": system}, *messages] if messages and system else messages
        return self._prompt

    def __getitem__(self, key: str) -> Any:
        if key not in _KEYS:
            raise KeyError(f"An observation has {', '.join(_KEYS)}, and no {key!r}. A game's own fields are in view.")
        return getattr(self, key)

    def __iter__(self) -> Iterator[str]:
        return iter(_KEYS)

    def __len__(self) -> int:
        return len(_KEYS)

    def __repr__(self) -> str:
        return repr(dict(self))
