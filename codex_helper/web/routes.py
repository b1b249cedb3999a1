"""The host's HTTP routes. Deduction and the disk are kept off the event loop."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import TypeVar

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route as Endpoint

from ..app.formats.replies import Json
from ..app.taps.routes import Route
from ..app.views.masking import Mask
from ..game.errors import Invalid, Refusal, SeatTaken, StoreError
from ..lines.vocabulary import MASKS
from ..lines.words import number_in
from ..wording.wording import Wording, known_language
from . import answers, limits, page
from .limits import Allowance
from .served import Guest, Served

T = TypeVar("T")

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_MOST_STRANGERS = 1000


class _Refused(Exception):
    def __init__(self, status: int, refusal: Refusal) -> None:
        self.status, self.refusal = status, refusal


def _json(data: object, status: int = 200) -> Response:
    return Response(
        json.dumps(data), status, _HEADERS | ({"Retry-After": "1"} if status == 429 else {}), "application/json"
    )


def _field(body: Json, name: str, kind: type[T], default: T) -> T:
    value = body.get(name)
    if value is not None and not isinstance(value, kind):
        raise _Refused(400, Invalid("body-malformed"))
    return default if value is None else value


def _required(body: Json, name: str) -> str:
    if not isinstance(value := body.get(name), str):
        raise _Refused(400, Invalid("body-malformed"))
    return value


def _secret(request: Request) -> str:
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


class Routes:
    def __init__(self, served: Served, language: str) -> None:
        self._served, self._language = served, language
        self._strangers: dict[tuple[str, str], Allowance] = {}
        self._guests: set[Guest] = set()  # those with a stream
        self._closing = False
        self.visited = False
        routes = [
            ("", "GET", self._page), ("/", "GET", self._page), ("/static/{name}", "GET", self._static),
            ("/seats", "GET", self._seats), ("/seats", "POST", self._claim), ("/lines", "POST", self._line),
            ("/events", "GET", self._events), ("/notes", "GET", self._notes), ("/screen", "POST", self._screen),
            ("/knocks", "POST", self._knock), ("/call", "GET", self._call),
        ]  # fmt: skip
        self.app = Starlette(
            routes=[
                Endpoint("/{key}" + path, self._guarded(handle), methods=[method]) for path, method, handle in routes
            ],
            middleware=[Middleware(GZipMiddleware, compresslevel=3)],  # it leaves event streams alone
        )

    def close(self) -> None:
        """End the event streams, which the server would otherwise wait for."""
        self._closing = True
        for guest in self._guests:
            guest.wake()

    def _guarded(self, handle: Callable[[Request], Awaitable[Response]]) -> Callable[[Request], Awaitable[Response]]:
        """Wrap a handler so that it checks the link's key first, and answers a refusal with its HTTP status."""

        async def guarded(request: Request) -> Response:
            try:
                if not self._served.has_key(request.path_params["key"]):
                    self._count_stranger(request, "key")
                    raise _Refused(404, Invalid("no-such-table"))
                self.visited = True
                return await handle(request)
            except _Refused as refused:
                sentence = self._wording(request).refusal(refused.refusal)
                if "text/html" in request.headers.get("accept", ""):
                    return Response(sentence, refused.status, _HEADERS, "text/plain")
                return _json({"ok": False, "error": sentence}, refused.status)

        return guarded

    def _wording(self, request: Request, chosen: str = "") -> Wording:
        accepted = (part.strip() for part in request.headers.get("accept-language", "").split(","))
        return Wording(next(filter(None, map(known_language, (chosen, *accepted))), self._language))

    def _count_stranger(self, request: Request, doing: str) -> None:
        if len(self._strangers) > _MOST_STRANGERS:
            self._strangers.clear()
        who = (request.client.host if request.client else "", doing)
        if not self._strangers.setdefault(who, Allowance.for_strangers()).take():
            raise _Refused(429, Invalid("too-fast"))

    def _guest_if_any(self, request: Request) -> Guest | None:
        return self._served.guest(secret) if (secret := _secret(request)) else None

    def _guest(self, request: Request) -> Guest:
        if (guest := self._guest_if_any(request)) is None:
            self._count_stranger(request, "secret")
            raise _Refused(401, Invalid("seat-lost"))
        return guest

    async def _body(self, request: Request) -> Json:
        most = self._served.most_bytes

        async def read() -> bytes:
            data, stated = b"", request.headers.get("content-length", "0")
            if not stated.isdigit() or len(stated) > 9 or int(stated) <= most:
                async for chunk in request.stream():
                    if len(data := data + chunk) > most:
                        break
                else:
                    return data
            raise _Refused(413, Invalid("body-too-big", limit=most // 1000))

        try:
            body = json.loads(await asyncio.wait_for(read(), limits.BODY_SECONDS))
        except (ValueError, RecursionError, ClientDisconnect, asyncio.TimeoutError):
            body = None
        if not isinstance(body, dict):
            raise _Refused(400, Invalid("body-malformed"))
        return body

    async def _in_turn(self, guest: Guest, allowance: Allowance, work: Callable[[], Json]) -> Response:
        """Run a guest's work on a thread, one request at a time and within its allowance."""
        if guest.waiting >= limits.MAX_WAITING or not allowance.take():
            raise _Refused(429, Invalid("too-fast"))
        guest.waiting, guest.woken_at = guest.waiting + 1, None
        try:
            async with guest.turn:
                return _json(await run_in_threadpool(work))
        except Refusal as refusal:  # the disk, under a practice game
            raise _Refused(503, refusal) from None
        finally:
            guest.waiting -= 1

    # The routes

    async def _page(self, request: Request) -> Response:
        return Response(page.shell(self._wording(request), self._served.key), 200, _HEADERS, "text/html")

    async def _static(self, request: Request) -> Response:
        if (found := page.static(request.path_params["name"])) is None:
            raise _Refused(404, Invalid("no-such-table"))
        return Response(found[0], 200, _HEADERS, found[1])

    async def _seats(self, request: Request) -> Response:
        self._count_stranger(request, "lobby")
        lobby = await run_in_threadpool(self._served.lobby, _secret(request))
        seats = {"ok": True, "players": lobby.players, "open": [lobby.players[seat] for seat in sorted(lobby.open)]}
        note = {"note": self._wording(request).remarks([lobby.note])[0]} if lobby.note else {}
        return _json(seats | note | ({"word": lobby.knocked[1]} if lobby.knocked else {}))

    async def _claim(self, request: Request) -> Response:
        return _json({"ok": True, "secret": await self._asking_for_seat(request, self._served.claim)})

    async def _knock(self, request: Request) -> Response:
        secret, word = await self._asking_for_seat(request, self._served.knock)
        return _json({"ok": True, "secret": secret} | ({"word": word} if word else {}))

    async def _asking_for_seat(self, request: Request, ask: Callable[[str], T]) -> T:
        self._count_stranger(request, "claim")
        name = _required(await self._body(request), "name")
        if self._guest_if_any(request):
            raise _Refused(409, Invalid("one-seat"))
        try:
            return await run_in_threadpool(ask, name)
        except SeatTaken as refusal:
            raise _Refused(409, refusal) from None
        except Refusal as refusal:
            raise _Refused(503 if isinstance(refusal, StoreError) else 400, refusal) from None

    def _mask(self, covers: str) -> Mask:
        return Mask(covers if covers in MASKS else "none")

    async def _line(self, request: Request) -> Response:
        guest, body = self._guest(request), await self._body(request)
        line, asking = _required(body, "line"), _field(body, "ask", bool, False)
        mask, request_id = self._mask(_field(body, "mask", str, "")), _field(body, "id", str, "") or None
        wording, stamp = self._wording(request), body.get("stamp")
        if stamp is not None and type(stamp) is not int:
            raise _Refused(400, Invalid("body-malformed"))
        return await self._in_turn(
            guest, guest.lines, lambda: answers.to_line(guest.session, line, mask, request_id, asking, wording, stamp)
        )

    async def _notes(self, request: Request) -> Response:
        guest, wording = self._guest(request), self._wording(request)
        query = request.query_params
        mask, game = self._mask(query.get("mask", "")), number_in(query.get("game", ""))

        def copy() -> Json:
            if game is not None:
                return answers.earlier_notes(guest.session, game, wording)
            return answers.copy_of_notes(guest.session, mask, wording, told="told" in query)

        return await self._in_turn(guest, guest.looks, copy)

    async def _call(self, request: Request) -> Response:
        guest, wording = self._guest(request), self._wording(request)
        return await self._in_turn(guest, guest.looks, lambda: answers.call(guest.session, wording))

    def _unseated(self, route: Route, secret: str, wording: Wording) -> Json:
        public = self._served.public() if route.page == "public" else None
        return page.public(public, wording) if public else page.lobby(self._served.lobby(secret), route, wording)

    async def _screen(self, request: Request) -> Response:
        body, guest = await self._body(request), self._guest_if_any(request)
        wording = self._wording(request, _field(body, "lang", str, ""))
        if guest is None:
            self._count_stranger(request, "lobby")
        try:
            asked = answers.read_asked(body)
        except Refusal as refusal:
            raise _Refused(400, refusal) from None
        if guest is None:
            lobby = await run_in_threadpool(self._unseated, asked.route, _secret(request), wording)
            return _json(lobby | answers.kept_without_a_seat(asked))
        allowance = guest.lines if asked.tap else guest.looks

        def draw() -> Json:
            screen = answers.to_tap(guest.session, asked, wording)
            if self._guest_if_any(request) is guest:
                return screen
            return self._unseated(Route(), "", wording) | {"vacated": True} | answers.kept_without_a_seat(asked)

        return await self._in_turn(guest, allowance, draw)

    async def _events(self, request: Request) -> Response:
        guest = self._guest(request)
        if len(guest.streams) >= limits.MAX_STREAMS or not guest.looks.take():
            raise _Refused(429, Invalid("too-fast"))
        woken, sent, until = asyncio.Event(), guest.changes, time.monotonic() + limits.STREAM_SECONDS

        async def stream() -> AsyncIterator[str]:
            nonlocal sent
            guest.streams.add(woken)
            self._guests.add(guest)
            try:
                yield ": listening\n\n"
                while not self._closing and self._guest_if_any(request) is guest and time.monotonic() < until:
                    if sent < guest.changes:
                        sent += 1
                        yield 'data: {"changed": true}\n\n'
                        continue
                    woken.clear()
                    try:
                        await asyncio.wait_for(woken.wait(), limits.HEARTBEAT_SECONDS)
                    except asyncio.TimeoutError:
                        yield ": still here\n\n"
            finally:
                guest.streams.discard(woken)
                if not guest.streams:
                    self._guests.discard(guest)

        return StreamingResponse(stream(), 200, _HEADERS, "text/event-stream")
