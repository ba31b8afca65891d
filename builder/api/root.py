from typing import Any

from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema
from pydantic.json_schema import models_json_schema

from builder.api import errors, requests
from builder.api.authentication import Token
from builder.api.routes import campaigns, catalogue, characters, review_and_awards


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
for area in (campaigns, characters, review_and_awards, catalogue):
    api.add_router("", area.router)
for kind in errors.ANSWERED:
    api.add_exception_handler(kind, errors.answer)
