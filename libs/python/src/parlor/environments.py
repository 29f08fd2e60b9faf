"""Any game as reset and step, in Gymnasium's manner, with no server or database."""

from __future__ import annotations

import operator
import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, SupportsIndex

from .batch import Action, Batch, Settings, Steps
from .errors import BadRequest
from .observation import Observation
from .wire import Json

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

# Past these, Python's own work and the round trips take the time.
_MOST_PROCESSES, _TABLES_EACH = 4, 64


class _Environment:
    def __init__(
        self, game: str | os.PathLike[str], tables: int, processes: int, autoreset: bool, settings: Settings
    ) -> None:
        name = game if isinstance(game, str) else os.path.abspath(game)
        self._batch = Batch(name, tables, processes, autoreset, settings)
        self.seats = self._batch.seats
        self.rules_text: str = self._batch.about["rules"]
        self.action_grammar: Json = self._batch.about["actionGrammar"]
        """A JSON Schema that every legal move satisfies."""

    def close(self) -> None:
        """Ends the process. So does losing the last reference, or Python's exit."""
        self._batch.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Env(_Environment):
    """One table. `game` is a slug, a plug-in's path, `openspiel:NAME` or `textarena:ID`.

    `opponent` is a house bot's name (the game's first by default), a list of them, or an agent. With None, the caller
    plays every seat, and `obs["seat"]` says whose move it is.
    """

    def __init__(self, game: str | os.PathLike[str], **settings: Unpack[Settings]) -> None:
        super().__init__(game, 1, 1, False, settings)

    def reset(self, *, seed: SupportsIndex | str | None = None) -> tuple[Observation, Json]:
        """Without a seed, the next deal that follows from the last one given, or a random one."""
        return self._batch.reset(None if seed is None else [seed])[0], {}

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, Json]:
        """Gives the observation, the reward of the seat that moved, terminated, truncated and info.

        `info["rewards"]` has every seat's, `info["refusal"]` says why an action changed nothing, and `info["result"]`
        comes at the end.
        """
        [observation], [reward], [terminated], [truncated], [info] = self._batch.step([action])
        return observation, reward, terminated, truncated, info

    def observe(self, seat: int) -> Observation:
        """What any seat sees now, such as one whose game another's move has ended."""
        return self._batch.observe(0, seat)


class VectorEnv(_Environment):
    """Many tables of one game, with one round trip for each step. It takes the settings of `Env`, and gives lists.

    A table whose game ends deals again in the same step, and `info["final_obs"]` has the last observation.
    `processes` share out the tables, which changes no result. By default a large batch has one for each core, up to 4.
    """

    def __init__(
        self, game: str | os.PathLike[str], num_envs: int, *, processes: int | None = None, **settings: Unpack[Settings]
    ) -> None:
        if processes is None:
            processes = max(1, min(os.cpu_count() or 1, _MOST_PROCESSES, num_envs // _TABLES_EACH))
        if not 1 <= processes <= num_envs:
            raise BadRequest(
                f"Give 1 or more tables, and no more `processes` than tables, not {num_envs} and {processes}."
            )
        super().__init__(game, num_envs, processes, True, settings)
        self.num_envs = num_envs

    def __len__(self) -> int:
        return self.num_envs

    def reset(
        self, *, seed: SupportsIndex | Sequence[SupportsIndex | str] | None = None
    ) -> tuple[list[Observation], list[Json]]:
        """Table n gets `seed + n`. A list gives each its own, or several the same deal."""
        if isinstance(seed, str):
            raise BadRequest("Give a number as the seed, or a list with a seed for each table.")
        if seed is None or isinstance(seed, Iterable):
            seeds = None if seed is None else list(seed)
        else:
            seeds = [operator.index(seed) + place for place in range(self.num_envs)]
        return self._batch.reset(seeds), [{} for _ in range(self.num_envs)]

    def step(self, actions: Iterable[Action]) -> Steps:
        return self._batch.step(list(actions))
