// The door: a tick shows at once, the list follows what is typed, and other phones' ticks arrive by themselves.
"use strict";

(() => {
  if (!canQueue) return;
  const [POLL_MS, TYPING_MS] = [4000, 120];
  const board = document.getElementById("door");
  const search = document.querySelector("#door-search input");
  const [refusal, offline] = ["door-refusal", "door-offline"].map((id) => document.getElementById(id));
  let [asked, timer] = [0, 0];
  // The query that the list answers. Null once the list shows ticks that the server did not draw.
  let drawn = location.search;

  function mark({ body }) {
    const [verb, id] = body.get("do").split(":");
    for (const row of board.querySelectorAll(`[data-guest="${id}"]`)) row.classList.toggle("is-in", verb !== "undo");
    drawn = null;
  }

  function refreshIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(refresh, delay);
  }

  async function refresh() {
    if (document.hidden) return;
    const [turn, answered, query] = [++asked, queue.answered(), location.search];
    const parameters = new URLSearchParams(query);
    if (query === drawn) parameters.set("stamp", board.dataset.stamp);
    try {
      const response = await fetchFragment(`${location.pathname}?${parameters}`);
      const text = await response.text();
      if (turn !== asked) return;
      if ([401, 403, 404].includes(response.status) && !queue.waiting.length) return location.reload();
      offline.hidden = response.ok;
      // A list that was drawn before a tick was saved would take the tick back.
      if (response.status === 200 && answered === queue.answered()) show(text, query);
    } catch {
      if (turn === asked) offline.hidden = false;
    }
    if (turn === asked) refreshIn(query === location.search ? POLL_MS : 0);
  }

  function show(text, query) {
    morph(board, new DOMParser().parseFromString(text, "text/html").getElementById(board.id));
    drawn = query;
    queue.waiting.forEach(mark);
  }

  const queue = actionQueue({
    outlivesReload: true,
    receive(_tap, response, text) {
      if (response.ok) return;
      const why = jsonIn(response, text)?.refusal;
      if (!why) return "failed";
      Object.assign(refusal, { textContent: why, hidden: false });
    },
    idle: () => refreshIn(0),
    // The notice under the search box says so, where the keyboard cannot hide it.
    report: (kind) => (kind === "offline" ? (offline.hidden = false) : showTrouble(kind)),
  });

  board.addEventListener("submit", (event) => {
    event.preventDefault();
    const [tap, row] = [clickOf(event), event.submitter.closest(".guest")];
    const typing = document.activeElement === search;
    refusal.hidden = true;
    mark(tap);
    queue.add(tap);
    navigator.vibrate?.(15);
    const state = row.querySelector(row.matches(".is-in") ? ".guest-in" : ".guest-tick").textContent;
    document.getElementById("announcer").textContent = `${row.querySelector("strong").textContent}: ${state}`;
    // The next name is typed over this one.
    if (typing) search.select();
    else row.querySelector(row.matches(".is-in") ? ".guest-undo" : ".guest-tick").focus({ preventScroll: true });
  });
  // The keyboard stays up for the next name.
  board.addEventListener("mousedown", (event) => {
    if (document.activeElement === search && event.target.closest(".guest")) event.preventDefault();
  });

  function find(delay) {
    const query = search.value.trim() && `?${new URLSearchParams({ q: search.value })}`;
    history.replaceState(null, "", location.pathname + query);
    scrollTo({ top: Math.min(scrollY, board.offsetTop - search.closest(".door-bar").offsetHeight) });
    refreshIn(delay);
  }

  search.addEventListener("input", () => find(TYPING_MS));
  search.addEventListener("focus", () => search.select());
  search.form.addEventListener("submit", (event) => {
    event.preventDefault();
    find(0);
  });
  search.form.querySelector("button").hidden = true;
  for (const type of ["visibilitychange", "online"]) addEventListener(type, () => refreshIn(0));
  queue.waiting.forEach(mark);
  refreshIn(POLL_MS);
})();
