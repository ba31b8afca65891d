import argparse

from builder.cli.database import open_to_write
from builder.cli.terminal import say
from rules.engine import Unreadable
from rules.engine.fields import Label, Model
from rules.engine.parsing import validate


class Wanted(Model):
    username: Label


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("username", metavar="USERNAME", help="an account, which is reactivated if need be")
    parser.add_argument("--remove", action="store_true", help="make it an ordinary account again")


def run(args: argparse.Namespace) -> int:
    wanted = validate(Wanted, {"username": args.username.strip().lower()})
    with open_to_write():
        say(change(wanted.username, args.remove))
    return 0


def change(username: str, remove: bool) -> str:
    from accounts import administration  # Models cannot be imported sooner.
    from web.refusals import Refused

    if not (user := administration.accounts().filter(username=username).first()):
        raise Unreadable(f"No account has the username {username!r}. Sign up on the site first.")
    if not remove:
        administration.reactivate(user)
        administration.appoint(user, even_demo=True)
        done = f"{username} is an administrator. Their Account page links to the site's administration."
        if administration.is_demo(user):
            done += " Change its password there: the other demo accounts have the same one."
        return done
    try:
        administration.dismiss(user)
    except Refused as refusal:
        raise Unreadable(refusal.message) from None
    return f"{username} is not an administrator."
