"""What one seat, or a spectator, has been told in a TextArena match."""

import json
import re
from dataclasses import dataclass

from textarena import GAME_ID, ObservationType

from .adapter import Json
from .text_arena_library import Message

MOST_NAMED_MOVES = 300


@dataclass(frozen=True)
class Showing:
    # Whether seats read each other's moves word for word. TextArena sends them to all even in poker, where a move
    # with its reasoning would show a card, and in games where moves are meant to be sealed.
    talk: bool
    # Whether a board replaces the one before.
    one_board: bool


class View:
    # Of its messages. The oldest go first.
    MOST_CHARACTERS = 30_000

    def __init__(self, showing: Showing, viewer: int | None) -> None:
        self._showing = showing
        self._viewer = viewer
        self.prompt = ""
        self._board = ""
        self._messages: list[str] = []
        self._has_dropped = False
        self._latest: list[str] = []

    def after(self, new: list[Message]) -> "View":
        for sender, message, kind in new:
            # A few games echo a move with the arguments in the wrong order.
            if not isinstance(kind, ObservationType):
                continue
            text, is_move = str(message), kind == ObservationType.PLAYER_ACTION
            if is_move and sender == self._viewer:
                self._latest = []
            if kind == ObservationType.PROMPT and not self.prompt:
                self.prompt = text
            elif kind == ObservationType.GAME_BOARD and self._showing.one_board:
                self._board = text
            elif sender == GAME_ID and not is_move:
                self._messages.append(text)
                self._latest = [*self._latest[-9:], text]
            elif not is_move or self._showing.talk or sender == self._viewer:
                # As a quote, so that no player's words can pass for the game's.
                speaker = "The game" if sender == GAME_ID else f"Player {sender}"
                self._messages.append(f"{speaker}: {json.dumps(text, ensure_ascii=False)}")
        size = sum(map(len, self._messages))
        while size > self.MOST_CHARACTERS and len(self._messages) > 1:
            size -= len(self._messages.pop(0))
            self._has_dropped = True
        return self

    def observation(self) -> Json:
        dropped = ["(Earlier messages are left out.)"] if self._has_dropped else []
        seen: Json = {"prompt": self.prompt} if self.prompt else {}
        return seen | {"messages": dropped + self._messages} | ({"board": self._board} if self._board else {})

    def named_moves(self) -> list[str]:
        """What the game has put in square brackets for this seat, each once however it is spelled."""
        named: dict[str, str] = {}
        for text in re.findall(r"\[[^\[\]\n]{1,40}\]", "\n".join([self._board, *self._latest[::-1], self.prompt])):
            named.setdefault(re.sub(r"\s", "", text).lower(), text)
        return list(named.values())[:MOST_NAMED_MOVES]
