"""One environment's random steps. For each number that it reads, it plays that many seconds, and prints its rate."""

import random
import sys
import time

kind, name = sys.argv[1:3]
TABLES = 256


def vector(reads_views=False, **settings):
    import parlor

    envs = parlor.VectorEnv(name, TABLES, opponent=None, prompts=False, **settings)
    observations, _ = envs.reset(seed=0)
    while True:
        moves = [random.choice(obs["view"].legal if reads_views else obs["legal"]) for obs in observations]
        observations, *_, infos = envs.step(moves)
        assert not any("refusal" in info for info in infos)
        yield TABLES


def pettingzoo():
    import importlib

    env = importlib.import_module(f"pettingzoo.classic.{name}").env()
    while True:
        env.reset()
        for _ in env.agent_iter():
            obs, _, terminated, truncated, _ = env.last()
            is_over = terminated or truncated
            env.step(None if is_over else int(random.choice(obs["action_mask"].nonzero()[0])))
            yield int(not is_over)


def textarena():
    import textarena as ta

    def move(game):
        if name.startswith("Chess"):
            return f"[{random.choice(list(game['board'].legal_moves)).uci()}]"
        return random.choice(["[Call]", "[Call]", "[Call]", "[Fold]"] if game["current_bet"] else ["[Check]"])

    while True:
        env = ta.make(name)
        env.reset(num_players=2)
        done = False
        while not done:
            env.get_observation()
            done, _ = env.step(move(env.state.game_state))
            yield 1


random.seed(0)
FIELDS = {"holdem": ["hole", "board", "pot", "toCall"], "chess": ["fen"]}
steps = {
    "default": vector,
    "one-process": lambda: vector(processes=1),
    "views": lambda: vector(True),
    "fields": lambda: vector(True, fields=FIELDS[name]),
    "pettingzoo": pettingzoo,
    "textarena": textarena,
}
playing = steps[kind]()
answers, sys.stdout = sys.stdout, sys.stderr
for line in sys.stdin:
    next(playing)
    count, began = 0, time.perf_counter()
    while time.perf_counter() - began < float(line):
        count += next(playing)
    print(count / (time.perf_counter() - began), file=answers, flush=True)
