"""The ASGI entry. Django runs as WSGI in thread pools, which keep their database connections open."""

from typing import Any, cast

from a2wsgi import WSGIMiddleware

from woa import wsgi  # first, as it sets Django up
from woa.server.intake import Intake
from woa.server.pools import Pools
from woa.server.queues import Queues
from woa.server.streaming import App, Streaming

THREADS = 8
SLOW_THREADS = 2

# With no bound on the queue of what is to be sent, a slow reader holds no thread.
_quick, _slow = (
    cast(App, WSGIMiddleware(cast(Any, wsgi.application), workers=threads, send_queue_size=0))
    for threads in (THREADS, SLOW_THREADS)
)
application = Streaming(Intake(Queues(Pools(_quick, _slow))))
