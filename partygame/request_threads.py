"""The threads that views run on. Django alone would start one for each request, and connect it to the database."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext


class OnLastingThreads:
    """Lends each request one thread, for as long as it lasts."""

    def __init__(self, application: Any) -> None:
        self._application = application
        self._for_requests = _idle_threads(7, "request")
        # Apart, so that a burst of photos holds nothing else up. One, because a photo takes much memory to decode.
        self._for_uploads = _idle_threads(1, "upload")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        idle = self._for_uploads if _may_hold_photos(scope) else self._for_requests
        thread = await idle.get()
        try:
            async with ThreadSensitiveContext(executor=thread):
                await self._application(scope, receive, send)
        finally:
            idle.put_nowait(thread)


def _idle_threads(count: int, name: str) -> asyncio.Queue[ThreadPoolExecutor]:
    idle = asyncio.LifoQueue[ThreadPoolExecutor]()
    for _thread in range(count):
        idle.put_nowait(ThreadPoolExecutor(1, name))
    return idle


def _may_hold_photos(scope: Any) -> bool:
    kind = dict(scope["headers"]).get(b"content-type", b"")
    # A program may post its moves as multipart, and they must not queue behind photos.
    return b"multipart/" in kind.lower() and not scope["path"].endswith("/move")
