class Game:
    """It takes any text, and raises on what is no number. After a 0 it raises on every move."""

    def __init__(self, seats, random):
        self.numbers = [1]

    def to_move(self):
        return 0

    def legal(self, seat):
        return ["1", "2"]

    def refuse(self, seat, move):
        return None

    def play(self, seat, move):
        self.numbers.append(1 / self.numbers[-1])
        self.numbers.append(int(move))

    def observe(self, seat):
        return {"numbers": self.numbers}

    def payoffs(self):
        return [1, 0]
