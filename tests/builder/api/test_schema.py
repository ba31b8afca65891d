"""Requests made up from the OpenAPI document, in process."""

import os

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.db import close_old_connections
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from builder.wsgi import application
from tests.characters.questions.asking import ask
from tests.rules.builders import JOAN

pytestmark = pytest.mark.postgresql
EXAMPLES = int(os.environ.get("API_EXAMPLES", 6))
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]
TRAITS = ["surgery", "iq", "dark-secret", "repair", "night-vision", "area-of-knowledge"]


@pytest.fixture
def schema(db):
    # As Django's own test client does, so that a request does not end the test's transaction.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/v1/openapi.json", application)
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def with_real_names(body, draw):
    """Made-up ids would stop nearly every request at the first lookup."""
    if isinstance(body, list):
        return [with_real_names(each, draw) for each in body]
    if not isinstance(body, dict):
        return body
    real = {"trait": st.sampled_from(TRAITS), "ruleset": st.just("rtlb")}
    return {key: draw(real[key]) if key in real else with_real_names(each, draw) for key, each in body.items()}


@pytest.mark.long
def test_no_request_of_a_gm_or_a_player_makes_a_server_error(table, api, schema):
    waiting = table.draft(*JOAN)
    table.submit(waiting)
    ids = {
        "campaigns": [table.campaign.id],
        "characters": [table.approved(xp=30).id, waiting.id, table.draft().id, table.approved(owner=table.fellow).id],
        "rulesets": ["rtlb", "glowing-portal"],
    }
    question = ask(table, "Born in")
    callers, statuses = [api(table.gm), api(table.owner)], set()

    def drive(operation):
        modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

        @settings(
            max_examples=EXAMPLES, suppress_health_check=list(HealthCheck), phases=[Phase.generate], database=None
        )
        @given(st.one_of(modes), st.data())
        def run(case, choices):
            if "{id}" in operation.path and choices.draw(st.integers(0, 9)) < 9:
                real = {"id": choices.draw(st.sampled_from(ids[operation.path.split("/")[3]]))}
                case.path_parameters = real | ({"key": question.key} if "{key}" in operation.path else {})
            if choices.draw(st.integers(0, 3)) < 3:
                case.body = with_real_names(case.body, choices.draw)
            for caller in callers:
                headers = caller.headers | {"Accept-Encoding": "identity"}  # The in-process client cannot unzip.
                statuses.add(case.call_and_validate(headers=headers, checks=CHECKS).status_code)

        run()

    for each in schema.get_all_operations():
        drive(each.ok())
    assert statuses >= {200, 403, 422}
