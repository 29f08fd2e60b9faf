"""A player for the parlor command: parlor duel 'run:python3 program.py' bot:random"""

import json, random, sys

for line in sys.stdin:
    view = json.loads(line)["view"]
    print(json.dumps({"move": random.choice(view["legal"])}), flush=True)
