"""Waits for async code from ordinary code.

The loop has a thread of its own, since `asyncio.run` refuses to start inside a notebook's loop, and would close what an
agent keeps open between two calls.
"""

import asyncio
import contextlib
import functools
import inspect
import os
import threading
from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")

_THREAD = "parlor-loop"
_STARTING = threading.Lock()


def _keep_running(loop: asyncio.AbstractEventLoop) -> None:
    while True:
        # An agent's `sys.exit` stops the loop on its way to the caller, who would then wait for ever.
        with contextlib.suppress(SystemExit, KeyboardInterrupt):
            loop.run_forever()


@functools.cache
def _loop_of(_process: int) -> asyncio.AbstractEventLoop:
    """By process, since a fork keeps no threads."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=_keep_running, args=[loop], name=_THREAD, daemon=True).start()
    return loop


def wait_for(work: Awaitable[T]) -> T:
    if threading.current_thread().name == _THREAD:
        raise RuntimeError("This would wait for ever inside an async agent. Use parlor.AsyncClient there.")

    async def outcome() -> T:
        return await work

    with _STARTING:
        loop = _loop_of(os.getpid())
    future = asyncio.run_coroutine_threadsafe(outcome(), loop)
    try:
        return future.result()
    finally:
        # After Ctrl-C, nothing plays on in the background.
        future.cancel()


def settled(value: object) -> object:
    """What a function gave, whether or not it is async."""
    return wait_for(value) if inspect.isawaitable(value) else value
