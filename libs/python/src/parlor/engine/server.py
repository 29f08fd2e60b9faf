"""Answers the command's requests, which are lines of JSON, in order."""

import importlib
import json
import math
import os
import signal
import sys
import time
import traceback
from collections import OrderedDict
from dataclasses import asdict
from typing import Any, BinaryIO

from .adapter import Game, Json, Refused, Unusable
from .chance import Generators
from .table import Table

ADAPTERS = {"openspiel": "open_spiel_game", "textarena": "text_arena_game", "file": "file_game"}

# Tables are only a cache, and the command rebuilds one that has gone.
CACHE_BYTES = 256_000_000
TABLE_BYTES = 64_000
# A replay answers after this much, so that other matches get their turn.
BATCH_SECONDS = 0.1
BATCH_CHARACTERS = 1_000_000
MOST_CHARACTERS = 4_000_000
NETWORK_EVENTS = {"socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"}

_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


class Server:
    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._games: dict[tuple[str, str], Game] = {}
        self._tables: OrderedDict[int, tuple[Table, int]] = OrderedDict()
        self._bytes = 0

    def answer(self, request: Json) -> str:
        try:
            text: str = getattr(self, f"_{request['op']}")(request)
            if len(text) > MOST_CHARACTERS:
                raise ValueError(f"The position has {len(text)} characters of JSON, which is too many.")
        except Unusable as error:
            return _encode({"fault": "missing", "detail": str(error)})
        except BaseException as error:
            self.close(request.get("table", -1))
            detail = _authors_view(error)
            if "table" in request:
                # A private arena keeps no log, and the game's author would otherwise never see it.
                print(detail, file=sys.stderr)
            return _encode({"fault": "raised", "detail": detail})
        return text

    def close(self, table: int) -> None:
        self._bytes -= self._tables.pop(table, (None, 0))[1]

    def _adapter(self) -> Any:
        try:
            return importlib.import_module(f"{__package__}.{ADAPTERS[self._kind]}")
        except ImportError as error:
            package = "open_spiel" if self._kind == "openspiel" else self._kind
            raise Unusable(
                f"{sys.executable} cannot import {package} ({error}). Run `{sys.executable} -m pip install {package}`, "
                "or set PARLOR_PYTHON to a Python that has it."
            ) from error

    def _load(self, name: str) -> Game:
        adapter = self._adapter()
        Generators.seed("loading")
        game: Game = adapter.load(name)
        self._games[name, game.rules] = game
        return game

    def _describe(self, request: Json) -> str:
        return _encode(asdict(self._load(request["name"]).about()))

    def _names(self, _request: Json) -> str:
        return _encode({"names": self._adapter().names()})

    def _open(self, request: Json) -> str:
        name, rules = request["name"], request["rules"]
        game = self._games.get((name, rules)) or self._load(name)
        if game.rules != rules:
            raise Unusable(f"{name} has changed from {rules} to {game.rules} since it was loaded. Restart Parlor.")
        table = Table(game, request["seed"], request["seats"])
        size = TABLE_BYTES + table.match.weight()
        self._tables[request["table"]] = table, size
        self._bytes += size
        while self._bytes > CACHE_BYTES and len(self._tables) > 1:
            self.close(next(iter(self._tables)))
        return _encode({"position": table.position})

    def _table(self, request: Json) -> Table | None:
        if request["table"] not in self._tables:
            return None
        self._tables.move_to_end(request["table"])
        return self._tables[request["table"]][0]

    def _steps(self, request: Json) -> str:
        table = self._table(request)
        if table is None:
            return "null"
        made: list[str] = []
        size, refusal, until = 0, None, time.monotonic() + BATCH_SECONDS
        for step in request["steps"]:
            try:
                position, move = table.step(step["seat"], step["move"])
            except Refused as refused:
                refusal = str(refused)
                break
            made.append(_encode({"position": position, "move": move}))
            size += len(made[-1])
            if size > BATCH_CHARACTERS or time.monotonic() > until:
                break
        return f'{{"made":[{",".join(made)}],"refusal":{_encode(refusal)}}}'

    def _choose(self, request: Json) -> str:
        table = self._table(request)
        return _encode(table and {"move": table.match.choose(int(request["seed"]))})


def _authors_view(error: BaseException) -> str:
    """A traceback without the engine's own lines."""
    ours = os.path.dirname(__file__)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    return "".join(traceback.format_list(frames[-8:]) + traceback.format_exception_only(error))[-4000:].rstrip()


def _take_pipes(quiet: bool) -> tuple[BinaryIO, BinaryIO]:
    """Moves the protocol off descriptors 0 and 1, where C++ prints too. The caller closes what it gives."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    if quiet:
        os.dup2(nowhere, 2)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return pipes


def _forbid_network(event: str, _arguments: tuple[Any, ...]) -> None:
    if event in NETWORK_EVENTS:
        raise PermissionError("A game may not use the network: its matches must replay from the seed and the moves.")


def serve(kind: str) -> None:
    # An author wants to see a game's prints, but a library's are noise that may show the deal.
    requests, answers = _take_pipes(quiet=kind != "file")
    # Ctrl-C is the command's to handle. This process ends when its input does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.addaudithook(_forbid_network)
    # The alarm ends a hung call even if the command, which would do so sooner, has been killed.
    alarm = getattr(signal, "alarm", lambda _seconds: 0)
    server = Server(kind)
    # What Python printed as it started comes before this.
    answers.write(b"\nparlor.engine\n")
    answers.flush()
    for line in requests:
        request = json.loads(line)
        if request["op"] == "close":
            server.close(request["table"])
            continue
        alarm(2 * math.ceil(request["seconds"]) + 5)
        answer = server.answer(request)
        alarm(0)
        answers.write(f"{answer}\n".encode())
        answers.flush()
