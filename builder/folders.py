import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Where the database and the secret key live. It may not exist yet."""
    chosen = os.environ.get("POINTWRIGHT_DATA")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("pointwright", appauthor=False)
