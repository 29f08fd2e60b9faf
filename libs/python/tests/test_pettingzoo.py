import numpy as np
import pytest
from conftest import ROOT
from gymnasium.spaces import Box
from pettingzoo.test import api_test, seed_test

import parlor

# It advises arrays, which only `encode` can give.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("decoherence", {}),
        ("werewolf", {"prompts": False}),
        ("waggleporch", {"max_moves": 10}),
        ("chess", {"assist": "none"}),
        (ROOT / "examples/fair-share", {}),
        ("openspiel:kuhn_poker", {}),
        ("holdem", {"encode": lambda view: np.float32([view.pot, view.to_call]), "space": Box(0, 1e6, (2,))}),
    ],
)
def test_passes_pettingzoos_own_tests(game, settings):
    made = [parlor.pettingzoo.env(game, **settings) for _ in range(2)]
    # Random text of the longest kind is slow to make, and never a move.
    cycles = 2 if settings.get("assist") == "none" else 100
    api_test(made[0], num_cycles=cycles)
    seed_test(made.pop, num_cycles=cycles)


def test_the_seat_that_did_not_move_last_gets_its_reward_and_its_own_view():
    aec = parlor.pettingzoo.env("holdem", options={"hands": 1}, render_mode="ansi")
    aec.reset(seed=0)
    folder = aec.agent_selection
    aec.step({"type": "cheat"})
    assert (aec.agent_selection, "cheat" in aec.last()[4]["refusal"]) == (folder, True)
    aec.step("I fold.")
    assert "folds" in aec.render()
    ends = {}
    for agent in aec.agent_iter():
        obs, ends[agent], terminated, _, _ = aec.last()
        assert (f"player_{obs['view'].seat}", terminated) == (agent, True)
        aec.step(None)
    assert (ends.pop(folder), *ends.values()) == (-50, 50)
    aec.close()


def test_no_legal_move_is_masked_out_unsaid():
    aec = parlor.pettingzoo.env("chess", max_actions=10)
    aec.reset()
    with pytest.raises(parlor.BadRequest, match=r"20 legal moves\. Give a larger `max_actions`"):
        aec.last()
    aec.close()
