"""JSON Schemas of character files and packs, drawn from the models that read them."""

from typing import Any, get_args, get_type_hints

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, JsonResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from rules.engine.character.picks import Character
from rules.engine.character.ready_made import TemplateFile
from rules.engine.character_file.record import Record
from rules.engine.play_schemas import Play
from rules.engine.ruleset.gear import GearFile
from rules.engine.ruleset.schema import Game, Layer


class CharacterFile(Character):
    record: Record | None = None  # type: ignore[assignment]


MODELS: dict[str, type[BaseModel]] = {
    "character": CharacterFile,
    "pack": Game,
    "module": Layer,
    "gear": GearFile,
    "ready-made": TemplateFile,
    **{f"play-{name}": get_args(hint)[0] for name, hint in get_type_hints(Play).items()},
}


class AsPeopleWrite(GenerateJsonSchema):
    """Adds the shorthand that the models' own validators spell out, which pydantic cannot see."""

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        full = super().function_before_schema(schema)
        match schema["function"]["function"].__name__:
            case "listed":
                return {"anyOf": [full, full["items"]]}
            case "_from_names":
                one = {"anyOf": [full["items"], {"type": "string"}]}
                return {"anyOf": [{**full, "items": one}, one]}
            case "_formula_text":
                return {"anyOf": [full, {"type": ["integer", "boolean"]}]}
            case "_number_as_text":
                return {"anyOf": [full, {"type": "integer"}]}
            case "_yes_or_no":
                return {"anyOf": [full, {"type": "boolean"}]}
            case "_id_from_name":
                return {**full, "required": [name for name in full["required"] if name != "id"]}
            case "_from_id" | "_from_text":
                return {**full, "type": ["object", "string"]}
            case "_null_is_unset":
                unset = full["properties"].keys() - full["required"]
                fields = {
                    k: {"anyOf": [v, {"type": "null"}]} if k in unset else v for k, v in full["properties"].items()
                }
                return {**full, "properties": fields}
        return full


def schema_of(name: str) -> dict[str, Any]:
    schema = MODELS[name].model_json_schema(schema_generator=AsPeopleWrite)
    return {"$schema": AsPeopleWrite.schema_dialect, **schema, "title": f"Pointwright {name} file"}


@login_not_required
@require_safe
@cache_control(public=True, max_age=3600)
def served(request: HttpRequest, name: str) -> JsonResponse:
    if name not in MODELS:
        raise Http404
    # Editors that run in a browser fetch it from another site.
    headers = {"Access-Control-Allow-Origin": "*"}
    return JsonResponse(schema_of(name), json_dumps_params={"indent": 2}, headers=headers)
