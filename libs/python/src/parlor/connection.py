"""Requests to one arena, sent again where that is safe."""

import asyncio
import contextlib
import email.utils
import itertools
import logging
import random
import re
import time
import uuid
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

import httpx

from .errors import BadReply, BadRequest, ParlorError, Unreachable, refusal_of
from .wire import to_json

WAIT_SECONDS = 50
"""The longest that the arena holds a request."""

_TIMEOUT = httpx.Timeout(WAIT_SECONDS + 40, connect=15)
# Each seat that waits holds a connection, and a move must never queue behind those.
_LIMITS = httpx.Limits(max_connections=None, max_keepalive_connections=None)
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 15
# Its own generator, so that a retry does not shift an agent's seeded choices.
_jitter = random.Random()
_log = logging.getLogger("parlor")


def path_of(kind: str, name: str) -> str:
    return f"/api/{kind}/{quote(name, safe='')}"


def _retry_after(response: httpx.Response) -> float | None:
    """It holds seconds, or from some proxies a date."""
    value = response.headers.get("retry-after", "").strip()
    if re.fullmatch(r"\d+(\.\d+)?", value):
        return float(value)
    date = email.utils.parsedate_tz(value)
    return max(0.0, email.utils.mktime_tz(date) - time.time()) if date else None


def _read(response: httpx.Response, url: str, wants_text: bool) -> Any:
    if response.is_success and wants_text:
        return response.text
    status, retry_after = response.status_code, _retry_after(response)
    with contextlib.suppress(ValueError):
        body = response.json()
        if response.is_success:
            return body
        if isinstance(body, dict) and isinstance(body.get("error"), str) and isinstance(body.get("message"), str):
            return refusal_of(body, status, retry_after)
    moved = response.headers.get("location")
    fix = f"It points to {moved}: use that address." if moved else "Check that this is the arena's address."
    return BadReply(f"{url} gave HTTP {status} without Parlor's JSON. {fix}", status=status, retry_after=retry_after)


def _header(what: str, secret: str) -> str:
    # The HTTP library would quote it in its own error.
    if re.search(r"[^ -~]", secret.strip()):
        raise BadRequest(f"The {what} is damaged: it holds a character that none has. Copy it again.")
    return secret.strip()


class Connection:
    def __init__(self, url: str = "http://127.0.0.1:3000", *, key: str | None = None, retries: int = 10) -> None:
        """`key` is a registered agent's. The default `retries` of one request outlast about a minute of downtime."""
        try:
            address = httpx.URL(url)
        except httpx.InvalidURL:
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host:
            raise BadRequest(f"{url!r} is no address. Give one such as http://127.0.0.1:3000.")
        self.url = url.rstrip("/")
        self._headers = {"x-agent-key": _header("agent's key", key)} if key else {}
        self._retries = retries
        self._reached = False
        self._http: tuple[asyncio.AbstractEventLoop, httpx.AsyncClient] | None = None
        self._rules: dict[str, str] = {}

    async def request(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
        token: str | None = None,
        text: bool = False,
        idempotency_key: str | None = None,
        repeatable: bool = True,
    ) -> Any:
        """Calls any route, with the API's own names. It raises for a refusal, or once the retries are used up.

        Each POST gets a random idempotency key: give your own to make it safe to repeat from another process. A request
        that is not `repeatable` is sent again only after a 429.
        """
        headers = dict(self._headers)
        if token:
            headers["authorization"] = f"Bearer {_header('token', token)}"
        if body is not None:
            headers["content-type"] = "application/json"
        # A move with a version is safe to repeat as it stands, and a key would cost the arena a row.
        if method == "POST" and (idempotency_key or "version" not in (body or {})):
            headers["idempotency-key"] = idempotency_key or str(uuid.uuid4())
        request = self._pool().build_request(
            method,
            self.url + path,
            params={name: value for name, value in (query or {}).items() if value is not None} or None,
            content=None if body is None else to_json(body),
            headers=headers,
        )
        for tries in itertools.count():
            reply = await self._send(request, self.url + path, text)
            if not isinstance(reply, ParlorError):
                return reply
            if tries >= self._retries or not self._may_pass(reply, repeatable):
                raise reply
            # With jitter, so that the agents of a restarted arena do not all come back at once.
            backoff = min(_LONGEST_PAUSE, _FIRST_PAUSE * 2 ** min(tries, 10)) * _jitter.uniform(0.75, 1.25)
            seconds = backoff if reply.retry_after is None else reply.retry_after
            _log.warning("%s Trying again in %.1f s.", reply, seconds)
            await asyncio.sleep(seconds)

    async def rules(self, slug: str) -> str:
        """A game's rules as text."""
        if slug not in self._rules:
            self._rules[slug] = await self.request("GET", f"{path_of('games', slug)}/rules.txt", text=True)
        return self._rules[slug]

    async def close(self) -> None:
        if self._http and self._http[0] is asyncio.get_running_loop():
            await self._http[1].aclose()
        self._http = None

    def _pool(self) -> httpx.AsyncClient:
        """Connections belong to one loop, and a script may call `asyncio.run` twice."""
        loop = asyncio.get_running_loop()
        if not self._http or self._http[0] is not loop:
            # A redirect would turn a POST into a GET, and hand the agent's key to another host.
            self._http = (loop, httpx.AsyncClient(timeout=_TIMEOUT, limits=_LIMITS, follow_redirects=False))
        return self._http[1]

    async def _send(self, request: httpx.Request, url: str, wants_text: bool) -> Any:
        """The reply's body, or else the error to raise."""
        try:
            response = await self._pool().send(request)
        except httpx.RequestError as cause:
            why = str(cause) or type(cause).__name__
            error = Unreachable(f"Cannot reach {self.url} ({why}). Check the address, and that the arena is running.")
            error.__cause__ = cause
            return error
        self._reached = True
        return _read(response, url, wants_text)

    def _may_pass(self, error: ParlorError, repeatable: bool) -> bool:
        if error.status is not None:
            return error.status == 429 or (repeatable and error.status >= 500)
        # An address that has never answered is more likely wrong than restarting.
        return repeatable and (self._reached or not isinstance(error.__cause__, httpx.ConnectError))
