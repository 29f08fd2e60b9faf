"""The package as a user gets it, in a new virtual environment, runs the examples of its page."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import venv

import pytest
from conftest import PARLOR, ROOT

PAGE = (ROOT / "docs/python.md").read_text()
[(_, INSTALLING), *EXAMPLES] = re.findall(r"^```(python|sh)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)
BY_PATH, BY_URL = (shlex.split(line, comments=True)[-1] for line in INSTALLING.splitlines())


def run(*arguments, **settings):
    done = subprocess.run(arguments, capture_output=True, text=True, timeout=900, check=False, **settings)
    assert done.returncode == 0, f"{arguments}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def from_wheel(checkout):
    path, _, extras = BY_PATH.partition("[")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "wheels", path, cwd=checkout)
    [wheel] = (checkout / "wheels").iterdir()
    return f"{wheel}[{extras}"


def from_git(checkout):
    git = ["git", "-c", "user.name=Parlor", "-c", "user.email=parlor@localhost", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-verify", "--message", "The working tree"]):
        run(*git, *arguments, cwd=checkout)
    # An older pip takes no URL without a host.
    return BY_URL.replace("URL", f"file://localhost{checkout}")


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_every_example_of_the_page_runs(source, url, tmp_path):
    checkout, home, programs = tmp_path / "checkout", tmp_path / "home", tmp_path / "venv/bin"
    caches = shutil.ignore_patterns("__pycache__", ".*")
    shutil.copytree(ROOT / "libs/python", checkout / "libs/python", ignore=caches)
    shutil.copytree(ROOT / "examples/training", home / "examples/training", ignore=caches)
    venv.create(programs.parent, symlinks=True)
    shell = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "PARLOR_COMMAND")}
    shell["PATH"] = f"{programs}{os.pathsep}{shell['PATH']}"
    pip = [sys.executable, "-m", "pip", "--python", programs / "python", "install", "--no-compile"]
    run(*pip, "--constraint", ROOT / "libs/python/requirements-ci.txt", source(checkout), env=shell)
    (programs / "parlor").write_text(f'#!/bin/sh\nexec {shlex.join(PARLOR)} "$@"\n')
    (programs / "parlor").chmod(0o755)
    [installed] = programs.parent.glob("lib/*/site-packages/parlor")
    assert (installed / "py.typed").exists()
    assert (installed / "engine/unsupported.json").exists()

    assert len(EXAMPLES) >= 6
    printed = ""
    for language, text in EXAMPLES:
        code = text.replace("http://127.0.0.1:3000", url)
        if saved := re.match(r"# (\w+\.py)\n", code):
            (home / saved[1]).write_text(code)
        else:
            printed += run(*(["python", "-c"] if language == "python" else ["sh", "-ec"]), code, cwd=home, env=shell)

    chips, margin = map(int, re.findall(r"([+-]\d+) ± (\d+) chips a hand against random", printed)[-1])
    assert chips > 2 * margin
    assert json.loads((home / "policy.json").read_text())
    assert list(home.glob("ratings/players/trained*/index.html"))
