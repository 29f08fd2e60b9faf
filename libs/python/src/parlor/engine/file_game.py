"""A user's own game: a class with mutable state, in one file. docs/outside-games.md describes it."""

import hashlib
import inspect
import json
import math
import sys
import tokenize
import types
from pathlib import Path
from typing import Any

from .adapter import ADAPTER_VERSION, MAX_SEATS, About, Event, Game, Json, Match, Refused, Stakes, Unusable, text_move
from .chance import Chance

METHODS = {
    "__init__": ("seats", "random"),
    "to_move": (),
    "legal": ("seat",),
    "play": ("seat", "move"),
    "observe": ("seat",),
    "payoffs": (),
}
SAMPLE = "`parlor game new NAME --python` writes a whole game to start from."


def load(name: str) -> Game:
    path = Path(name)
    try:
        # As Python reads a file, so that the hash is the same whatever the line endings.
        with tokenize.open(path) as file:
            source = file.read()
        code = compile(source, name, "exec", dont_inherit=True)
    except OSError as error:
        raise Unusable(f"It cannot be read: {error.strerror}. Check the path.") from error
    except SyntaxError as error:
        if error.lineno is None:
            raise Unusable(f"It is not Python in UTF-8 ({error.msg}). Save it as UTF-8.") from error
        raise Unusable(f"Line {error.lineno} is not Python: {error.msg}.\n{(error.text or '').rstrip()}") from error
    except ValueError as error:
        raise Unusable(f"It is not Python in UTF-8 ({error}). Save it as UTF-8.") from error
    digest = hashlib.sha256(source.encode()).hexdigest()[:12]
    module = types.ModuleType(f"parlor_game_{digest}")
    module.__file__ = name
    sys.modules[module.__name__] = module
    # Last, so that a game called random.py or chess.py hides no library.
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    exec(code, vars(module))
    return FileGame(path, _class_in(module), f"py-{digest}-{ADAPTER_VERSION}")


def _class_in(module: types.ModuleType) -> Any:
    own = [it for it in vars(module).values() if inspect.isclass(it) and it.__module__ == module.__name__]
    likely = [it for it in own if hasattr(it, "play") or hasattr(it, "to_move")] or own
    leaves = {it for it in likely if not any(other is not it and issubclass(other, it) for other in likely)}
    if not leaves:
        raise Unusable(f"It defines no class. {SAMPLE}")
    named = [it for it in leaves if it.__name__ == "Game"]
    if len(leaves) > 1 and not named:
        found = ", ".join(sorted(it.__name__ for it in leaves))
        raise Unusable(f"It has several classes that could be the game ({found}). Call that one Game.")
    game = (named or list(leaves))[0]
    for name, arguments in METHODS.items():
        wanted = f"{name}({', '.join(['self', *arguments])})"
        if not inspect.isfunction(getattr(game, name, None)):
            raise Unusable(f"Its class {game.__name__} needs the method {wanted}. {SAMPLE}")
        try:
            inspect.signature(getattr(game, name)).bind("self", *arguments)
        except TypeError as error:
            raise Unusable(f"{game.__name__}.{name} must be callable as {wanted}: {error}.") from error
    return game


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and math.isfinite(value)


def _demand(holds: bool, what: str, wanted: str, value: object) -> None:
    if not holds:
        raise TypeError(f"{what} must be {wanted}, not {value!r:.200}.")


class FileGame(Game):
    def __init__(self, path: Path, own: Any, rules: str) -> None:
        self.path = path
        self.own = own
        self.rules = rules
        self.cooperative = bool(getattr(own, "cooperative", False))
        self.has_open_moves = hasattr(own, "refuse")
        self.stakes = None
        if (bounds := getattr(own, "payoff_range", None)) is not None:
            fits = isinstance(bounds, tuple | list) and len(bounds) == 2 and all(map(_is_number, bounds))
            _demand(fits and bounds[0] < bounds[1], "payoff_range", "(worst, best)", bounds)
            self.stakes = Stakes(bounds[0], bounds[1], 0 if bounds[0] == -bounds[1] else None)

    def about(self) -> About:
        own = self.own
        seats = getattr(own, "seats", 2)
        sizes = list(seats) if isinstance(seats, range) and seats.step == 1 else [seats]
        fits = bool(sizes) and all(type(size) is int and 1 <= size <= MAX_SEATS for size in sizes)
        _demand(fits, "seats", f"a number from 1 to {MAX_SEATS}, or a range of them", seats)
        return About(
            name=self.path.stem,
            title=str(getattr(own, "name", "")),
            rules=self.rules,
            seats=sizes[0],
            least_seats=sizes[0],
            most_seats=sizes[-1],
            moves="examples" if self.has_open_moves else "listed",
            chance=bool(getattr(own, "chance", True)),
            hidden=bool(getattr(own, "hidden", True)),
            text=inspect.cleandoc(own.__doc__ or ""),
            forfeits=self.stakes is not None,
            size_matters=self.stakes is not None,
            cooperative=self.cooperative,
        )

    def start(self, seed: str, seats: int) -> Match:
        return FileMatch(self, seed, seats)


class FileMatch(Match):
    def __init__(self, game: FileGame, seed: str, seats: int) -> None:
        self._game = game
        self._seats = seats
        self._own = game.own(seats, Chance(seed))
        self._legal: dict[int, list[Json]] = {}
        self.stakes = game.stakes

    def movers(self) -> list[int]:
        given = self._own.to_move()
        movers = [] if given is None else list(given) if isinstance(given, list | tuple | set) else [given]
        fits = all(type(seat) is int and 0 <= seat < self._seats for seat in movers)
        _demand(fits, "to_move()", f"a seat from 0 to {self._seats - 1}, a list of seats, or None", given)
        return sorted(set(movers))

    def observe(self, viewer: int | None) -> Json:
        seen = self._own.observe(viewer)
        _demand(isinstance(seen, str | dict), f"observe({viewer})", "a string or a dict", seen)
        if isinstance(seen, str):
            return {"text": seen}
        try:
            # A copy, since the game may go on to change what it gave.
            copy: Json = json.loads(json.dumps(seen, allow_nan=False))
        except (TypeError, ValueError) as error:
            raise TypeError(f"observe({viewer}) must give only what JSON can hold: {error}.") from None
        return copy

    def legal(self, seat: int) -> list[Json]:
        moves = list(self._own.legal(seat) or [])
        fits = bool(moves) and all(isinstance(move, str) and move for move in moves)
        _demand(fits, f"legal({seat})", "one or more strings on that seat's move", moves)
        self._legal[seat] = [text_move(move) for move in dict.fromkeys(moves)]
        return self._legal[seat]

    def resolve(self, seat: int, move: Json) -> Json:
        if move in self._legal[seat]:
            return move
        if not self._game.has_open_moves:
            raise Refused(f"{move['text']!r:.80} is not a legal move.")
        if reason := self._own.refuse(seat, move["text"]):
            raise Refused(str(reason))
        return move

    def play(self, moves: dict[int, Json]) -> list[Event]:
        events: list[Event] = []
        for seat, move in moves.items():
            given = self._own.play(seat, move["text"])
            lines = [given] if isinstance(given, str) else [] if given is None else given
            fits = isinstance(lines, list) and all(isinstance(line, str) for line in lines)
            _demand(fits, "What play() returns", "a line for the log, a list of lines, or None", given)
            events += lines
        return events

    def banked(self) -> float | None:
        score = self._own.score() if hasattr(self._own, "score") else None
        _demand(score is None or _is_number(score), "score()", "a number", score)
        return score

    def payoffs(self) -> list[float]:
        payoffs = self._own.payoffs()
        fits = isinstance(payoffs, list | tuple) and len(payoffs) == self._seats and all(map(_is_number, payoffs))
        _demand(fits, "payoffs()", f"a list of {self._seats} numbers", payoffs)
        if stakes := self.stakes:
            _demand(
                stakes.worst <= min(payoffs) <= max(payoffs) <= stakes.best, "payoffs()", "in payoff_range", payoffs
            )
        return [float(payoff) for payoff in payoffs]
