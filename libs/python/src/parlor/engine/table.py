"""A match as the arena takes it: positions as plain data, sealed steps, results and forfeits."""

from .adapter import Event, Game, Json, Refused
from .chance import Generators


class Table:
    def __init__(self, game: Game, seed: str, seats: int) -> None:
        self._game = game
        self._seats = seats
        self._sealed: dict[int, Json] = {}
        if game.shares_generators:
            Generators.seed(seed)
        self.match = game.start(seed, seats)
        self.position = self._look([])
        self._keep_generators()

    def step(self, seat: int, move: Json | None) -> tuple[Json, Json | None]:
        """Makes a move, or for None a forfeit. Gives the position, and the move as it is recorded."""
        if self.position["result"]:
            raise Refused("The game is over.")
        if self._generators:
            self._generators.install()
        if move is None:
            over: Json = {"movers": [], "legal": [[]] * self._seats, "events": [], "result": self._forfeited(seat)}
            self.position = self.position | over
        else:
            move = self._move(seat, move)
        self._keep_generators()
        return self.position, move

    def _keep_generators(self) -> None:
        self._generators = Generators.current() if self._game.shares_generators else None

    def _move(self, seat: int, written: Json) -> Json:
        if seat not in self.position["movers"]:
            raise Refused("It is not your move.")
        move = self.match.resolve(seat, written)
        moves = self._sealed | {seat: move}
        waiting = [other for other in self.position["movers"] if other != seat]
        if waiting:
            legal: list[list[Json]] = [
                listed if other in waiting else [] for other, listed in enumerate(self.position["legal"])
            ]
            self.position = self.position | {"movers": waiting, "legal": legal, "events": []}
            self._sealed = moves
        else:
            self.position = self._look(self.match.play(dict(sorted(moves.items()))))
            self._sealed = {}
        return move

    def _look(self, events: list[Event]) -> Json:
        match, seats = self.match, range(self._seats)
        movers = match.movers()
        return {
            "movers": movers,
            "observations": [match.observe(seat) for seat in seats],
            "spectator": match.observe(None),
            "legal": [match.legal(seat) if seat in movers else [] for seat in seats],
            "result": None if movers else self._result(match.payoffs(), "finished", match.teams),
            "events": events,
        } | ({"score": self._banked()} if self._seats == 1 else {})

    def _banked(self) -> float:
        banked, stakes = self.match.banked(), self.match.stakes
        return banked if banked is not None else stakes.worst if stakes else 0

    def _result(self, payoffs: list[float], reason: str, in_teams: bool) -> Json:
        result: Json = {"winner": None, "reason": reason, "payoffs": payoffs}
        if self._seats == 1:
            return result | {"scores": payoffs}
        if self._game.cooperative:
            return result | {"teams": ["all"] * self._seats}
        if payoffs.count(max(payoffs)) == 1:
            result["winner"] = payoffs.index(max(payoffs))
        if in_teams and len(set(payoffs)) > 1:
            result["teams"] = [f"team-{payoffs.index(payoff)}" for payoff in payoffs]
        return result

    def _forfeited(self, leaver: int) -> Json:
        """No outside game can play on without a seat. The leaver gets the worst payoff, so that leaving never pays."""
        stakes = self.match.stakes
        if stakes is None or leaver not in range(self._seats):
            raise Refused("That seat cannot forfeit.")
        if self._seats == 1:
            return self._result([self._banked()], "forfeit", False)
        if self._game.cooperative:
            share = stakes.worst
        elif stakes.total is None:
            share = (stakes.worst + stakes.best) / 2
        else:
            share = (stakes.total - stakes.worst) / (self._seats - 1)
        payoffs = [stakes.worst if seat == leaver else share for seat in range(self._seats)]
        return self._result(payoffs, "forfeit", False)
