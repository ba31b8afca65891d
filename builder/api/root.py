from typing import Any

from django.http import HttpRequest
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema
from ninja.security import HttpBearer
from pydantic.json_schema import models_json_schema

from accounts import tokens
from accounts.models import User
from builder.api import errors, requests
from builder.api.routes import announcements, campaigns, catalogue, characters, messages, questions, review_and_awards


class Token(HttpBearer):
    """The only way in: a session cookie counts for nothing here, so there is no request to forge."""

    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        if user := tokens.bearer_of(token.strip()):
            request.user = user
        return user


class API(NinjaAPI):
    def get_openapi_schema(self, *, path_prefix: str | None = None, path_params: Any = None) -> OpenAPISchema:
        """With the bodies, which routes read for themselves."""
        schema = super().get_openapi_schema(path_prefix=path_prefix, path_params=path_params)
        models = [(model, "validation") for model in requests.TAKEN.values()]
        _, taken = models_json_schema(models, ref_template="#/components/schemas/{model}")  # type: ignore[arg-type]
        schema["components"]["schemas"] = taken["$defs"] | schema["components"]["schemas"]
        return schema

    def get_openapi_operation_id(self, operation: Any) -> str:
        return str(operation.view_func.__name__)


api = API(
    title="Pointwright API",
    version="1",
    description="The same characters, permissions and secrets as the pages.",
    auth=Token(),
    urls_namespace="api",
    docs_url=None,
)
for area in (campaigns, characters, questions, review_and_awards, messages, announcements, catalogue):
    api.add_router("", area.router)
for kind in errors.ANSWERED:
    api.add_exception_handler(kind, errors.answer)
