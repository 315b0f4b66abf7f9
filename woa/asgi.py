"""The ASGI entry. Django runs as WSGI in a thread pool, which keeps its database connections open."""

from typing import Any, cast

from a2wsgi import WSGIMiddleware

from woa import wsgi
from woa.streaming import Streaming

THREADS = 8

application = Streaming(cast(Any, WSGIMiddleware(cast(Any, wsgi.application), workers=THREADS)))
