// Sends the builder's clicks one at a time, in order. A click keeps its operation id and version until it is
// answered, so that sending it again is always safe. Unanswered clicks outlive a reload or a sign-in.
"use strict";

(() => {
  const RETRY_MS = [500, 1000, 2000, 4000];
  const PATIENCE_MS = 15000;
  const TRY_AGAIN = [408, 429, 502, 504];
  const STORE = `clicks:${location.pathname}`;
  const fields = () => document.getElementById("edit").elements;
  const queue = recalled();
  let sending = null;
  let wake = () => {};
  let leaving = false;

  function recalled() {
    try {
      return JSON.parse(sessionStorage.getItem(STORE)) ?? [];
    } catch {
      return [];
    }
  }

  function remember() {
    document.getElementById("workbench").toggleAttribute("data-saving", queue.length > 0);
    try {
      sessionStorage.setItem(STORE, JSON.stringify(queue));
    } catch {
      // Storage may be switched off. The queue still lasts as long as the page.
    }
  }

  function ask(query, options = {}) {
    const token = csrfToken() ?? fields().csrfmiddlewaretoken.value;
    const headers = { "HX-Request": "true", "X-CSRFToken": token };
    return fetch(`${location.pathname}?${query}`, { ...options, headers, signal: AbortSignal.timeout(PATIENCE_MS) });
  }

  const answerIn = (response) => (response.headers.get("Content-Type")?.includes("json") ? response.json() : null);

  async function deliver(click) {
    for (let tries = 0; ; tries++) {
      let trouble = "offline";
      try {
        const body = new URLSearchParams({ ...click, basis: fields().basis.value });
        const response = await ask(search.query(), { method: "POST", body });
        // A browser that has lost all its cookies fails the CSRF check before it is found to be signed out.
        const status = response.status === 403 ? (await ask("", { method: "HEAD" })).status : response.status;
        if (status === 401) trouble = "signed-out";
        else if (status === 503) trouble = "unwell";
        else if (!TRY_AGAIN.includes(status)) return [response, await answerIn(response)];
      } catch {
        // No answer, or half of one: the click may or may not have been saved.
      }
      view.trouble(trouble);
      await new Promise((resolve) => setTimeout((wake = resolve), RETRY_MS[tries] ?? RETRY_MS.at(-1)));
    }
  }

  /** The linked character on this page is gone, and so clicks on it have nothing left to change. */
  function leaveFor(address) {
    queue.length = 0;
    remember();
    location.replace(address);
  }

  async function drain() {
    while (queue.length) {
      const click = queue[0];
      click.version ??= fields().version.value;
      remember();
      const [response, answer] = await deliver(click);
      if (answer?.go) return leaveFor(answer.go);
      const [verb, trait] = click.do.split(":");
      // Clicks made on a view that has turned out to be old are not replayed on the new one.
      const overtaken = response.status === 409 && String(answer?.version) !== click.version;
      view.trouble(!answer ? "failed" : overtaken && queue.length > 1 ? "dropped" : "");
      if (answer) {
        await view.show(answer, { trait, typed: /^(put|remove)/.test(verb), accepted: response.ok });
        fields().version.value = answer.version;
      }
      queue.splice(0, !answer || overtaken ? queue.length : 1);
    }
    remember();
    sending = null;
    for (const trait of view.explained()) fetchPanel(`details:${trait}`, true);
  }

  function enqueue(form, button) {
    const op = operationId();
    const { csrfmiddlewaretoken, version, basis, ...typed } = Object.fromEntries(new FormData(form));
    const click = { ...typed, op, do: button.value };
    // A second press of Add or of a remedy is the same wish, where a second plus is another.
    const same = (other) => JSON.stringify({ ...other, op, version: undefined }) === JSON.stringify(click);
    if (!/^(plus:|minus:|undo)/.test(click.do) && queue.length && same(queue.at(-1))) return;
    view.markRead();
    queue.push(click);
    remember();
    sending ??= drain();
  }

  async function fetchPanel(wanted, refresh = false) {
    const trait = wanted.split(":")[1];
    try {
      const query = search.query();
      query.set("show", wanted);
      const response = await ask(query);
      if (response.status === 401) return view.trouble("signed-out");
      const answer = await response.json();
      if (answer.go) return leaveFor(answer.go);
      await view.atRest();
      if (!answer.panel) await view.show(answer, { trait });
      else if (!refresh || view.explained().includes(trait)) view.open(trait, answer.panel);
      if (!refresh && !queue.length) view.trouble("");
    } catch {
      if (!refresh) view.trouble("unopened");
    }
  }

  document.addEventListener("submit", (event) => {
    const form = event.target;
    const button = event.submitter;
    if (form.id !== "find" && !("edits" in form.dataset)) return;
    event.preventDefault();
    const [verb, trait] = button?.value.split(":") ?? [];
    if (form.id !== "find") {
      // With clicks on their way, a button that looks spent may not be.
      if (queue.length || button.getAttribute("aria-disabled") !== "true") enqueue(form, button);
    } else if (verb === "row" || (verb === "details" && view.explained().includes(trait))) view.close(trait);
    else if (verb) fetchPanel(button.value);
  });

  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey) return;
    if ("row" in link.dataset) {
      event.preventDefault();
      const row = view.rowOf(link.dataset.row);
      link.closest(":popover-open")?.hidePopover();
      search.reveal(row);
      row?.scrollIntoView();
      (row?.querySelector("h3 button") ?? document.querySelector("#find input")).focus();
    } else if (link.matches(".to-search")) {
      event.preventDefault();
      document.getElementById("find").scrollIntoView();
      document.querySelector("#find input").select();
      document.querySelector("#find input").focus();
    } else if (link.closest("#trouble")) leaving = true;
    else if ("whenSaved" in link.dataset && sending) {
      event.preventDefault();
      link.classList.add("busy");
      await sending;
      location.assign(link.href);
    }
  });

  document.addEventListener("keydown", (event) => {
    const row = event.target.closest(".kind li[id]");
    if (event.key === "Escape" && row) view.close(row.id.slice(2));
  });

  addEventListener("online", () => wake());
  addEventListener("focus", () => wake());
  addEventListener("beforeunload", (event) => queue.length && !leaving && event.preventDefault());
  if (queue.length) sending = drain();
})();
