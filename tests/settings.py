"""The production settings, on a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="pointwright-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("POINTWRIGHT_")]:
    del os.environ[_name]
os.environ["POINTWRIGHT_DATA"] = _folder
# Only the tests have lxml, and openpyxl would write with it.
os.environ["OPENPYXL_LXML"] = "False"

from builder.settings import *  # noqa: E402, F403
from builder.settings import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each new test client reads every static file's headers, which takes longer than most requests.
WHITENOISE_AUTOREFRESH = True
# So that no test can call Discord. Those of webhooks allow a server of their own.
WEBHOOK_HOSTS = []

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads and the live server each get a connection of their own, as in production.
    DATABASES["default"]["TEST"] = {"NAME": os.path.join(_folder, "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 2000
    # Nothing in it has to outlast a power cut. The servers that tests start keep the production setting.
    DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF;PRAGMA temp_store=MEMORY"
