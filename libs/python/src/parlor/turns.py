"""Calls one agent for any number of seats at once."""

import asyncio
import contextlib
import inspect
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from .agent import Agent, check_agent
from .errors import BadRequest


def _call(function: Callable[..., Any], *arguments: object) -> Any:
    try:
        return function(*arguments)
    except StopIteration as error:
        # A future cannot hold this one, and would never finish.
        raise RuntimeError("The agent raised StopIteration, as `next` does when nothing fits.") from error


class Turns:
    def __init__(self, agent: Agent, concurrency: int | None, max_refusals: int) -> None:
        check_agent(agent)
        if concurrency is not None and concurrency < 1:
            raise BadRequest(f"`concurrency` must be 1 or more, not {concurrency}.")
        self.agent = agent
        self.max_refusals = max_refusals
        self._limit = asyncio.Semaphore(concurrency) if concurrency else contextlib.nullcontext()

    async def call(self, thread: ThreadPoolExecutor, function: Callable[..., Any], *arguments: object) -> Any:
        """On the seat's thread, so that an agent that blocks holds up no other seat. A coroutine runs on the loop."""
        async with self._limit:
            result = await asyncio.get_running_loop().run_in_executor(thread, _call, function, *arguments)
            return await result if inspect.isawaitable(result) else result


async def let_go(tasks: Collection[asyncio.Task[Any]]) -> None:
    """Stops them where they stand, and waits until each has."""
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
