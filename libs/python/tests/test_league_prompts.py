"""What is trained is what is tested: an environment asks just what a real league asks."""

import json
import random
import re
from collections import Counter

import pytest
from conftest import command

import parlor

GAMES = [
    "decoherence",
    {"slug": "holdem", "options": {"hands": 2}},
    {"slug": "waggleporch", "moves": 6},
    {"slug": "werewolf", "seats": 6, "assist": "legal"},
]


def reply_to(messages):
    """The same for the same messages: a move or a plan, but at first now and then nonsense or an illegal move."""
    dice = random.Random(json.dumps(messages))
    position = next(each["content"] for each in reversed(messages) if "The position:" in each["content"])
    moves = re.findall(r"^(\{.*?\})(?:  .*)?$", position.split("egal moves")[-1], re.MULTILINE)
    good = [f'Then: {{"move": {dice.choice(moves)}}}', f'{{"moves": [{dice.choice(moves)}, {moves[-1]}]}}']
    bad = ["Hmm.", '{"move": {"type": "raise", "to": 1}}']
    return dice.choice(good if messages[-1]["content"].startswith("That was refused") else good * 2 + bad)


@pytest.mark.parametrize(
    ("player", "games"),
    [({}, GAMES), ({"history": "game", "plans": False, "systemRole": False, "playForced": True}, GAMES[:1])],
)
def test_prompts_and_results_are_a_leagues(player, games, listen, url, client, tmp_path):
    sent = []

    def model(request):
        if request.command == "GET":
            return 200, {}, {"data": [{"id": "mock"}]}
        messages = json.loads(request.body)["messages"]
        sent.append(json.dumps(messages))
        message = {"role": "assistant", "content": reply_to(messages)}
        usage = {"prompt_tokens": 1, "completion_tokens": 1}
        return 200, {}, {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}], "usage": usage}

    mock = {"player": "model:mock", "baseUrl": f"{listen(model)}/v1", **player}
    players = [{"name": name, **mock} for name in ("one", "other")]
    (tmp_path / "league.jsonc").write_text(json.dumps({"players": players, "games": games, "deals": 1, "seed": "7"}))
    league = json.loads(command("league", "league.jsonc", "--url", url, "--json", cwd=tmp_path).stdout)["league"]
    matches = client.request("GET", f"/api/leagues/{league}/games", query={"limit": 200})["games"]

    asked = []
    for event in client.request("GET", f"/api/leagues/{league}")["games"]:
        settings = {name: event[name] for name in ("seats", "options", "assist")} | {"max_moves": event["moves"]}
        with parlor.Env(event["slug"], opponent=None, player={**player, "attempts": 3}, **settings) as env:
            for match in (match for match in matches if match["slug"] == event["slug"]):
                assert None not in match["sides"], "A house bot fills a seat."
                obs, info = env.reset(seed=client.record(match["game"])["seed"])
                while "result" not in info:
                    asked.append(json.dumps(obs["prompt"]))
                    assert asked[-1] in sent
                    obs, *_, info = env.step(reply_to(obs["prompt"]))
                assert info["result"] == match["result"]
    assert Counter(asked) == Counter(sent)
    assert any("That was refused" in prompt for prompt in sent)
