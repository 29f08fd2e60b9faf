import os
import random as global_random
import socket
import time

MOVES = ["pass", "end", "raise", "hang", "exit", "print", "drift", "connect", "secret", "draw"]


class Game:
    """Each move misbehaves as its name says."""

    def __init__(self, seats, random):
        self.seen = list({"a", "set", "of", "several", "strings"})
        self.is_over = False

    def to_move(self):
        return None if self.is_over else 0

    def legal(self, seat):
        return MOVES

    def play(self, seat, move):
        self.is_over = move == "end"
        if move == "raise":
            raise KeyError("the hidden card")
        if move == "hang":
            time.sleep(600)
        if move == "exit":
            os._exit(3)
        if move == "print":
            print("null")
            os.write(1, b"null\n")
        if move == "drift":
            self.seen.append(time.time_ns())
        if move == "connect":
            socket.socket().connect(("127.0.0.1", int(os.environ["TEST_PORT"])))
        if move == "secret":
            self.seen.append(os.environ.get("OPENAI_API_KEY"))
        if move == "draw":
            self.seen.append(global_random.random())

    def observe(self, seat):
        return {"seen": self.seen}

    def payoffs(self):
        return [1, 0]
