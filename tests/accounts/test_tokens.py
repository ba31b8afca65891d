import re

from accounts import tokens
from accounts.models import Operation, Token
from builder.cli import main
from tests.support.factories import UserFactory


def test_a_token_is_shown_once_and_never_stored(user, client_of):
    client, form = client_of(user), {"name": "<b>Bot</b>", "op": "1"}
    made = client.post("/account/tokens/", form)
    secret = re.search(r"pw_[\w-]+", made.content.decode())[0]
    again = client.post("/account/tokens/", form, follow=True).content.decode()
    assert "no-store" in made["Cache-Control"]
    assert tokens.bearer_of(secret) == user
    assert "&lt;b&gt;Bot" in again and secret not in again
    assert secret[3:] not in str([Token.objects.values().get(), *Operation.objects.values()])


def test_a_token_needs_a_name(user, client_of):
    assert client_of(user).post("/account/tokens/", {"name": " "}).status_code == 422
    assert not Token.objects.exists()


def test_only_its_user_revokes_a_token(user, client_of):
    secret = tokens.issue(user, "Bot")
    path = f"/account/tokens/{Token.objects.get().id}/revoke/"
    for other in (None, UserFactory()):
        client_of(other).post(path)
    assert tokens.bearer_of(secret) == user
    client_of(user).post(path)
    assert tokens.bearer_of(secret) is None


def test_a_token_ends_with_its_account(user):
    secret = tokens.issue(user, "Bot")
    user.is_active = False
    user.save()
    assert tokens.bearer_of(secret) is None


def test_the_command_prints_a_token_and_nothing_else(transactional_db, user, capsys):
    assert main(["token", user.username.upper()]) == 0
    assert tokens.bearer_of(capsys.readouterr().out.removesuffix("\n")) == user
    assert main(["token", "nobody"]) == 2
    assert capsys.readouterr().err == "No active account has the username 'nobody'.\n"
