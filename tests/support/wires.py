"""A stretch of network on loopback that a test can cut, stall, or have drop idle connections."""

import contextlib
import socket
import threading

from .servers import free_port


class Wire:
    def __init__(self, server, *, idle_limit=None, websockets=True):
        self._target, self._idle_limit, self._websockets = server.port, idle_limit, websockets
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._listener = socket.create_server(("127.0.0.1", self.port))
        self._links, self._upgraded, self._dead = set(), set(), set()
        self.connected, self.upgrades = True, 0

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        _close(self._listener)
        self.cut()

    def cut(self):
        for end in list(self._links):
            _close(end)

    def stall(self):
        """The open WebSockets go silent for good, with no close: what a sleeping phone's do."""
        self._dead |= self._upgraded

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _address = self._listener.accept()
                try:
                    if not self.connected:
                        raise ConnectionRefusedError
                    far = socket.create_connection(("127.0.0.1", self._target))
                except OSError:
                    near.close()
                    continue
                self._links |= {near, far}
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with contextlib.suppress(OSError):
            source.settimeout(self._idle_limit)
            while data := source.recv(65_536):
                if data.startswith(b"GET ") and b"upgrade: websocket" in data.lower():
                    self.upgrades += 1
                    self._upgraded |= {source, sink}
                    if not self._websockets:
                        break
                if source not in self._dead:
                    sink.sendall(data)
        for end in (source,) if source in self._dead else (source, sink):
            self._links.discard(end)
            _close(end)


def _close(end):
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
