"""`parlor env`, as child processes."""

import contextlib
import itertools
import json
import os
import shlex
import shutil
import subprocess
import sys
import weakref
from collections.abc import Sequence
from typing import IO, cast

from .errors import BadRequest, CommandError, Unavailable
from .wire import Json, to_json

_HOW_TO_GET = (
    "Environments run on the parlor command, which needs Node. Install Parlor with npm from its tarball or git URL and "
    "put `parlor` on the PATH, or set PARLOR_COMMAND, as in a checkout to: node /path/to/parlor/scripts/parlor.mjs"
)
# Of an observation: its legal moves, its view and its prompt.
_LINES_EACH = 3


def _command() -> list[str]:
    given = os.environ.get("PARLOR_COMMAND", "").strip() or "parlor"
    try:
        # A path alone may have spaces.
        program, *arguments = [given] if os.path.isfile(given) else shlex.split(given, posix=os.name != "nt")
    except ValueError as error:
        raise CommandError(f"PARLOR_COMMAND cannot be read: {error}.") from None
    found = shutil.which(program.strip('"'))
    if not found:
        raise CommandError(f"`{program}` was not found, or is no program. {_HOW_TO_GET}")
    return [found, *(argument.strip('"') for argument in arguments)]


def _end(child: "subprocess.Popen[bytes]", parent: int) -> None:
    # A fork has a copy of this object, and must leave the process to its parent.
    if os.getpid() != parent:
        return
    for pipe in (child.stdin, child.stdout):
        with contextlib.suppress(OSError):
            cast(IO[bytes], pipe).close()
    try:
        child.wait(2)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()


class _Process:
    def __init__(self) -> None:
        self._child = subprocess.Popen(
            [*_command(), "env"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=1 << 16,
            # Outside games then run on this Python, with the extras that it has.
            env={"PARLOR_PYTHON": sys.executable, **os.environ},
            # Ctrl-C is Python's to handle. The process ends when its input does.
            start_new_session=True,
        )
        self._input, self._output = cast(IO[bytes], self._child.stdin), cast(IO[bytes], self._child.stdout)
        self.close = weakref.finalize(self, _end, self._child, os.getpid())

    def send(self, line: str) -> None:
        # If it has ended, `receive` says so.
        with contextlib.suppress(OSError):
            self._input.write(f"{line}\n".encode())
            self._input.flush()

    def receive(self) -> tuple[Json, list[bytes]]:
        for line in self._output:
            if line.startswith(b'{"ok":'):
                head = json.loads(line)
                count = _LINES_EACH * len(head.get("seats", ()))
                lines = list(itertools.islice(self._output, count))
                if len(lines) == count and (not lines or lines[-1].endswith(b"\n")):
                    return head, lines
            elif line.strip():
                # Such as npm's banner, or what a game's native code prints.
                print(line.decode(errors="replace"), end="", file=sys.stderr)
        self.close()
        raise CommandError(
            f"`parlor env` ended with code {self._child.returncode}, and its stderr says why. "
            "Check that the command is of the same release as this package. Reset to start it again."
        )


class Processes:
    """They share out the tables of a batch, work side by side, and answer as one would."""

    def __init__(self, opening: Json, tables: int, count: int) -> None:
        self._shares = [slice(tables * place // count, tables * (place + 1) // count) for place in range(count)]
        self._owner = os.getpid()
        self._all = [_Process() for _ in self._shares]
        requests = [
            {**opening, "tables": share.stop - share.start, "firstTable": share.start} for share in self._shares
        ]
        try:
            self.about = self._ask(self._all, requests)[0][0]
        except BaseException:
            self.close()
            raise

    @property
    def is_open(self) -> bool:
        return os.getpid() == self._owner and all(process.close.alive for process in self._all)

    def close(self) -> None:
        for process in self._all:
            process.close()

    def observe(self, table: int, seat: int) -> tuple[Json, list[bytes]]:
        process = self._all[sum(share.stop <= table for share in self._shares)]
        return self._ask([process], [{"type": "observe", "table": table, "seat": seat}])[0]

    def ask_all(self, kind: str, field: str, by_table: Sequence[object] | None) -> tuple[Json, list[bytes]]:
        """The reply's first line, and the others unparsed."""
        requests = [{"type": kind} | ({} if by_table is None else {field: by_table[share]}) for share in self._shares]
        replies = self._ask(self._all, requests)
        whole: Json = {"seats": [], "rewards": [], "news": [], "others": []}
        lines: list[bytes] = []
        last_seats: list[int] = []
        last_lines: list[bytes] = []
        for head, own in replies:
            # The last observations of games that ended come after all the others.
            count = len(head["rewards" if "rewards" in head else "seats"])
            last_seats += head["seats"][count:]
            last_lines += own[_LINES_EACH * count :]
            lines += own[: _LINES_EACH * count]
            for name, entries in whole.items():
                entries += head["seats"][:count] if name == "seats" else head.get(name, [])
        whole["seats"] += last_seats
        return whole, lines + last_lines

    def _ask(self, processes: list[_Process], requests: Sequence[Json]) -> list[tuple[Json, list[bytes]]]:
        try:
            lines = [to_json(request) for request in requests]
        except (TypeError, ValueError) as error:
            raise BadRequest(str(error)) from None
        try:
            for process, line in zip(processes, lines, strict=True):
                process.send(line)
            replies = [process.receive() for process in processes]
        except BaseException:
            # After an interrupt, half a reply would be taken for the next one.
            self.close()
            raise
        for head, _ in replies:
            if not head["ok"]:
                raise (BadRequest if head["error"] == "bad-request" else Unavailable)(head["message"], reply=head)
        return replies
