"""The tables of one `parlor env`, which every kind of environment steps."""

import itertools
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, SupportsIndex, TypeAlias, TypedDict

from .agent import RESIGN, Agent, Choice, ChooseMove, Resign, check_agent, choice_of, start_agent
from .errors import BadRequest, IllegalMove
from .fields import Assist, checked
from .loop import settled
from .observation import Observation, Shared
from .process import Processes
from .wire import Json, fields_of, to_json

Action: TypeAlias = Mapping[str, Any] | SupportsIndex | str | Choice | Resign
"""A move, its place in `legal`, a model's reply, or whatever an agent returns."""


class GameSettings(TypedDict, total=False):
    seats: int
    options: Mapping[str, Any]
    assist: Assist
    max_moves: int
    prompts: bool
    fields: Sequence[str]
    """The only ones that views need of the game's own fields and `log`. Fewer are quicker."""
    player: Mapping[str, Any]
    """How a league would ask the model: prompt, template, plans, history, attempts and so on."""


class Settings(GameSettings, total=False):
    opponent: str | Sequence[str] | Agent | None
    seat: int | Literal["rotate"]


class Steps(NamedTuple):
    """Each is by table."""

    observations: list[Observation]
    rewards: list[float]
    terminated: list[bool]
    truncated: list[bool]
    infos: list[Json]


def _sendable(action: Action) -> object:
    move = action.move if isinstance(action, Choice) else action
    if move is None:
        raise BadRequest("An action is None. Give a move, its place in `legal`, a reply as text, or parlor.RESIGN.")
    return {"resign": True} if move is RESIGN else move


class Batch:
    def __init__(self, game: str, tables: int, processes: int, autoreset: bool, settings: Settings) -> None:
        opponent = settings.get("opponent", "bot")
        self._agent: Agent | None = None
        self._started: dict[tuple[int, int], ChooseMove] = {}
        self._open = {"type": "open", "game": game, "autoreset": autoreset}
        self._open |= checked(Settings, settings) | {"player": fields_of(settings.get("player") or {})}
        if opponent is None:
            if settings.get("seat") is not None:
                raise BadRequest("With opponent=None you play every seat, so leave out `seat`.")
            self._open |= {"seat": None, "opponent": None}
        elif not isinstance(opponent, Sequence):
            check_agent(opponent)
            self._agent, self._open["opponent"] = opponent, None
        self._autoreset, self._tables, self._count = autoreset, tables, processes
        self._shown: list[Observation] = []
        self._start()

    def _start(self) -> None:
        self._processes = Processes(self._open, self._tables, self._count)
        self.about = self._processes.about
        self._shared = Shared(to_json(self.about["view"]), self.about["rules"], self.about["system"])
        self.seats: int = self.about["view"]["terms"]["seats"]

    def close(self) -> None:
        self._processes.close()

    def reset(self, seeds: Sequence[object] | None) -> list[Observation]:
        if seeds is not None and len(seeds) != self._tables:
            raise BadRequest(f"Give one seed for each of the {self._tables} tables, not {len(seeds)}.")
        if not self._processes.is_open:
            self._start()
        self._shown = []
        self._started.clear()
        texts = None if seeds is None else [str(seed) for seed in seeds]
        head, shown = self._read(*self._processes.ask_all("reset", "seeds", texts))
        steps = self._blank(shown)
        self._answer_for_opponents(steps, head["others"], [each.seat for each in shown])
        self._shown = steps.observations
        return list(self._shown)

    def step(self, actions: Sequence[Action]) -> Steps:
        if not self._shown or not self._processes.is_open:
            raise BadRequest("No game is under way. Call reset first.")
        if len(actions) != len(self._shown):
            raise BadRequest(f"Give one action for each of the {len(self._shown)} tables, not {len(actions)}.")
        sent = [action if type(action) is dict else _sendable(action) for action in actions]
        steps, movers = self._blank(self._shown), [each.seat for each in self._shown]
        others = self._send(sent, range(len(sent)), steps, movers)
        self._shown = []
        self._answer_for_opponents(steps, others, movers)
        self._shown = list(steps.observations)
        return steps

    def observe(self, table: int, seat: int) -> Observation:
        if not self._shown or not self._processes.is_open:
            raise BadRequest("No game is under way. Call reset first.")
        if self._shown[table].seat == seat:
            return self._shown[table]
        return self._read(*self._processes.observe(table, seat))[1][0]

    def _blank(self, shown: list[Observation]) -> Steps:
        count = len(shown)
        return Steps(list(shown), [0.0] * count, [False] * count, [False] * count, [{} for _ in shown])

    def _read(self, head: Json, lines: list[bytes]) -> tuple[Json, list[Observation]]:
        shared = itertools.repeat(self._shared)
        return head, list(map(Observation, shared, head["seats"], lines[::3], lines[1::3], lines[2::3]))

    def _send(self, actions: list[object], moving: Sequence[int], steps: Steps, movers: list[int]) -> list[int]:
        """Adds what came of the actions to `steps`, and gives the tables at which an opponent is to move."""
        head, shown = self._read(*self._processes.ask_all("step", "actions", actions))
        observations, rewards, terminated, truncated, infos = steps
        for table, observation, due in zip(moving, shown, head["rewards"], strict=False):
            observations[table] = observation
            due = due or [0] * self.seats
            rewards[table] += due[movers[table]]
            info = infos[table]
            info["rewards"] = [sum(pair) for pair in zip(info["rewards"], due, strict=True)] if info else due
        last = iter(shown[len(moving) :])
        for news in head["news"]:
            table = news.pop("table")
            if "result" in news:
                truncated[table] = news.pop("truncated")
                terminated[table] = not truncated[table]
                if self._autoreset:
                    news["final_obs"] = next(last)
                self._started = {key: started for key, started in self._started.items() if key[0] != table}
            if "fault" in news:
                warnings.warn(f"A game was cut short, with no reward: {news['fault']}", RuntimeWarning, stacklevel=4)
            infos[table] |= news
        return list(head["others"])

    def _answer_for_opponents(self, steps: Steps, others: list[int], movers: list[int]) -> None:
        while others and self._agent:
            actions: list[object] = [None] * len(movers)
            for table in others:
                shown = steps.observations[table]
                if (table, shown.seat) not in self._started:
                    self._started[table, shown.seat] = start_agent(self._agent)
                actions[table] = _sendable(choice_of(settled(self._started[table, shown.seat](shown.view))))
            earlier = {table: steps.infos[table].pop("refusal", None) for table in others}
            others = self._send(actions, others, steps, movers)
            for table, own in earlier.items():
                if refusal := steps.infos[table].get("refusal"):
                    raise IllegalMove(f"The opponent's move was refused: {refusal} Mend it, and reset.")
                if own:
                    steps.infos[table]["refusal"] = own
