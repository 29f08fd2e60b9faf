"""Plays the arena's TextArena matches again in TextArena alone, and prints how each differs, or null."""

import contextlib
import hmac
import json
import random
import sys

import nltk
import numpy

nltk.download = lambda *_names, **_options: False

import textarena  # noqa: E402

Kind = textarena.ObservationType


def block(seed, label):
    return hmac.digest(seed.encode(), label.encode(), "sha256")


def differs(match):
    seed = match["seed"]
    random.seed(int.from_bytes(block(seed, "python"), "big"))
    numpy.random.seed(list(block(seed, "numpy")))
    env = bare = textarena.make(match["id"])
    while isinstance(bare, textarena.Wrapper):
        bare = bare.env
    env.reset(num_players=match["seats"], seed=int.from_bytes(block(seed, "library"), "big"))
    told = {seat: [] for seat in range(match["seats"])}
    done = False
    for number, move in enumerate(match["moves"], 1):
        seat, new = bare.get_observation()
        if done or seat != move["seat"]:
            return f"move {number} is not seat {move['seat']}'s"
        told[seat] += new
        from_game = [(text, kind) for by, text, kind in told[seat] if by == -1 and kind != Kind.PLAYER_ACTION]
        boards = [text for text, kind in from_game if kind == Kind.GAME_BOARD]
        due = [text for text, kind in from_game if kind != Kind.GAME_BOARD] + boards[-1:]
        if missing := [text for text in due if text not in move["seen"]]:
            return f"before move {number}, the arena left out {missing[0]!r:.100}"
        own = {text for _, text, _ in told[seat]}
        quoted = tuple(f": {json.dumps(text, ensure_ascii=False)}" for text in own)
        if added := [text for text in move["seen"] if text not in own and not text.endswith(quoted)]:
            return f"before move {number}, the arena added {added[0]!r:.100}"
        done, _ = env.step(move["text"])
    rewards = env.close()[0] if done else None
    payoffs = rewards and [rewards[seat] for seat in told]
    return None if payoffs == match["payoffs"] else f"the payoffs are {payoffs}, not {match['payoffs']}"


matches = json.load(sys.stdin)
with contextlib.redirect_stdout(sys.stderr):
    findings = [differs(match) for match in matches]
json.dump(findings, sys.stdout)
