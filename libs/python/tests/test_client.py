import asyncio
import itertools
import socket
import sys
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

import parlor
from parlor import fields
from parlor.wire import camel_case

ME = {"name": "me", "model": "test"}
# With two hands, each seat is first to move in one.
POKER = {"slug": "holdem", "options": {"hands": 2}}
SHORT = {**ME, **POKER, "opponent": "bot"}


def first(view):
    return view.legal[0]


def test_a_class_hears_refusals_and_the_end_and_its_notes_and_usage_are_kept(client):
    heard = []

    class Agent:
        def __call__(self, view):
            heard.append(view.refusal)
            assert view.rules_text == client.rules("holdem")
            move = view.legal.pop(0) if view.refusal else {"type": "cheat"}
            view.clear()
            return parlor.Choice(move, "x" * 20_000 + "\x1b!", parlor.Usage(output_tokens=3))

        async def game_over(self, view):
            heard.append(view.status)

    last = client.create(**SHORT).play(Agent)
    assert (heard[0], heard[-1]) == (None, "over")
    assert "cheat" in heard[1]
    record = client.record(last.game)
    own = [move for move in record["moves"] if move["seat"] == last.seat]
    assert [move["note"][-3:] for move in own] == ["x\ufffd!"] * len(own)
    report = record["players"][last.seat]["selfReported"]
    assert (report["badAnswers"], report["usage"]["outputTokens"]) == (len(own), 6 * len(own))


@pytest.mark.parametrize(
    ("agent", "error"),
    [
        (lambda view: {"type": "cheat"}, parlor.IllegalMove),
        (lambda view: "fold", parlor.AgentError),
        (lambda view: next(iter([])), RuntimeError),
        (lambda view: sys.exit(), SystemExit),
    ],
)
def test_a_failure_leaves_the_game_to_be_played_on(client, agent, error):
    seat = client.create(**SHORT)
    with pytest.raises(error):
        seat.play(agent)
    assert client.seat(seat.game, seat.token).play(lambda view: parlor.RESIGN).result["reason"] == "resigned"


def test_two_seats_of_an_invite_game_in_a_running_loop(client):
    async def notebook():
        host = client.create(**ME, **POKER, opponent="open", invite=True, move_seconds=600)
        return client.play([host, client.join(host.game, **ME, code=host.code)], first)

    views = asyncio.run(notebook())
    assert {(view.seat, view.status, view.terms["moveSeconds"]) for view in views} == {
        (0, "over", 600),
        (1, "over", 600),
    }


def test_the_async_client_queues_and_outlives_a_loop(url):
    client = parlor.AsyncClient(url)

    async def agent(view):
        return view.legal[0]

    async def queued(name):
        return await (await client.queue(name=name, model="test", **POKER, bot_after=600)).play(agent)

    async def both():
        async with client:
            return await asyncio.gather(queued("a"), queued("b"))

    assert asyncio.run(client.games())[0]["slug"] == "decoherence"
    one, other = asyncio.run(both())
    assert (one.game, one.status) == (other.game, "over")


def test_seats_think_at_the_same_time(client):
    # More than the threads of asyncio's own pool on a small machine.
    together = threading.Barrier(8, timeout=120)

    def agent(view):
        together.wait()
        return parlor.RESIGN

    assert [view.status for view in client.play([client.create(**SHORT) for _ in range(8)], agent)] == ["over"] * 8


def test_a_duel_keeps_to_its_concurrency_and_goes_on_after_a_failure(client):
    host = client.create_duel(**ME, **POKER, opponent="open", pairs=2)
    guest = client.join_duel(host.id, name="guest", model="test", code=host.code)
    with pytest.raises(ZeroDivisionError):
        client.play([host, guest], lambda view: 1 / 0)
    alone = threading.Lock()

    async def agent(view):
        assert alone.acquire(blocking=False)
        await asyncio.sleep(0.005)
        alone.release()
        return view.legal[0]

    assert [(end["status"], end["played"]) for end in client.play([host, guest], agent, concurrency=1)] == [
        ("over", 2)
    ] * 2


def test_a_league_is_found_again_by_its_key(client, url):
    organiser = client.create_league(name="cup", games=[POKER], deals=1)
    keyed = parlor.Client(url, key=client.register(name=f"agent {uuid.uuid4()}", model="test")["key"])
    keyed.join_league(organiser.id, code=organiser.code)
    assert organiser.add_bot("random") == 1
    organiser.start()
    keyed.create(**POKER, opponent="bot")
    places = keyed.running()
    assert sorted(type(place).__name__ for place in places) == ["League", "Seat"]
    assert [end["status"] for end in keyed.play(places, first)] == ["over", "over"]
    assert [player["matches"] for player in organiser.standings()["conduct"]] == [2, 2]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda client: client.create(**SHORT, asist="none"), parlor.BadRequest, "Did you mean assist"),
        (lambda client: client.create(**ME, slug="go"), parlor.BadRequest, "must be one of"),
        (lambda client: client.watch("no/such"), parlor.NotFound, "no/such|No "),
        (lambda client: client.seat(client.create(**SHORT).game, "x").view(), parlor.Denied, "token"),
        (lambda client: client.join(client.create(**SHORT).game, **ME), parlor.Conflict, "."),
        (lambda client: parlor.Client("localhost:3000"), parlor.BadRequest, "is no address"),
        (lambda client: parlor.Client(client.url, key="se\ncret"), parlor.BadRequest, "^(?!.*cret).*damaged"),
    ],
)
def test_errors_are_typed(client, call, error, message):
    with pytest.raises(error, match=message):
        call(client)


def test_every_field_is_one_of_the_arenas(client):
    paths = client.request("GET", "/openapi.json")
    routes = {
        fields.NewGame: "games",
        fields.Joining: "games/{id}/join",
        fields.QueueEntry: "queue",
        fields.NewDuel: "duels",
        fields.Invited: "duels/{id}/join",
        fields.NewLeague: "leagues",
        fields.LeagueEntry: "leagues/{id}/join",
        fields.LeaguePlan: "leagues/{id}/start",
    }
    for kind, route in routes.items():
        schema = paths["paths"][f"/api/{route}"]["post"]["requestBody"]["content"]["application/json"]["schema"]
        schema = paths["components"]["schemas"][schema["$ref"].split("/")[-1]] if "$ref" in schema else schema
        assert {camel_case(name) for name in kind.__annotations__} <= set(schema["properties"]), route


def test_each_request_takes_effect_once_though_every_other_reply_is_lost(client, url, listen, monkeypatch):
    monkeypatch.setattr("parlor.connection._FIRST_PAUSE", 0)
    count = itertools.count()

    def lossy(request):
        reply = httpx.request(request.command, url + request.path, headers=dict(request.headers), content=request.body)
        return (reply.status_code, {}, reply.content) if next(count) % 2 else None

    name, asked = f"lossy {uuid.uuid4()}", []
    last = (
        parlor.Client(listen(lossy)).create(**SHORT | {"name": name}).play(lambda view: asked.append(1) or first(view))
    )
    assert len([move for move in client.record(last.game)["moves"] if move["seat"] == last.seat]) == len(asked)
    playing = client.request("GET", "/api/games", query={"status": "playing", "limit": 200})["games"]
    assert name not in str(playing)


def test_waits_as_it_is_told_and_repeats_only_what_is_safe(listen, monkeypatch):
    pauses, sleep = [], asyncio.sleep
    monkeypatch.setattr("parlor.connection.asyncio.sleep", lambda seconds: pauses.append(seconds) or sleep(0))
    script = [
        (429, {"retry-after": "1800"}, {"error": "rate-limited", "message": "Wait."}),
        (502, {"retry-after": "Wed, 21 Oct 2015 07:28:00 GMT"}, b"<html>"),
        (503, {}, {"error": "unavailable", "message": "Soon."}),
        (200, {}, {"games": []}),
        (503, {}, {"error": "unavailable", "message": "Soon."}),
        (308, {"location": "https://elsewhere.invalid"}, b""),
        *[(429, {"retry-after": "2"}, {"error": "rate-limited", "message": "Wait."})] * 4,
    ]
    client = parlor.Client(listen(lambda request: script.pop(0)), retries=3)
    assert client.games() == []
    assert pauses == [1800, 0, pytest.approx(1, abs=0.25)]
    with pytest.raises(parlor.Unavailable):
        client.register(**ME)
    with pytest.raises(parlor.BadReply, match="points to https"):
        client.games()
    with pytest.raises(parlor.RateLimited) as caught:
        client.games()
    assert (caught.value.retry_after, caught.value.code, script) == (2, "rate-limited", [])


def test_an_address_that_never_answered_is_not_tried_again(caplog):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(parlor.Unreachable, match="arena is running"):
            parlor.Client(f"http://127.0.0.1:{closed.getsockname()[1]}").games()
    assert caplog.messages == []


def test_threads_share_a_client(client):
    with ThreadPoolExecutor(3) as threads:
        assert set(threads.map(lambda _: client.create(**SHORT).play(first).status, range(3))) == {"over"}
