"""The fields and defaults of every model that is stored."""

import json
from typing import get_args

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

REQUIRED = "(required)"
ADVICE = """Stored rules, drafts and ledgers leave out whatever is at its default, so this would alter them unnoticed.
Put it back. For another meaning, add a new field whose default keeps the old one."""


def stored_models():
    """Those of pinned rules, files, backups and JSON columns, and all that these hold."""
    from exchange.backup.manifest import BackupManifest
    from exchange.campaign_files.container import Manifest as CampaignFile
    from exchange.campaign_files.importer.validation import SHAPES
    from play.workshops.rules_to_live_by.gadget_work import Gadget
    from rules.engine import Character
    from rules.engine.character_file.record import Record
    from rules.engine.ruleset.schema import Game

    found, waiting = {}, [Game, Character, Record, CampaignFile, BackupManifest, Gadget, *SHAPES.values()]
    while waiting:
        hint = waiting.pop()
        waiting += get_args(hint)
        if isinstance(hint, type) and issubclass(hint, BaseModel):
            name = hint.__name__
            assert found.get(name, hint) is hint, f"Two stored models are named {name}. Rename the newer one."
            waiting += [] if name in found else [field.annotation for field in hint.model_fields.values()]
            found[name] = hint
    return found


def defaults():
    """By `Model.field`, under the name that it is stored by."""
    return {
        f"{name}.{field.alias or key}": (
            REQUIRED if field.is_required() else to_jsonable_python(field.get_default(call_default_factory=True))
        )
        for name, model in stored_models().items()
        for key, field in model.model_fields.items()
    }


def breaches(then, now):
    """A field may gain a default, since whatever was stored has its value."""
    models = {name.rpartition(".")[0] for name in then}
    found = [f"{name} has been removed or renamed." for name in then.keys() - now.keys()]
    for name, default in now.items():
        if name not in then and default == REQUIRED and name.rpartition(".")[0] in models:
            found.append(f"{name} is new, and needs a default.")
        elif then.get(name, REQUIRED) != REQUIRED and not _same(then[name], default):
            found.append(f"The default of {name} has changed from {then[name]!r} to {default!r}.")
    return sorted(found)


def _same(then, now):
    """A default that is itself a model may have gained fields. False is not 0."""
    if isinstance(then, dict) and isinstance(now, dict) and then:
        return all(key in now and _same(then[key], now[key]) for key in then)
    return json.dumps(then) == json.dumps(now)
