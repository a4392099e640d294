"""A bare WebSocket broadcast: what delivering a push costs when nothing else is done."""

import sys
from collections import defaultdict

from aiohttp import web

_groups: dict[str, list[web.WebSocketResponse]] = defaultdict(list)


async def member(request: web.Request) -> web.WebSocketResponse:
    socket, group = web.WebSocketResponse(), _groups[request.path]
    await socket.prepare(request)
    group.append(socket)
    async for message in socket:
        for other in group:
            await other.send_str(message.data)
    group.remove(socket)
    return socket


if __name__ == "__main__":
    site = web.Application()
    site.router.add_get("/{group}", member)
    web.run_app(site, host="127.0.0.1", port=int(sys.argv[1]))
