import os
from functools import cache, partial
from typing import Any

from django.contrib.auth.hashers import check_password, make_password
from django.contrib.auth.models import Group
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction
from django.utils.crypto import salted_hmac

from accounts.act_once import once
from accounts.administration import DEMO_GROUP
from accounts.models import User
from characters.demo.example_campaigns import stage
from play.demo.season import stock
from rules.engine import Pack
from rules.games import games

GM, PLAYERS = "gm", ("paula", "sam")
NAMES = (GM, *PLAYERS)


class Command(BaseCommand):
    help = "Adds, once, an example campaign for each game, and prints the password of its accounts."

    def handle(self, *args: Any, **options: Any) -> None:
        chosen = os.environ.get("POINTWRIGHT_DEMO_PASSWORD", "")
        # Drawn from the site's random key, so that every start can print it without its being stored.
        password = chosen or salted_hmac("demo password", "", algorithm="sha256").hexdigest()[:16]
        with transaction.atomic():
            users = _accounts(password)
            opens = cache(partial(check_password, password))
            changed = [name for name, user in users.items() if not opens(user.password)]
            if chosen and changed:
                User.objects.filter(username__in=changed).update(password=make_password(password))
                changed = []
            for pack in games().values():
                once(users[GM], f"demo/{pack.id}"[:64], partial(_campaign, pack, users))
        if current := [name for name in NAMES if name not in changed]:
            self.stdout.write(f"Demo accounts: {', '.join(current)}. Password: {password}")
        if changed:
            self.stdout.write(
                f"Demo accounts that keep a password set earlier: {', '.join(changed)}. "
                "POINTWRIGHT_DEMO_PASSWORD sets a new one."
            )
        self.stdout.flush()


def _accounts(password: str) -> dict[str, User]:
    group = Group.objects.get_or_create(name=DEMO_GROUP)[0]
    existing = User.objects.filter(username__in=NAMES)
    if real := sorted(existing.exclude(groups=group).values_list("username", flat=True)):
        raise CommandError(
            f"The demo needs usernames that real accounts have ({', '.join(real)}), so nothing was added. "
            "Leave out --demo, or give the demo a database of its own."
        )
    users = {user.username: user for user in existing}
    if missing := [name for name in NAMES if name not in users]:
        hashed = make_password(password)
        for name in missing:
            shown = name.upper() if name == GM else name.title()
            users[name] = User.objects.create(username=name, display_name=shown, password=hashed)
            users[name].groups.add(group)
    return {name: users[name] for name in NAMES}


def _campaign(pack: Pack, users: dict[str, User]) -> str:
    players = {name: users[name] for name in PLAYERS}
    campaign = stage(pack, users[GM], players)
    stock(campaign, users[GM], list(players.values()))
    return campaign.id
