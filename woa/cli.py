"""The `woa` command."""

import argparse
import os
import sys

import django
from django.db import DatabaseError


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="woa", description="Character sheets for Worlds of Adventure.")
    commands = parser.add_subparsers(dest="command", required=True)
    site = argparse.ArgumentParser(add_help=False)
    site.add_argument("--data-dir", metavar="DIR", help="the folder for the database (or set WOA_DATA_DIR)")

    serve = commands.add_parser("serve", parents=[site], help="migrate the database and serve the site")
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    serve.add_argument("--port", type=_port, default=8000, help="default: %(default)s")
    return parser


def _set_up_django(data_dir: str | None) -> None:
    if data_dir:
        os.environ["WOA_DATA_DIR"] = data_dir
    os.environ["DJANGO_SETTINGS_MODULE"] = "woa.settings"
    django.setup()


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        _set_up_django(options.data_dir)
        from woa.server import serve

        serve(options.host, options.port)
    except (OSError, DatabaseError) as error:
        print(f"woa {options.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass
    return 0
