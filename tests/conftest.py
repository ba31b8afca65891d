import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections
from django.test import Client
from hypothesis import settings as hypothesis_settings

from tests.factories import UserFactory
from tests.table import Table

hypothesis_settings.register_profile("untimed", deadline=None)
hypothesis_settings.load_profile("untimed")


@pytest.fixture
def user(db):
    return UserFactory()


@pytest.fixture
def table(db):
    return Table.set()


@pytest.fixture
def client_of(db):
    """`client_of(user)` is a test client signed in as that user; `client_of(None)` is a visitor."""

    def make(user):
        client = Client()
        if user is not None:
            client.force_login(user)
        return client

    return make


@pytest.fixture
def at_once(transactional_db):
    """`at_once(f, g)` starts the calls together on separate connections, and gives each one's result or exception."""

    def run(*calls):
        start = threading.Barrier(len(calls))

        def attempt(call):
            start.wait()
            try:
                return call()
            except Exception as error:
                return error
            finally:
                connections.close_all()

        with ThreadPoolExecutor(len(calls)) as pool:
            return list(pool.map(attempt, calls))

    return run
