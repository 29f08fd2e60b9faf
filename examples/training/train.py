"""Trains policy.py against `random` until it clearly wins, then rates it. Arguments go to `parlor rate`."""

import json
import os
import random
import shlex
import statistics
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

import policy

import parlor

TABLES = 256
values, tries = defaultdict(dict), Counter()
dice = random.Random(0)


def play(envs, seed, hands, explore):
    """Gives each hand's chips, with its choices. Every table plays as many, so that short hands count no more."""
    observations, _ = envs.reset(seed=seed)
    choices, left = [[] for _ in range(TABLES)], [hands] * TABLES
    while any(left):
        actions = [
            dice.randrange(len(obs.legal)) if dice.random() < explore else policy.choose(values, obs.view)
            for obs in observations
        ]
        for made, obs, action in zip(choices, observations, actions, strict=True):
            if obs.view.status == "playing":
                made.append((policy.situation(obs.view), str(action)))
        observations, rewards, ended, _, _ = envs.step(actions)
        for table in range(TABLES):
            if ended[table] and left[table]:
                yield rewards[table], choices[table]
                choices[table], left[table] = [], left[table] - 1


settings = {"opponent": "random", "seat": "rotate", "options": {"hands": 1}, "fields": policy.FIELDS}
with parlor.VectorEnv("holdem", TABLES, prompts=False, **settings) as envs:
    for epoch in range(20):
        # Monte Carlo control: a choice is worth the mean of what followed it.
        for chips, choices in play(envs, 2 * epoch * TABLES, hands=60, explore=0.3):
            for situation, action in choices:
                tries[situation, action] += 1
                before = values[situation].get(action, 0)
                values[situation][action] = before + (chips - before) / tries[situation, action]
        won = [chips for chips, _ in play(envs, (2 * epoch + 1) * TABLES, hands=20, explore=0)]
        mean, error = statistics.fmean(won), statistics.stdev(won) / len(won) ** 0.5
        print(f"{mean:+.0f} ± {1.96 * error:.0f} chips a hand against random, on {len(won)} new deals", flush=True)
        if mean > 5 * error:
            break
    else:
        sys.exit("It did not learn to beat random.")

Path("policy.json").write_text(json.dumps(values, indent=1, sort_keys=True))
player = "run:" + shlex.join([sys.executable, policy.__file__, "policy.json"])
command = shlex.split(os.environ.get("PARLOR_COMMAND", "parlor"))
sys.exit(subprocess.call([*command, "rate", player, "--name", "trained", "--games", "holdem", *sys.argv[1:]]))
