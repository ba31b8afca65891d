from typing import Any

from django.contrib.auth.management.commands import changepassword

from accounts import password_resets
from accounts.models import User


class Command(changepassword.Command):
    help = "Resets a user's password. As with a reset link, their API tokens end and the sign-in lock is lifted."

    def handle(self, *args: Any, **options: Any) -> str:
        said = super().handle(*args, **options)
        for user in User.objects.filter(username=options["username"]):
            password_resets.finish(user)
        return str(said)
