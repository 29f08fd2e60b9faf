import json
import shlex
import subprocess
import sys

import pytest
from conftest import ROOT, command

NOISY = """
import asyncio, ctypes, os, subprocess, sys
print("imported", flush=True)
print('{"lr": 0.1}', flush=True)
os.write(1, b"half a line")
print("buffered")
import parlor

class Agent:
    def __init__(self):
        self.games = set()

    async def __call__(self, view):
        await asyncio.sleep(0)
        print('{"move": {"type": "fold"}}')
        ctypes.CDLL(None).puts(b"from C")
        subprocess.run("cat; echo from a child", shell=True)
        assert "hold'em" in view.rules_text.lower()
        self.games.add(view.game)
        if not view.refusal:
            return {"type": "cheat"}
        return parlor.Choice(view.legal[0], "Why not.", parlor.Usage(input_tokens=5, cost=0.25))

    def game_over(self, view):
        print("over", os.getpid(), self.games == {view.game}, view.status)

parlor.run(Agent)
"""


def test_a_noisy_class_plays_a_duel_in_one_process(url, tmp_path):
    (tmp_path / "noisy.py").write_text(NOISY)
    player = f"run:{shlex.quote(sys.executable)} noisy.py"
    arguments = ["--slug", "holdem", "--option", "hands=2", "--pairs", "1", "--url", url, "--json"]
    done = command("duel", player, "bot:careful", *arguments, cwd=tmp_path)
    for printed in ["imported", '{"lr": 0.1}', "half a line", "buffered", "from C", "from a child"]:
        assert printed in done.stderr
    assert done.stderr.count("True over") == 2
    usage = json.loads(done.stdout)["players"][0]["usage"]
    assert usage["refused"] > 0
    assert (usage["inputTokens"], usage["cost"]) == (5 * usage["refused"], 0.25 * usage["refused"])


def run(agent, *requests):
    lines = "".join(f"{json.dumps(request)}\n" for request in requests)
    script = f"import parlor, os, numpy\nparlor.run({agent})"
    return subprocess.run([sys.executable, "-c", script], input=lines, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("agent", "answer"),
    [
        ("lambda view: {'to': numpy.int64(3)}", {"move": {"to": 3}, "keepAlive": True}),
        ("lambda view: parlor.RESIGN, keep_alive=False", {"resign": True, "wantResult": True}),
    ],
)
def test_answers(agent, answer):
    assert json.loads(run(agent, {"view": {}}).stdout) == answer


@pytest.mark.parametrize(
    ("agent", "message"),
    [
        ("lambda view: None", "returned None. Return a move"),
        ("lambda view: view.hole", "has no 'hole'. It has seat"),
        ("dict", "is no agent"),
        ("lambda view: parlor.Choice({}, usage={})", "usage a parlor.Usage"),
    ],
)
def test_a_mistake_says_what_to_do(agent, message):
    done = run(agent, {"view": {"seat": 0}})
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr


def test_programs_and_environments_need_only_the_standard_library():
    script = "import parlor, parlor.engine; parlor.run, parlor.Env"
    subprocess.run([sys.executable, "-S", "-c", script], cwd=ROOT / "libs/python/src", check=True)
