"""One backup a night. A machine that was off then makes it when it is next on."""

import logging
from datetime import datetime, timedelta

from django.conf import settings
from django.db import DatabaseError
from django.utils import timezone

from accounts.models import User
from exchange.backup import folder
from exchange.backup.atomic_file import clear_drafts
from exchange.backup.create import take
from exchange.backup.manifest import Failed

logger = logging.getLogger(__name__)
HOUR = timedelta(hours=4)


def back_up(now: datetime) -> None:
    # An empty site has nothing to lose, and its backups must not push out those of one that has been lost.
    if not settings.BACKUPS_KEPT or not User.objects.exists():
        return
    night = (timezone.localtime(now, timezone.get_default_timezone()) - HOUR).date()
    fault = settings.DATA_DIR / folder.FAULT
    try:
        if (path := folder.place(folder.NIGHTLY, night.isoformat())).exists():
            return
        clear_drafts(path.parent)
        take(path)
        folder.keep_only(settings.BACKUPS_KEPT, path, folder.paths(folder.NIGHTLY))
    except (Failed, DatabaseError, OSError) as error:
        logger.error("The nightly backup to %s failed: %s", settings.BACKUP_DIR, error)
        fault.write_text(str(error), "utf-8")
    else:
        fault.unlink(missing_ok=True)
