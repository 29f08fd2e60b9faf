from random import Random


class Game:
    """A pile starts with 15 to 22 stones. Seat 0 moves first. On your turn, take 1, 2 or 3 stones.
    Whoever takes the last stone wins.

    A move is "take 1", "take 2" or "take 3". You see "stones", the number left.
    """

    # The docstring above is the rules that players are given.
    name = "My Game"
    seats = 2
    hidden = False

    def __init__(self, seats: int, random: Random) -> None:
        # Draw all chance from `random`, and read no clock: a match is replayed from its seed and moves.
        self.stones = random.randint(15, 22)
        self.mover = 0

    def to_move(self) -> int | None:
        """None once the game is over. A list of seats moves at once, without seeing each other's moves."""
        return self.mover if self.stones else None

    def legal(self, seat: int) -> list[str]:
        return [f"take {count}" for count in (1, 2, 3) if count <= self.stones]

    def play(self, seat: int, move: str) -> str:
        """Gets only legal moves. Everyone reads the line that it returns."""
        count = int(move.split()[1])
        self.stones -= count
        self.mover = 1 - seat
        return f"Seat {seat} takes {count}, leaving {self.stones}."

    def observe(self, seat: int | None) -> dict[str, int]:
        """All that a seat sees, or for None a spectator."""
        return {"stones": self.stones}

    def payoffs(self) -> list[int]:
        """By seat. The highest wins."""
        return [int(seat != self.mover) for seat in (0, 1)]
