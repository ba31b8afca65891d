"""A member who imports a large campaign again and again while the others play."""

import time
from io import BytesIO

from benchmarks.cast import cast
from benchmarks.load.browsing import Browser, Fault
from benchmarks.load.gms import POLL_SECONDS
from benchmarks.load.running import Run
from campaigns.models import Campaign
from exchange.campaign_files.exporter import export

ADDRESS = "/import-campaign/"


class Importer:
    def __init__(self, characters: int) -> None:
        group, file = cast("imported", characters, approved=True), BytesIO()
        export(group.campaign, file)
        self.user, self.characters, self.file = group.gm, characters, file.getvalue()
        self.durations: list[float] = []
        self.finished = False

    def keep_importing(self, browser: Browser, seconds: float, run: Run) -> None:
        """So that an import is under way for the whole run."""
        deadline = time.monotonic() + seconds
        while not self.finished:
            start, form = time.monotonic(), browser.get("import", ADDRESS).form("multipart")
            address = browser.upload("import", ADDRESS, form, self.file).location
            while address.startswith(ADDRESS):
                page = browser.get("import", address, (200, 302))
                if not page.location and "<progress" not in page.text:
                    raise Fault("the import failed")
                address = page.location or address
                run.wait(0 if page.location else POLL_SECONDS)
            self.durations.append(time.monotonic() - start)
            if (count := Campaign.objects.get(id=address.split("/")[2]).characters.count()) != self.characters:
                raise Fault(f"the import holds {count} characters of {self.characters}")
            self.finished = time.monotonic() > deadline
