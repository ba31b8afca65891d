import pytest
from django.core.cache import cache
from django.core.management import call_command


@pytest.mark.django_db(transaction=True)
def test_emptying_the_database_between_tests_empties_the_throttles_too():
    cache.set("throttle", 1)
    call_command("flush", interactive=False)
    assert cache.get("throttle") is None
