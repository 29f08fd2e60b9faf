"""Any game as a PettingZoo AEC environment."""

from __future__ import annotations

import os
import string
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .batch import Action, GameSettings
from .environments import Env
from .errors import BadRequest
from .fields import checked
from .view import View
from .wire import Json

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        f"parlor.pettingzoo needs {missing.name}. Run: pip install pettingzoo", name=missing.name
    ) from missing

if TYPE_CHECKING:
    from typing_extensions import Unpack

_REPLY_LENGTH = 100_000


class JsonSpace(spaces.Space[Any]):
    """Any plain data. No array of one shape holds every game's view."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, dict | list | str | int | float | None)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, JsonSpace)

    @property
    def is_np_flattenable(self) -> bool:
        return False


class ParlorEnv(AECEnv[str, Json, Action | None]):
    """The agents are `player_0` and so on.

    An action is a place in `legal`, below `max_actions`, or whatever else `Env.step` takes. An observation has the keys
    of `Env`'s and `action_mask`. With `encode`, which turns a view into a member of `space`, it has `observation` and
    `action_mask` alone, as libraries for learning expect.
    """

    def __init__(
        self,
        game: str | os.PathLike[str],
        *,
        max_actions: int = 1024,
        encode: Callable[[View], Any] | None = None,
        space: spaces.Space[Any] | None = None,
        render_mode: str | None = None,
        **settings: Unpack[GameSettings],
    ) -> None:
        checked(GameSettings, settings)
        if (encode is None) != (space is None):
            raise BadRequest("Give both `encode` and `space`, or neither.")
        if render_mode not in (None, "ansi", "human"):
            raise BadRequest(f"`render_mode` must be ansi or human, not {render_mode!r}.")
        settings.setdefault("prompts", encode is None)
        self._env = Env(game, opponent=None, **settings)
        self._encode, self._max_actions, self.render_mode = encode, max_actions, render_mode
        about = self._env._batch.about
        self._is_listed = about["view"]["assist"] != "none" and not about["unlistedMoves"]
        self.metadata = {"name": about["view"]["slug"], "render_modes": ["ansi", "human"], "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(self._env.seats)]
        self.observation_spaces = {agent: self._observations(space) for agent in self.possible_agents}
        self.action_spaces = {agent: self._actions() for agent in self.possible_agents}

    def _observations(self, space: spaces.Space[Any] | None) -> spaces.Space[Any]:
        parts: dict[str, spaces.Space[Any]] = {"seat": spaces.Discrete(self._env.seats)}
        parts |= {name: JsonSpace() for name in ("view", "legal", "prompt")}
        if space is not None:
            parts = {"observation": space}
        if self._is_listed:
            parts["action_mask"] = spaces.Box(0, 1, (self._max_actions,), np.int8)
        return spaces.Dict(parts)

    def _actions(self) -> spaces.Space[Any]:
        if self._is_listed:
            return spaces.Discrete(self._max_actions)
        return spaces.Text(_REPLY_LENGTH, charset=string.printable)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """`options` is ignored, as PettingZoo allows. A game's own are given when the environment is made."""
        observation, _ = self._env.reset(seed=seed)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[observation.seat]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Json:
        shown = self._env.observe(self.possible_agents.index(agent))
        observation = {"observation": self._encode(shown.view)} if self._encode else dict(shown)
        if self._is_listed:
            if len(shown.legal) > self._max_actions:
                raise BadRequest(f"This position has {len(shown.legal)} legal moves. Give a larger `max_actions`.")
            observation["action_mask"] = (np.arange(self._max_actions) < len(shown.legal)).astype(np.int8)
        return observation

    def step(self, action: Action | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        observation, _, terminated, truncated, info = self._env.step(action)  # type: ignore[arg-type]
        self._cumulative_rewards[agent] = 0.0
        self.rewards = {name: float(due) for name, due in zip(self.agents, info.pop("rewards"), strict=True)}
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, terminated)
        self.truncations = dict.fromkeys(self.agents, truncated)
        self.infos = {name: dict(info) if name == agent or terminated or truncated else {} for name in self.agents}
        self.agent_selection = self.agents[observation.seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The latest events, as the seat that is to move has read them."""
        text = "\n".join(self._env.observe(self.possible_agents.index(self.agent_selection)).view.log)
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        self._env.close()


env = ParlorEnv
