"""OpenSpiel's games. Parlor draws their chance, and shows a seat only the texts that OpenSpiel makes for it."""

import difflib
import re
from functools import cache
from importlib.metadata import version
from typing import Any

import pyspiel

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
    unsupported,
)
from .chance import Chance

Type = pyspiel.GameType

# Its information state is the whole history, with the dealer's hidden card.
LEAKING_INFORMATION_STATE = {"blackjack"}
# Its names for moves mark captures and checks of pieces that the seat cannot see.
LEAKING_NAMES = {"dark_chess"}
TEAMS = {"bridge", "dou_dizhu", "euchre", "social_deduction", "spades", "tiny_bridge_4p"}

# A count, since a time limit would make the bot's strength depend on the machine.
MCTS_SIMULATIONS = 200
# Its random playouts are so slow that the usual count takes seconds.
HIVE_SIMULATIONS = 20


@cache
def _types() -> dict[str, Any]:
    return {kind.short_name: kind for kind in pyspiel.registered_games()}


def names() -> list[str]:
    return sorted(_types())


def load(name: str) -> Game:
    short = name.partition("(")[0]
    if short not in _types():
        near = difflib.get_close_matches(short, names())
        guess = f"Did you mean {' or '.join(near)}? " if near else ""
        raise Unusable(f"OpenSpiel has no such game. {guess}`parlor game list openspiel` lists them.")
    # A wrapper names the game that it wraps.
    reasons = unsupported("openspiel")
    for part in re.findall(r"(?:^|=)\s*(\w+)(?=\(|$)", name):
        if part in reasons:
            raise Unusable(reasons[part])
    if name == short and not _types()[short].default_loadable:
        taken = ", ".join(_types()[short].parameter_specification)
        raise Unusable(f"It needs parameters ({taken}), as in openspiel:{short}(NAME=VALUE).")
    try:
        game = OpenSpielGame(name)
    except (pyspiel.SpielError, ValueError, IndexError) as error:
        raise Unusable(f"OpenSpiel says: {str(error)[:500]}") from error
    kind = game.own.get_type()
    # For a game that is newer than the list.
    if kind.chance_mode == Type.ChanceMode.SAMPLED_STOCHASTIC:
        raise Unusable(reasons["tarok"])
    if kind.dynamics == Type.Dynamics.MEAN_FIELD:
        raise Unusable(reasons["mfg_garnet"])
    if not (kind.provides_observation_string or kind.provides_information_state_string):
        raise Unusable("It has no text for a seat to see.")
    if game.own.num_players() > MAX_SEATS:
        raise Unusable(f"A table has at most {MAX_SEATS} seats.")
    return game


def _public_observer(game: Any) -> Any:
    """None unless the game can say what is public."""
    for recall in (True, False):
        wanted = pyspiel.IIGObservationType(True, recall, pyspiel.PrivateInfoType.NONE)
        try:
            if observer := game.make_observer(wanted, {}):
                observation = pyspiel._Observation(game, observer)
                if observation.has_string():
                    return observation
        except (pyspiel.SpielError, RuntimeError):
            continue
    return None


class OpenSpielGame(Game):
    shares_generators = False

    def __init__(self, name: str) -> None:
        self.name = name
        self.own = pyspiel.load_game(name)
        self.rules = f"open_spiel-{version('open_spiel')}-{ADAPTER_VERSION}"
        kind = self.own.get_type()
        self.parts = set(re.findall(r"\w+", name))
        self.cooperative = kind.utility == Type.Utility.IDENTICAL and self.own.num_players() > 1
        self.is_open = kind.information == Type.Information.PERFECT_INFORMATION
        self.is_hidden = kind.information == Type.Information.IMPERFECT_INFORMATION
        self.has_observation = kind.provides_observation_string
        self.has_information = kind.provides_information_state_string and not self.parts & LEAKING_INFORMATION_STATE
        self._sized = {self.own.num_players(): self.own}
        self._public: dict[int, Any] = {}

    def sized(self, seats: int) -> Any:
        if seats not in self._sized:
            given = pyspiel.game_parameters_from_string(self.name)
            self._sized[seats] = pyspiel.load_game(given.pop("name"), given | {"players": seats})
        return self._sized[seats]

    def public(self, seats: int) -> Any:
        if seats not in self._public:
            self._public[seats] = _public_observer(self.sized(seats))
        return self._public[seats]

    def _fits(self, seats: int) -> bool:
        try:
            return self.sized(seats).num_players() == seats and bool(self.start("trial", seats).movers())
        except (pyspiel.SpielError, ValueError, IndexError):
            return False

    def about(self) -> About:
        kind, seats = self.own.get_type(), self.own.num_players()
        varies = "players" in kind.parameter_specification and "players" not in self.parts and seats > 1
        sizes = range(max(2, kind.min_num_players), min(MAX_SEATS, kind.max_num_players) + 1) if varies else ()
        least, most = seats_around(seats, {size for size in sizes if self._fits(size)})
        searchable = (
            self.is_open
            and kind.dynamics == Type.Dynamics.SEQUENTIAL
            and kind.reward_model == Type.RewardModel.TERMINAL
            and seats > 1
        )
        is_won_or_lost = kind.utility == Type.Utility.ZERO_SUM and self.own.max_utility() == 1
        return About(
            name=self.name,
            title=kind.long_name,
            rules=self.rules,
            seats=seats,
            least_seats=least,
            most_seats=most,
            moves="actions",
            chance=kind.chance_mode != Type.ChanceMode.DETERMINISTIC,
            hidden=self.is_hidden,
            size_matters=not is_won_or_lost and seats > 1,
            cooperative=self.cooperative,
            bots=["mcts"] if searchable else [],
        )

    def start(self, seed: str, seats: int) -> Match:
        return OpenSpielMatch(self, seed, seats)


class OpenSpielMatch(Match):
    def __init__(self, game: OpenSpielGame, seed: str, seats: int) -> None:
        self._game = game
        self._seats = seats
        self._own = own = game.sized(seats)
        self._state = own.new_initial_state()
        self._chance = Chance(seed)
        self._legal: dict[int, list[Json]] = {}
        self.teams = bool(game.parts & TEAMS)
        is_constant = own.get_type().utility in (Type.Utility.ZERO_SUM, Type.Utility.CONSTANT_SUM)
        self.stakes = Stakes(own.min_utility(), own.max_utility(), own.utility_sum() if is_constant else None)
        self._draw()

    def _draw(self) -> list[Event]:
        state = self._state
        events: list[Event] = []
        while state.is_chance_node():
            actions, weights = zip(*state.chance_outcomes(), strict=True)
            (action,) = self._chance.choices(actions, weights)
            if self._game.is_open:
                events.append(f"Chance: {state.action_to_string(pyspiel.PlayerId.CHANCE, action)}")
            state.apply_action(action)
        return events

    def movers(self) -> list[int]:
        state = self._state
        if state.is_terminal():
            return []
        if state.is_simultaneous_node():
            return [seat for seat in range(self._seats) if state.legal_actions(seat)]
        return [state.current_player()]

    def observe(self, viewer: int | None) -> Json:
        game, state = self._game, self._state
        if viewer is None and not game.is_open:
            public = game.public(self._seats)
            return {"observation": public.string_from(state, 0)} if public else {}
        seen = {}
        if game.has_observation:
            seen["observation"] = state.observation_string(viewer or 0)
        if game.has_information and (viewer is not None or not seen):
            information = state.information_state_string(viewer or 0)
            if information != seen.get("observation"):
                seen["informationState"] = information
        return seen

    def legal(self, seat: int) -> list[Json]:
        if seat not in self._legal:
            actions = self._state.legal_actions(seat)
            named = zip(actions, self._names(seat, actions), strict=True)
            self._legal[seat] = [{"type": "action", "name": name, "id": action} for action, name in named]
        return self._legal[seat]

    def _names(self, seat: int, actions: list[int]) -> list[str]:
        state = self._state
        if not self._game.parts & LEAKING_NAMES:
            return [state.action_to_string(seat, action) for action in actions]
        # From and to squares, for which only the seat's own pieces are read.
        board = pyspiel.load_game("chess").new_initial_state(str(state)).board()
        return [pyspiel.chess.action_to_move(action, board).to_lan() for action in actions]

    def resolve(self, seat: int, move: Json) -> Json:
        given = {field: move[field] for field in ("name", "id") if field in move}
        fitting = [listed for listed in self.legal(seat) if given.items() <= listed.items()]
        if len(fitting) > 1:
            raise Refused(f"Several moves have that name. Add an `id`: {', '.join(str(it['id']) for it in fitting)}.")
        if not fitting:
            said = " and ".join(f"the {field} {value!r:.80}" for field, value in given.items())
            raise Refused(f"No legal move has {said}.")
        return fitting[0]

    def play(self, moves: dict[int, Json]) -> list[Event]:
        state = self._state
        events: list[Event] = []
        for seat, move in moves.items():
            line = f"Seat {seat} plays {move['name']}."
            if not self._game.is_hidden:
                events.append(line)
            else:
                events += [f"Seat {seat} moves.", {"text": line, "to": [seat]}]
        if state.is_simultaneous_node():
            idle = {"id": pyspiel.INVALID_ACTION}
            state.apply_actions([moves.get(seat, idle)["id"] for seat in range(self._seats)])
        else:
            state.apply_action(next(iter(moves.values()))["id"])
        self._legal = {}
        return events + self._draw()

    def payoffs(self) -> list[float]:
        return list(self._state.returns())

    def banked(self) -> float | None:
        return self.payoffs()[0] if self._own.min_utility() >= 0 else None

    def choose(self, seed: int) -> Json:
        simulations = HIVE_SIMULATIONS if "hive" in self._game.parts else MCTS_SIMULATIONS
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        exploration = self._own.max_utility() - self._own.min_utility()
        bot = pyspiel.MCTSBot(self._own, evaluator, exploration, simulations, 100, True, seed, False)
        return self.resolve(self._state.current_player(), {"id": bot.step(self._state.clone())})
