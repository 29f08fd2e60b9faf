"""TextArena's games. A match is kept pickled, so that each move is tried on a copy."""

import copy
import difflib
import importlib
import inspect
import pickle
import re
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any

import nltk
import textarena

from .adapter import (
    ADAPTER_VERSION,
    MAX_SEATS,
    About,
    Event,
    Game,
    Json,
    Match,
    Refused,
    Stakes,
    Unusable,
    seats_around,
    text_move,
    unsupported,
)
from .chance import Generators, library_seed
from .text_arena_library import REGISTRY, take_messages
from .text_arena_view import Showing, View

# Games whose own text spells out every legal move. The rest have no list of moves, and so no `random` bot.
SPELLED = {
    *("Blackjack", "Crusade", "FifteenPuzzle", "FrozenLake", "Game2048", "GameOfPureStrategy", "HighSociety"),
    *("IteratedMatchingPennies", "IteratedRockPaperScissors", "KuhnPoker", "Othello", "PigDice", "Secretary"),
    *("SimpleTak", "Snake", "Surround", "ThreeCardMonte", "ThreePlayerGOPS", "ThreePlayerTicTacToe", "TicTacToe"),
    "WildTicTacToe",
}
NEEDS_WORDS = {"Hangman", "LetterAuction", "SpellingBee", "WordChains", "WordLadder", "WordSearch"}
NEEDS_TAGGER = {"Codenames", "DontSayIt", "Wordle"}


def _folder_of(name: str) -> str:
    """A game's variants share the folder of its code."""
    return str(REGISTRY[name].entry_point).partition(":")[0].removesuffix(".env").rpartition(".")[2]


def names() -> list[str]:
    """One id for each game."""
    plainest: dict[str, str] = {}
    for name in sorted(REGISTRY, key=len):
        plainest.setdefault(_folder_of(name), name)
    return sorted(plainest.values())


def _find_word_lists(folder: str) -> None:
    try:
        if folder in NEEDS_WORDS | NEEDS_TAGGER:
            nltk.corpus.words.ensure_loaded()
        if folder in NEEDS_TAGGER:
            nltk.pos_tag(["word"])
    except LookupError as error:
        fetch = f"{sys.executable} -m nltk.downloader words averaged_perceptron_tagger_eng"
        raise Unusable(f"It needs NLTK's word lists. Run `{fetch}`.") from error


def load(name: str) -> Game:
    if name not in REGISTRY:
        near = difflib.get_close_matches(name, names())
        guess = f"Did you mean {' or '.join(near)}? " if near else ""
        raise Unusable(f"TextArena has no such game. {guess}`parlor game list textarena` lists them.")
    if reason := unsupported("textarena").get(_folder_of(name)):
        raise Unusable(reason)
    _find_word_lists(_folder_of(name))
    # Now and not in the first match, whose generators it might draw from.
    try:
        importlib.import_module(REGISTRY[name].entry_point.partition(":")[0])
    except SyntaxError as error:
        fix = "Its code needs Python 3.12 or later. Set PARLOR_PYTHON to one."
        raise Unusable(fix if sys.version_info < (3, 12) else f"Its code does not compile: {error}") from error
    return TextArenaGame(name)


def _common_lines(prompts: list[str]) -> str:
    """Without what differs by seat or by deal, which would mislead the reader of another."""
    others = [set(prompt.splitlines()) for prompt in prompts]
    lines = [line if all(line in other for other in others) else "[...]" for line in prompts[0].splitlines()]
    return re.sub(r"(\[\.\.\.\]\s*)+\n", "[...]\n", "\n".join(lines)).strip()


class TextArenaGame(Game):
    def __init__(self, name: str) -> None:
        self.name = name
        self.rules = f"textarena-{version('textarena')}-{ADAPTER_VERSION}"
        plain = re.sub(r"-(raw|train)$", "", name)
        wrappers = REGISTRY[plain].default_wrappers or []
        self.action_wrappers = [it for it in wrappers if issubclass(it, textarena.ActionWrapper)]
        # TextArena's own setting for training says whether a game is played by talking, and needs its old boards.
        trained = REGISTRY.get(f"{plain}-train", REGISTRY[plain]).default_wrappers or []
        shown = {wrapper.__name__ for wrapper in trained}
        self.showing = Showing(
            talk=not any(wrapper.startswith("Game") for wrapper in shown),
            one_board=any("Board" in wrapper or "Catan" in wrapper for wrapper in shown),
        )
        self.is_spelled = _folder_of(name) in SPELLED and REGISTRY[name].kwargs.get("show_valid", True)

    def make(self) -> Any:
        env = textarena.make(self.name, **copy.deepcopy(REGISTRY[self.name].kwargs))
        while isinstance(env, textarena.Wrapper):
            env = env.env
        return env

    def _dealt(self, seats: int, seed: int) -> Any:
        """None if the game does not take that many. Each is a new object, since some games can be reset only once."""
        env = self.make()
        try:
            env.reset(num_players=seats, seed=seed)
        except (AssertionError, ValueError):
            return None
        return env if env.state.num_players == seats else None

    def _prompts(self, env: Any) -> list[str]:
        by_seat, _ = take_messages(env, env.state.num_players)
        return [View(self.showing, seat).after(new).prompt for seat, new in enumerate(by_seat)]

    def about(self) -> About:
        fixed = REGISTRY[self.name].kwargs.get("num_players")
        dealt: dict[int, Any] = {}
        for seats in [fixed] if fixed else [2, 1, *range(3, MAX_SEATS + 1)]:
            if env := self._dealt(seats, 1):
                dealt[seats] = env
                if isinstance(env.state, textarena.SinglePlayerState | textarena.TwoPlayerState):
                    break
        if not dealt:
            raise Unusable(f"It starts with no number of seats up to {MAX_SEATS}.")
        seats = next(iter(dealt))
        least, most = seats_around(seats, set(dealt) - {1})
        samples = [*(dealt[size] for size in range(least, most + 1)), self._dealt(seats, 2)]
        folder = Path(inspect.getfile(type(dealt[seats]))).parent
        code = "".join(file.read_text("utf-8") for file in folder.glob("*.py"))
        return About(
            name=self.name,
            title=self.name,
            rules=self.rules,
            seats=seats,
            least_seats=least,
            most_seats=most,
            moves="spelled" if self.is_spelled else "none",
            chance=bool(re.search(r"random\.\w|from random|import \w*shuffle", code)),
            hidden=seats > 1,
            text=_common_lines([prompt for sample in samples for prompt in self._prompts(sample)]),
        )

    def start(self, seed: str, seats: int) -> Match:
        return TextArenaMatch(self, seed, seats)


class TextArenaMatch(Match):
    stakes = Stakes(-1, 1, 0)

    def __init__(self, game: TextArenaGame, seed: str, seats: int) -> None:
        self._game = game
        self._seats = seats
        self._views = {viewer: View(game.showing, viewer) for viewer in [*range(seats), None]}
        env = game.make()
        env.reset(num_players=seats, seed=library_seed(seed))
        self.teams = isinstance(env.state, textarena.TeamMultiPlayerState)
        self._keep(env, done=False)

    def _keep(self, env: Any, done: bool) -> None:
        by_seat, public = take_messages(env, self._seats)
        self._mover = None if done else int(env.state.current_player_id)
        ending = []
        if done:
            rewards, about = env.close()
            self._payoffs = [float(rewards[seat]) for seat in range(self._seats)]
            if reason := about[0].get("reason"):
                ending = [(textarena.GAME_ID, reason, textarena.ObservationType.GAME_MESSAGE)]
        for viewer, view in self._views.items():
            view.after((public if viewer is None else by_seat[viewer]) + ending)
        self._pickled = pickle.dumps(env)

    def _step(self, env: Any, text: str) -> bool:
        """Says whether the game is over."""
        for wrapper in self._game.action_wrappers:
            env = wrapper(env)
        done, _ = env.step(text)
        return bool(done)

    def movers(self) -> list[int]:
        return [] if self._mover is None else [self._mover]

    def observe(self, viewer: int | None) -> Json:
        return self._views[viewer].observation()

    def legal(self, seat: int) -> list[Json]:
        if not self._game.is_spelled:
            return []
        # Once for all the trials, since it costs more than any of them.
        generators = Generators.current()
        taken = [text_move(text) for text in self._views[seat].named_moves() if self._takes(text)]
        generators.install()
        return taken

    def _takes(self, text: str) -> bool:
        env = pickle.loads(self._pickled)
        try:
            self._step(env, text)
        except Refused:
            return False
        except Exception:
            # If it has only echoed the text, that was no move, such as "[row col]". If it has said more, it took the
            # move and failed by itself, which troubles the match only if that move is played.
            return len(env.state.logs) > 1
        return True

    def play(self, moves: dict[int, Json]) -> list[Event]:
        ((seat, move),) = moves.items()
        env = pickle.loads(self._pickled)
        self._keep(env, self._step(env, move["text"]))
        return [f"Seat {seat} moves."]

    def payoffs(self) -> list[float]:
        return self._payoffs

    def weight(self) -> int:
        return len(self._pickled) + View.MOST_CHARACTERS * len(self._views)
