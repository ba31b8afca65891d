"""Walks a planted world as its viewers, and notes each leak and all that came alive, by viewer and address."""

from collections import defaultdict

from django.core import mail
from django.test import TestCase

from accounts.models import Notification
from tests.accounts.mail.delivery import deliver
from tests.safety.crawling import Crawl, view_of
from tests.safety.liveness import in_chat, read, read_letter
from tests.safety.markers import fields_in, may_see
from tests.safety.repeats import Repeats
from tests.safety.routes import Walker, sends_to_sign_in
from tests.safety.world import SAME_FOR_ALL
from tests.support.postgresql import Parts


class Inspection:
    def __init__(self, world):
        self.world, self.faults, self.seen = world, {}, set()
        self.media, self._last_told = defaultdict(set), 0
        self.parts, self.repeats = Parts(), Repeats()
        self.read_news("from the planting")

    def walk(self, who, starts=None, onward=True):
        viewer, game = self.world.viewers[who], self.world.people.game
        walker, starts = Walker(viewer.user), list(starts or self.world.starts(viewer))
        part = {path: f"{who} {self.world.shared} {view_of(path)}" for path in starts}
        due = [path for path in starts if part[path] in self.parts and (onward or (who, path) not in self.repeats)]
        crawl = Crawl(walker, due, onward, lambda path: not path.startswith(SAME_FOR_ALL), spared=starts)
        with self.repeats.watching():
            for path, scripted, response, reading in crawl:
                leads_on = "Location" in response and not sends_to_sign_in(response)
                self.repeats.note(None if scripted or leads_on else (who, path))
                self._judge(who, f"GET {path}{' by htmx' * scripted}", response, reading)
                self.parts.credit(part[crawl.start])
        for form in (each for each in crawl.forms.values() if view_of(each.path).startswith(game.forms)):
            for scripted in (False, True)[: 1 + form.scripted]:
                request = f"{form.method.upper()} {form.path} {form.fields.get(form.button, '')}{' by htmx' * scripted}"
                with walker.undone():
                    with TestCase.captureOnCommitCallbacks(execute=True):
                        answers = form.send(walker, scripted)
                    for response in answers:
                        self._judge(who, request, response, read(response))
                    if form.method == "post":
                        self.read_news(f"after {request}")
            self.parts.credit(part[crawl.start_of[form.kind]])

    def read_news(self, when):
        """Notifications and mail since the campaign was planted, as whoever they went to."""
        users = {viewer.user: who for who, viewer in self.world.viewers.items() if viewer.user}
        for each in Notification.objects.filter(id__gt=self._last_told, user__in=users):
            self._search(users[each.user], f"a notification {when}", f"{each.text} {each.url}")
        self._last_told = self._last_told or Notification.objects.latest("id").id
        deliver()
        while mail.outbox:
            letter = mail.outbox.pop()
            reading, [who] = read_letter(letter), [who for user, who in users.items() if [user.email] == letter.to]
            self._search(who, f"mail {when}", reading.text, reading.alive)
            self.media["mail"] |= fields_in(reading.text)

    def _judge(self, who, request, response, reading):
        alive = [*reading.alive, *(["a server error"] if response.status_code == 500 else [])]
        if view_of(response.request["PATH_INFO"]) in ("sheet_text", "shared_text") and response.status_code == 200:
            [copy] = reading.pages[0].xpath("//textarea")
            alive += in_chat(copy.text, markdown="style=markdown" in response.request["QUERY_STRING"])
        self._search(who, request, reading.text, alive)
        self.media[response.get("Content-Type", "").partition(";")[0]] |= fields_in(reading.text)

    def _search(self, who, where, text, alive=()):
        hats, found = self.world.hats(self.world.viewers[who]), self.world.fields_in(text)
        found -= fields_in(where)  # An address that names an entry comes back in a redirect or a refusal.
        self.seen |= found
        leaks = [f"sees {field}" for field in found if not may_see(hats, field)]
        for fault in (*leaks, *alive):
            self.faults.setdefault(f"{who}{' (Joan is shared)' * self.world.shared}: {fault}", []).append(where)

    def report(self):
        return "\n".join(f"{fault}, at {where[0]} ({len(where)} in all)" for fault, where in self.faults.items())
