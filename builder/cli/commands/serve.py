import argparse
import errno
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from builder import environment
from builder.cli.database import connected, migrated, set_up_django
from builder.folders import data_folder
from builder.server import granian
from builder.worker.supervisor import WORK, supervised
from exchange.backup.which_database import source
from web import network


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=port, default=8000, help="the port to listen on (default: %(default)s)")
    parser.add_argument("--demo", action="store_true", help="add, once, example campaigns and print their password")


def port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(f"must be a number from 1 to 65535, not {text!r}")
    return int(text)


def run(args: argparse.Namespace) -> int:
    with ExitStack() as held:
        try:
            address = _free_address(args.host, args.port)
            held.enter_context(_claimed(address, args.port))
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            cause = "the port is in use. Choose another with --port (PORT for make run)" if busy else error.strerror
            print(f"Cannot listen on {args.host}:{args.port}: {cause}.", file=sys.stderr)
            return 2
        return _serve(args, address)


def _serve(args: argparse.Namespace, address: str) -> int:
    workers = environment.number("POINTWRIGHT_WORKERS", min(os.cpu_count() or 1, 4), least=1)
    _allow_hosts(args.host, address)
    os.environ[environment.LISTENING_VARIABLE] = listening = f"{address} {args.port}"
    set_up_django()
    _require_writable()
    try:
        _prepare_database(demo=args.demo)
    except (DatabaseError, CommandError) as error:
        print(f"Cannot prepare the database: {' '.join(str(error).split())}", file=sys.stderr)
        return 2
    print(f"Data folder: {data_folder()}", flush=True)
    if settings.BACKUPS_KEPT:
        print(f"Nightly backups of {source()} go to {settings.BACKUP_DIR}", flush=True)
    with _told_to_commands(listening), supervised(WORK):
        granian.serve(address, args.port, workers)
    if connection.vendor == "sqlite":
        # The last connection to close moves the log into the database, so a stopped site is one file.
        with suppress(DatabaseError), connected():
            pass
    return 0


def _free_address(host: str, port: int) -> str:
    # Granian would share a port with another Granian, and the two sites would take turns to answer.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.socket(family) as probe:
        if os.name == "posix":
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((host, port))
        return str(probe.getsockname()[0])


@contextmanager
def _claimed(address: str, port: int) -> Iterator[None]:
    """The port stays free while a server prepares. A name that ends with its process turns a second one away."""
    if sys.platform != "linux":  # Only Linux has such names.
        yield
        return
    with socket.socket(socket.AF_UNIX) as claim:
        claim.bind(f"\0pointwright {address} {port}")
        yield


def _require_writable() -> None:
    """SQLite would name no file, and would open a read-only one and then refuse each player's changes."""
    if connection.vendor != "sqlite":
        return
    database = Path(connection.settings_dict["NAME"])
    for path in (database.parent, database):
        if path.exists() and not os.access(path, os.W_OK):
            raise ImproperlyConfigured(f"Cannot write to {path}. Make this user its owner, or change POINTWRIGHT_DATA.")


def _allow_hosts(host: str, address: str) -> None:
    """A site opened to the local network answers to any name. web/addresses.py keeps such names out of mail."""
    site = environment.url("POINTWRIGHT_URL")
    if environment.words("POINTWRIGHT_HOSTS"):
        return
    if address not in network.LOOPBACK_OF_WILDCARD:
        os.environ["POINTWRIGHT_HOSTS"] = f"{network.in_url(host)} {network.in_url(address)}"
    elif site.scheme != "https":
        os.environ["POINTWRIGHT_HOSTS"] = "*"
        hidden = environment.flag("POINTWRIGHT_CONTAINER") or environment.flag("POINTWRIGHT_HTTPS")
        hidden = hidden or environment.number("POINTWRIGHT_PROXIES", 0) > 0
        if hidden and not site.netloc and environment.text("POINTWRIGHT_MAIL_HOST"):
            raise ImproperlyConfigured("A site that sends mail needs its address in POINTWRIGHT_URL.")


@contextmanager
def _told_to_commands(listening: str) -> Iterator[None]:
    """So that a link which a command prints or mails meanwhile leads to this server."""
    note = data_folder() / environment.LISTENING_FILE
    with suppress(OSError):
        note.write_text(listening)
    try:
        yield
    finally:
        with suppress(OSError):
            note.unlink()


def _prepare_database(demo: bool) -> None:
    with migrated(to_serve=True):
        call_command("rebuild_checkpoints", outdated=True)
        call_command("follow_packs")
        call_command("clearsessions")
        if demo:
            call_command("demo")
        call_command("setup_link")
