"""The threads on which sockets and the timekeeper use the database. Each keeps its connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import close_old_connections

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# Apart from those for requests, so that no burst of requests can hold up a move or a timer.
_live_threads = ThreadPoolExecutor(4, "live")


async def with_database(work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
    def run() -> Result:
        # Drops a connection that has failed, so that the next use opens a new one.
        close_old_connections()
        return work(*args, **kwargs)

    return await asyncio.get_running_loop().run_in_executor(_live_threads, run)
