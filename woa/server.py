"""Runs the site under uvicorn."""

import socket

import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.db import connections

from rules.library import builtin


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP
        )[0]
        bound = socket.create_server(address[:2], family=family, backlog=2048)
    except OSError as error:
        raise OSError(
            f"cannot listen on {host}:{port} ({error.strerror}). Try another --port or --host."
        ) from error
    # asyncio turns off Nagle's delay only on sockets that name their protocol.
    return socket.socket(family, kind, protocol, bound.detach())


def serve(host: str, port: int) -> None:
    listener = _listen(host, port)
    call_command("migrate", verbosity=0, interactive=False)
    connections.close_all()
    builtin()
    config = uvicorn.Config("woa.asgi:application", log_level="warning", lifespan="off", ws="none")
    config.load()
    shown = f"[{host}]" if ":" in host else host
    print(f"Data is kept in {settings.DATA_DIR}")
    print(f"Serving at http://{shown}:{listener.getsockname()[1]}/  (Ctrl-C stops it)", flush=True)
    uvicorn.Server(config).run([listener])
