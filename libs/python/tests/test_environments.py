import json
import os
import pickle
import random
import signal

import numpy as np
import pytest
from conftest import ROOT

import parlor

STONES = ROOT / "apps/cli/src/game/python-template/my_game.py"


def play_out(env, seed, choose=None):
    """The rewards that were handed out, by seat, and the last step."""
    dice = random.Random(seed)
    obs, _ = env.reset(seed=seed)
    totals = [0] * env.seats
    while True:
        mover = obs["seat"]
        obs, reward, terminated, truncated, info = env.step(choose(obs) if choose else dice.choice(obs["legal"]))
        assert "refusal" not in info
        assert reward == info["rewards"][mover]
        totals = [total + due for total, due in zip(totals, info["rewards"], strict=True)]
        if terminated or truncated:
            return totals, obs, truncated, info


def payoffs(result, seats):
    if seats == 1:
        return list(result.get("payoffs") or result["scores"])
    return result.get("payoffs") or [0.5 if result["winner"] is None else result["winner"] == n for n in range(seats)]


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("holdem", {"opponent": "careful~30", "seat": 1}),
        ("holdem", {"opponent": ["bold", "random"], "seats": 3, "seat": "rotate", "options": {"hands": 3}}),
        ("decoherence", {"opponent": None}),
        ("werewolf", {"opponent": None, "seats": 5}),
        ("waggleporch", {"max_moves": 20}),
        (ROOT / "examples/fair-share", {"opponent": lambda view: view.legal[-1], "seats": 3, "seat": 1}),
        (STONES, {"seat": 1}),
        ("openspiel:matrix_rps", {"opponent": None}),
        ("openspiel:kuhn_poker", {"opponent": "random"}),
        ("textarena:TicTacToe-v0", {}),
    ],
)
def test_rewards_add_up_to_the_payoffs_and_a_seed_repeats(game, settings):
    with parlor.Env(game, **settings) as env:
        ends = [play_out(env, seed) for seed in (1, 2, 3, 1)]
        assert ends[0] == ends[3]
        for totals, obs, _, info in ends:
            assert totals == payoffs(info["result"], env.seats)
            assert (obs.view.status, obs.legal, obs.prompt) == ("over", [], None)
        with pytest.raises(parlor.BadRequest, match="is over"):
            env.step(0)


def test_a_game_that_ends_before_the_first_move_still_pays():
    # Seat 0 has the small blind of the first hand.
    with parlor.Env("holdem", opponent=lambda view: {"type": "fold"}, seat=1, options={"hands": 1}) as env:
        obs, _ = env.reset(seed=1)
        assert (obs.view.status, obs.legal) == ("over", [{"type": "pass"}])
        assert '{"type":"pass"}' in obs.prompt[-1]["content"]
        assert env.step("Pass.")[1:3] == (50, True)


def test_a_view_is_the_arenas_and_the_deal_the_stateless_loops(client):
    seated = client.create(name="me", model="test", slug="holdem", opponent="bot").view()
    start = client.request("GET", "/api/games/holdem/init", query={"seed": 7, "seat": 1, "assist": "hints"})
    with parlor.Env("holdem", seat=1) as env:
        view = env.reset(seed=7)[0]["view"]
        assert (view.keys(), view.terms, view.rules_text) == (
            seated.keys(),
            seated.terms | {"moveSeconds": None},
            client.rules("holdem"),
        )
        assert (view.legal, {field: view[field] for field in start["observation"]}) == (
            start["legalActions"],
            start["observation"],
        )
        assert view.table[0]["cards"] is None
        assert env.observe(0).view.table[1]["cards"] is None


def test_a_game_with_no_list_of_moves_and_no_bot_is_played_from_every_seat(client):
    def text(words):
        return {"type": "text", "text": words}

    path = "/api/games/textarena-nim-v0"
    stateless = client.request("GET", f"{path}/init", query={"seed": 7})
    with pytest.raises(parlor.BadRequest, match="no house bot"):
        parlor.Env("textarena:Nim-v0")
    with parlor.Env("textarena:Nim-v0", opponent=None) as env:
        obs, _ = env.reset(seed=7)
        assert "refusal" in env.step(text("[0 9]"))[4]
        for seat, words in zip((0, 1, 0), ("[0 3]", "[1 4]", "[2 5]"), strict=True):
            assert (obs.seat, stateless["seat"], obs.legal) == (seat, seat, [])
            assert stateless["observation"].items() <= obs.view.items()
            obs, reward, terminated, _, _ = env.step(json.dumps({"move": text(words)}))
            body = {"stateToken": stateless["stateToken"], "action": text(words)}
            stateless = client.request("POST", f"{path}/action", body=body)
        assert (terminated, reward, stateless["score"]) == (True, 1, 1)


def test_the_stateless_loop_plays_an_outside_game_against_its_bot(client):
    path = "/api/games/openspiel-kuhn-poker"
    reply = client.request("GET", f"{path}/init", query={"seed": 7, "seat": 1, "bot": "random", "assist": "hints"})
    body = {"stateToken": reply["stateToken"], "action": reply["legalActions"][0]}
    end = client.request("POST", f"{path}/action", body=body)
    assert (end["gameOver"], end["score"]) == (True, end["result"]["payoffs"][1])


def test_an_illegal_action_changes_nothing_and_says_why():
    with parlor.Env("chess", opponent=None, max_moves=3) as env:
        with pytest.raises(parlor.BadRequest, match="reset first"):
            env.step(0)
        before, _ = env.reset(seed=0)
        for action, why in [
            ({"type": "move", "uci": "e2e5"}, "not legal"),
            (20, "no move 20"),
            (-1, "no move"),
            ([], "object"),
        ]:
            obs, reward, terminated, truncated, info = env.step(action)
            assert (obs, reward, terminated, truncated) == (before, 0, False, False)
            assert why in info["refusal"]
        for mistake in [None, object(), {"to": float("nan")}]:
            with pytest.raises(parlor.BadRequest):
                env.step(mistake)
        retries = [env.step("Hmm.")[0] for _ in range(3)]
        assert [(len(obs.prompt), obs.view) for obs in retries] == [(size, before.view) for size in (4, 6, 2)]
        assert env.step("I play e4.")[0].view.moves == ["e4"]
        env.step(np.int64(0))
        assert env.step(parlor.Choice({"type": "move", "san": "Nf3"}))[1:4] == (0.5, False, True)
        env.reset()
        assert env.step(parlor.RESIGN)[4]["rewards"] == [0, 1]
        assert pickle.loads(pickle.dumps(before)) == before


def test_without_assist_or_prompts_a_reply_is_still_read_and_attempts_run_out():
    with parlor.Env("chess", assist="none", prompts=False, player={"attempts": 2}) as env:
        obs, _ = env.reset(seed=0)
        assert (obs.legal, obs.prompt) == ([], None)
        assert env.step('{"move": {"type": "move", "san": "d4"}}')[0].view.moves[0] == "d4"
        assert env.step("Hmm.")[2] is False
        assert env.step("Hmm.")[4]["result"] == {"winner": 1, "reason": "resigned"}


def test_a_sealed_move_shows_nothing_to_the_next_seat():
    with parlor.Env(ROOT / "examples/fair-share", opponent=None, seats=3) as env:
        seen = []
        for place in (0, -1):
            obs, _ = env.reset(seed=1)
            seen.append(env.step(obs.legal[place])[0])
        assert seen[0] == seen[1]
        assert seen[0].view.to_move == seen[0].seat != obs.seat


def test_a_batch_plays_as_single_tables_do_in_any_number_of_processes():
    settings = {"opponent": "random", "options": {"hands": 1}, "prompts": False, "fields": ["hole"]}

    def history(processes):
        with parlor.VectorEnv("holdem", 5, processes=processes, **settings) as envs:
            observations, _ = envs.reset(seed=10)
            steps = []
            for _ in range(12):
                steps.append(envs.step([obs.legal[-1] for obs in observations]))
                observations = steps[-1].observations
            with pytest.raises(parlor.BadRequest, match="each of the 5 tables, not 1"):
                envs.step([0])
            return steps

    steps = history(2)
    assert steps == history(1)
    assert ["hole" in steps[0].observations[0].view, "log" in steps[0].observations[0].view] == [True, False]
    ended = [step for step in steps if step.terminated[3]]
    with parlor.Env("holdem", **settings) as env:
        for step, seed in zip(ended[:3], (13, None, None), strict=True):
            totals, last, _, _ = play_out(env, seed, lambda obs: obs.legal[-1])
            assert (step.rewards[3], step.infos[3]["final_obs"].view.hole) == (totals[0], last.view.hole)


def test_an_agent_opposes_a_batch_with_an_instance_for_each_game():
    class Caller:
        def __init__(self):
            self.games = set()

        def __call__(self, view):
            self.games.add(view.game)
            assert len(self.games) == 1
            return next(move for move in view.legal if move["type"] in ("call", "check"))

    with parlor.VectorEnv("holdem", 3, opponent=Caller, seat="rotate", options={"hands": 2}) as envs:
        observations, _ = envs.reset(seed=[1, 1, "other"])
        assert [obs.seat for obs in observations] == [0, 1, 0]
        totals, ends = [0] * 3, 0
        for _ in range(20):
            seats = [obs.seat for obs in observations]
            observations, rewards, terminated, _, infos = envs.step([1] * 3)
            for table in range(3):
                totals[table] += rewards[table]
                if terminated[table]:
                    assert totals[table] == infos[table]["result"]["payoffs"][seats[table]]
                    totals[table], ends = 0, ends + 1
        assert ends >= 6


def test_a_game_that_raises_or_prints_troubles_only_its_own_table(tmp_path):
    source = STONES.read_text().replace("self.stones -= count", "print('noise'); self.stones -= 1 // (count - 1)")
    (tmp_path / "brittle.py").write_text(source)
    with parlor.VectorEnv(tmp_path / "brittle.py", 2, opponent=None) as envs:
        envs.reset(seed=0)
        with pytest.warns(RuntimeWarning, match="ZeroDivisionError"):
            _, rewards, terminated, truncated, infos = envs.step([0, 1])
        assert (rewards, terminated, truncated) == ([0, 0], [False, False], [True, False])
        assert infos[0]["result"]["reason"] == "engine-fault"
        assert envs.step([1, 1]).truncated == [False, False]


def test_a_deal_that_fails_truncates_only_its_own_table(tmp_path):
    game = tmp_path / "unlucky.py"
    game.write_text(
        """
class Game:
    def __init__(self, seats, random): self.share = 1 / random.randrange(2)
    def to_move(self): return 0
    def legal(self, seat): return ["wait"]
    def play(self, seat, move): pass
    def observe(self, seat): return {"share": self.share}
    def payoffs(self): return [0, 0]
"""
    )
    with parlor.VectorEnv(str(game), 8, processes=1) as envs:
        batch, _ = envs.reset(seed=0)
        failed = ["share" not in obs["view"] for obs in batch]
        assert set(failed) == {True, False}
        with pytest.warns(RuntimeWarning, match="ZeroDivisionError"):
            stepped = envs.step([0] * 8)
        assert (stepped.truncated, stepped.rewards) == (failed, [0] * 8)


@pytest.mark.parametrize(
    ("game", "settings", "message"),
    [
        ("draughts", {}, "The games are decoherence"),
        ("chess", {"opponent": "clever"}, "one of careful"),
        ("chess", {"seat": 2}, "from 0 to 1"),
        ("holdem", {"options": {"hand": 1}}, "It takes `hands`"),
        ("chess", {"player": {"temperature": 1}}, "player.*temperature"),
        ("chess", {"prompt": False}, "Did you mean prompts"),
        ("chess", {"opponent": None, "seat": 1}, "leave out `seat`"),
        ("openspiel:no_such_game", {}, "no_such_game"),
    ],
)
def test_a_wrong_setting_is_named(game, settings, message):
    with pytest.raises(parlor.BadRequest, match=message):
        parlor.Env(game, **settings)


def test_a_missing_command_says_how_to_get_it(monkeypatch):
    monkeypatch.setenv("PARLOR_COMMAND", "no-such-parlor")
    with pytest.raises(parlor.CommandError, match=r"npm.*PARLOR_COMMAND"):
        parlor.Env("chess")


def test_a_process_that_died_is_started_again_by_reset():
    with parlor.Env("chess") as env:
        first, _ = env.reset(seed=0)
        os.kill(env._batch._processes._all[0]._child.pid, signal.SIGKILL)
        with pytest.raises(parlor.CommandError, match="Reset to start it again"):
            env.step(0)
        assert json.dumps(dict(env.reset(seed=0)[0])) == json.dumps(dict(first))
