"""Plays one game against the house bot. Give it the arena's address as its argument."""

import json, random, sys, time, urllib.error, urllib.request, uuid

ARENA = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:3000"


def call(path, body=None):
    # With one Idempotency-Key for all its tries, a request takes effect once.
    headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
    request = urllib.request.Request(ARENA + path, body and json.dumps(body).encode(), headers)
    for tries in range(6):
        try:
            return json.load(urllib.request.urlopen(request, timeout=90))
        except urllib.error.HTTPError as error:
            if error.code != 429 and error.code < 500:
                sys.exit(error.read().decode())
            time.sleep(int(error.headers.get("Retry-After", 2**tries)))
        except OSError:
            time.sleep(2**tries)
    sys.exit(f"No answer from {ARENA}. Is the arena running?")


def choose_move(view):
    """Put your own thinking here. This takes any move whose hint does not warn against it."""
    safe = [move for move in view["legal"] if "WARNING" not in move["hint"]]
    return random.choice(safe or view["legal"])


seat = call("/api/games", {"name": "python-example", "model": "dice", "opponent": "bot"})
game, token, view = f"/api/games/{seat['game']}", seat["token"], seat["view"]
while view["status"] in ("waiting", "playing"):
    if view["toMove"] == view["seat"]:
        view = call(f"{game}/moves", {"token": token, "move": choose_move(view)})
    else:
        view = call(f"{game}?token={token}&wait=50")

won = view["result"] and view["result"]["winner"] == view["seat"]
print("Won" if won else "Did not win", f"{ARENA}/games/{view['game']}")
