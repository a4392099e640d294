"""Django's ASGI handler, with one hop to a thread for each request."""

import asyncio
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http.response import HttpResponseBase

from exchange.live.threads import request_threads, upload_thread


class PooledHandler(ASGIHandler):
    """The stock handler starts a thread and a database connection for each request, and crosses to that thread
    twice for each middleware. This one runs the same middleware and views in one go, on a thread that lasts.
    """

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        threads = upload_thread if _may_hold_photos(scope) else request_threads
        response = await asyncio.get_running_loop().run_in_executor(threads, self._respond, scope, body)
        await self.send_response(response, send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        with body:
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            # No view streams, so the response is whole and the request can be finished on its own thread.
            response.close()
        return response


def _may_hold_photos(scope: Any) -> bool:
    kind = dict(scope["headers"]).get(b"content-type", b"")
    return b"multipart/" in kind.lower() and not scope["path"].endswith("/move")
