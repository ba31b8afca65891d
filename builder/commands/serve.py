import argparse
import errno
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from builder import environment, server
from builder.folders import data_folder

MIGRATION_LOCK = 0x706F696E74


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=port, default=8000, help="the port to listen on (default: %(default)s)")
    parser.add_argument("--demo", action="store_true", help="add, once, example campaigns and print their password")


def port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(f"must be a number from 1 to 65535, not {text!r}")
    return int(text)


def run(args: argparse.Namespace) -> int:
    workers = environment.number("POINTWRIGHT_WORKERS", min(os.cpu_count() or 1, 4), least=1)
    try:
        address = _free_address(args.host, args.port)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "the port is in use. Choose another with --port (PORT for make run)" if busy else error.strerror
        print(f"Cannot listen on {args.host}:{args.port}: {cause}.", file=sys.stderr)
        return 2
    _allow_hosts(args.host, address)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.settings")
    django.setup()
    try:
        _prepare_database(demo=args.demo)
    except (DatabaseError, CommandError) as error:
        print(f"Cannot prepare the database: {' '.join(str(error).split())}", file=sys.stderr)
        return 2
    print(f"Data folder: {data_folder()}", flush=True)
    server.serve(address, args.port, workers)
    return 0


def _free_address(host: str, port: int) -> str:
    # Granian would share a port with another Granian, and the two sites would take turns to answer.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.socket(family) as probe:
        if os.name == "posix":
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((host, port))
        return str(probe.getsockname()[0])


def _allow_hosts(host: str, address: str) -> None:
    """A site opened to the network answers to any name, unless it mails links, which must not name a stranger's."""
    if environment.words("POINTWRIGHT_HOSTS"):
        return
    if address not in server.LOOPBACK_OF_WILDCARD:
        os.environ["POINTWRIGHT_HOSTS"] = f"{server.in_url(host)} {server.in_url(address)}"
    elif environment.text("POINTWRIGHT_MAIL_HOST"):
        raise ImproperlyConfigured("A site that sends mail needs its name in POINTWRIGHT_HOSTS.")
    else:
        os.environ["POINTWRIGHT_HOSTS"] = "*"


def _prepare_database(demo: bool) -> None:
    with migrated():
        call_command("rebuild_checkpoints", outdated=True)
        call_command("clearsessions")
        if demo:
            call_command("demo")


@contextmanager
def migrated() -> Iterator[None]:
    try:
        if connection.vendor == "postgresql":
            # Machines that start together take turns. The lock goes with the connection.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", interactive=False, verbosity=0)
        yield
    finally:
        connection.close()
        if close_pool := getattr(connection, "close_pool", None):
            close_pool()
