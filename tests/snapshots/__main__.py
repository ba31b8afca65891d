"""`python -m tests.snapshots` records every snapshot again. Read the diff: what it removes, a user may rely on."""

import json
import os
import sys

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from tests.snapshots.promises import PROMISES, file_of, recorded  # noqa: E402
from tests.snapshots.stored_fields import ADVICE, breaches, defaults  # noqa: E402

if found := breaches(recorded("stored_fields"), defaults()):
    sys.exit("\n".join((*found, ADVICE)))
for promise in PROMISES:
    file_of(promise.__name__).write_text(json.dumps(promise(), indent=1) + "\n", encoding="utf-8")
