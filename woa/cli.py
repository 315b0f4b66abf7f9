"""The `woa` command. Django is imported only once the data folder is known."""

import argparse
import os
import sys

import django
from django.db import DatabaseError

from sheets.errors import Refusal


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _set_up_django(options: argparse.Namespace) -> None:
    if options.data_dir:
        os.environ["WOA_DATA_DIR"] = options.data_dir
    os.environ["DJANGO_SETTINGS_MODULE"] = "woa.settings"
    django.setup()


def _serve(options: argparse.Namespace) -> int:
    _set_up_django(options)
    from woa.server import serve

    host = options.host or ("0.0.0.0" if options.lan else "127.0.0.1")
    serve(host, options.port, options.lan, options.demo)
    return 0


def _reset_password(options: argparse.Namespace) -> int:
    _set_up_django(options)
    from sheets.identity import reset_password

    print(f"The new password for {options.username} is: {reset_password(options.username)}")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="woa", description="Character sheets for Worlds of Adventure.")
    commands = parser.add_subparsers(dest="command", required=True)
    site = argparse.ArgumentParser(add_help=False)
    site.add_argument("--data-dir", metavar="DIR", help="the folder for the database (or set WOA_DATA_DIR)")

    serve = commands.add_parser("serve", parents=[site], help="migrate the database and serve the site")
    serve.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    serve.add_argument("--port", type=_port, default=8000, help="default: %(default)s")
    serve.add_argument(
        "--lan", action="store_true", help="let phones on this network in, and print a QR code"
    )
    serve.add_argument(
        "--demo", action="store_true", help="add a sample party, and print a link to its GM screen"
    )
    serve.set_defaults(run=_serve)

    reset = commands.add_parser("reset-password", parents=[site], help="give a player a new, random password")
    reset.add_argument("username")
    reset.set_defaults(run=_reset_password)
    return parser


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return int(options.run(options))
    except (OSError, DatabaseError, Refusal) as error:
        print(f"woa {options.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        # Ctrl-C is how the server is meant to stop.
        return 0 if options.command == "serve" else 130
