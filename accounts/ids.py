import secrets
import string

ALPHABET = string.ascii_lowercase + string.digits


def random_id() -> str:
    """An id for addresses, which tells nothing of how many others there are."""
    return "".join(secrets.choice(ALPHABET) for _ in range(12))


def random_token() -> str:
    """A secret of 32 characters, for links that grant access to whoever holds them."""
    return secrets.token_urlsafe(24)
