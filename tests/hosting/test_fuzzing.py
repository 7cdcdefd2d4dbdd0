"""schemathesis sends what our own OpenAPI document describes, and much that it doesn't."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.local_server import LocalServer

CHECKS = [
    *(not_a_server_error, status_code_conformance),
    *(content_type_conformance, response_schema_conformance),
]


@pytest.mark.parametrize("mode", GenerationMode, ids=lambda mode: mode.value)
def test_no_request_gets_a_server_error_or_an_undocumented_reply(tmp_path, mode):
    with LocalServer(tmp_path) as server:
        schema = schemathesis.openapi.from_dict(server.http.get("/openapi.json").json())
        seats = [server.open_table("gus"), server.started_table(people=2, bots=1)[0]]
        operations = [result.ok() for result in schema.get_all_operations()]
        assert len(operations) > 20
        for operation in operations:
            # Any text is a code and any bytes are a file, so only JSON can be invalid.
            takes_json = any(body.media_type == "application/json" for body in operation.body)
            if takes_json or mode is GenerationMode.POSITIVE:
                fuzz(server, seats, operation.as_strategy(generation_mode=mode))


def fuzz(server, seats, cases):
    @settings(
        max_examples=12,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.sampled_from([*seats, None]))
    def send(case, seat):
        # Most go to a real table as its host, or they would all stop at the door.
        if seat is not None and "code" in (case.path_parameters or {}):
            case.path_parameters["code"] = seat.code
        headers = {"Authorization": f"Bearer {seat.token}"} if seat else {}
        case.call_and_validate(
            base_url=server.url, headers=headers, checks=CHECKS, proxies={"http": ""}
        )

    send()
