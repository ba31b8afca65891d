"""The API's docs page, drawn from its OpenAPI document. It needs no script and nothing from another site."""

import json
from collections import defaultdict
from typing import Any, NamedTuple

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from builder.api.root import api
from web.addresses import whole_address

Schema = dict[str, Any]


class Field(NamedTuple):
    name: str
    kind: str
    shape: str  # The name of the shape that it holds, to link to.
    required: bool
    description: str


@login_not_required
@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    document, areas = api.get_openapi_schema(), defaultdict(list)
    shapes = document["components"]["schemas"]
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            areas[operation["tags"][0]].append(_route(method, path, operation, shapes))
    context = {
        "root": whole_address(reverse("api_home")),
        "areas": dict(areas),
        "shapes": [(name, _fields(shape)) for name, shape in sorted(shapes.items()) if name != "Window"],
    }
    return render(request, "builder/api/reference.html", context)


def _route(method: str, path: str, operation: Schema, shapes: Schema) -> dict[str, Any]:
    body = operation.get("requestBody", {}).get("content", {}).get("application/json")
    (status, success), *refusals = sorted(operation["responses"].items())
    media, answer = next(iter(success["content"].items()))
    return {
        "id": operation["operationId"],
        "method": method.upper(),
        "path": path.removeprefix(reverse("api_home")),
        "summary": operation["summary"],
        "description": operation["description"],
        "parameters": [
            _field(each["name"], each["schema"] | each, False)
            for each in operation["parameters"]
            if each["in"] != "path"
        ],
        "body": body and _fields(shapes[_shape(body["schema"])]),
        "example": body and json.dumps(body["example"]),
        "status": status,
        "answer": _shape(answer["schema"]),
        "media": media,
        "refusals": [code for code, _ in refusals],
    }


def _fields(shape: Schema) -> list[Field]:
    return [_field(name, each, name in shape.get("required", ())) for name, each in shape.get("properties", {}).items()]


def _field(name: str, schema: Schema, required: bool) -> Field:
    return Field(name, _kind(schema), _shape(schema), required, schema.get("description", ""))


def _shape(schema: Schema) -> str:
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    inner = schema.get("anyOf") or ([schema["items"]] if "items" in schema else [])
    return next(filter(None, map(_shape, inner)), "")


def _kind(schema: Schema) -> str:
    if "$ref" in schema:
        return _shape(schema)
    if "anyOf" in schema:
        return " | ".join(map(_kind, schema["anyOf"]))
    if choices := schema.get("enum") or ([schema["const"]] if "const" in schema else []):
        return " | ".join(map(json.dumps, choices))
    return f"[{_kind(schema['items'])}]" if "items" in schema else str(schema.get("type", "any"))
