from django.contrib.auth import hashers


class Argon2PasswordHasher(hashers.Argon2PasswordHasher):
    """OWASP's advised costs for Argon2id. Django's default hasher would keep a roomful of players waiting a minute."""

    memory_cost = 19 * 1024  # KiB
    time_cost = 2
    parallelism = 1
