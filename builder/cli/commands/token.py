import argparse
import sys
from contextlib import redirect_stdout

from builder.cli.database import open_to_write
from rules.engine import Unreadable
from rules.engine.fields import Label, Model
from rules.engine.parsing import validate


class Wanted(Model):
    username: Label
    name: Label


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("username", metavar="USERNAME", help="whom the token acts as")
    parser.add_argument("--name", default="Command line", help="what the account page calls it")


def run(args: argparse.Namespace) -> int:
    wanted = validate(Wanted, {"username": args.username.strip().lower(), "name": args.name})
    # Scripts take all of standard output for the token.
    with redirect_stdout(sys.stderr), open_to_write():
        from accounts import tokens  # Models cannot be imported sooner.
        from accounts.models import User

        if not (user := User.objects.filter(username=wanted.username, is_active=True).first()):
            raise Unreadable(f"No active account has the username {wanted.username!r}.")
        secret = tokens.issue(user, wanted.name)
    print(secret)
    return 0
