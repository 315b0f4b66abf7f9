"""The ASGI entry. Django runs as WSGI in a thread pool, which keeps its database connections open."""

from typing import Any, cast

from a2wsgi import WSGIMiddleware

from woa import wsgi  # first, as it sets Django up
from woa.server.intake import Intake
from woa.server.streaming import Streaming

THREADS = 8

# With no bound on the queue of what is to be sent, a slow reader holds no thread.
_django = WSGIMiddleware(cast(Any, wsgi.application), workers=THREADS, send_queue_size=0)
application = Streaming(Intake(cast(Any, _django)))
