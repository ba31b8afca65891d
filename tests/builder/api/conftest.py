import pytest
from django.test import Client

from accounts import tokens


class Caller:
    def __init__(self, user):
        self.headers = {"Authorization": f"Bearer {tokens.issue(user, 'Test')}"} if user else {}

    def send(self, method, path, body="", key=None):
        headers = self.headers | ({"Idempotency-Key": key} if key else {})
        call = getattr(Client(enforce_csrf_checks=True), method)
        return call(f"/api/v1/{path}", body, content_type="application/json", headers=headers)

    def get(self, path):
        return Client().get(f"/api/v1/{path}", headers=self.headers)

    def post(self, path, body="", key=None):
        return self.send("post", path, body, key)


@pytest.fixture
def api(db):
    """`api(user)` calls with a new token of that user's; `api(None)` with none."""
    return Caller
