"""Prints what pandas and DuckDB make of each export in this folder: its distinct names, and its distinct amounts."""

import json

import duckdb
import pandas


def distinct(names, amounts):
    return {"names": sorted(set(map(str, names))), "amounts": sorted(set(map(float, amounts)))}


def in_duckdb(file, name, amount):
    return distinct(*zip(*duckdb.sql(f"select distinct {name}, {amount} from '{file}'").fetchall(), strict=True))


table = pandas.read_csv("games.csv")
games = pandas.read_json("games.ndjson", lines=True)
decisions = pandas.read_json("decisions.jsonl", lines=True)
attempts = pandas.read_json("attempts.jsonl.gz", lines=True)
joined = attempts.drop_duplicates("decision").merge(decisions.drop_duplicates("decision"), on="decision")
join = (
    "select distinct player, payoff from (select distinct decision, player from 'attempts.jsonl.gz') "
    "join 'decisions.jsonl' using (decision)"
)

print(
    json.dumps(
        {
            "csv": [distinct(table.name0, table.payoff0), in_duckdb("games.csv", "name0", "payoff0")],
            "ndjson": [
                distinct((each[0]["name"] for each in games.players), (each["payoffs"][0] for each in games.result)),
                in_duckdb("games.ndjson", "players[1].name", "result.payoffs[1]"),
            ],
            "decisions": [distinct(decisions.name, decisions.payoff), in_duckdb("decisions.jsonl", "name", "payoff")],
            "attempts": [
                distinct(attempts.player, (each["cost"] for each in attempts.usage)),
                in_duckdb("attempts.jsonl.gz", "player", "usage.cost"),
            ],
            "joined": [
                sorted(map(list, zip(joined.player, joined.payoff, strict=True))),
                sorted(duckdb.sql(join).fetchall()),
            ],
        }
    )
)
