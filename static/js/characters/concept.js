// The Concept step: saves the concept as it is typed, and shows the kits that the server finds for it.
"use strict";

(() => {
  if (!canQueue) return;
  const [TYPING_MS, RETRY_MS] = [200, 3000];
  const byId = (id) => document.getElementById(id);
  const field = () => byId("concept");
  const { address } = field().dataset;
  const store = `concept:${byId("click-trouble").dataset.user}:${address}`;
  const topOf = (id) => byId(id)?.getBoundingClientRect().top;
  const pending = new Map(); // By card, the button that was tapped on it.
  let unsaved = kept(); // What the server does not have yet, or null.
  let [typed, caret, tapped, timer, sending, wanted] = [unsaved, null, null, null, null, false];
  let draftChanges = 0;

  /** With text, keeps it on this device. With null, forgets it. With neither, gives what is kept. */
  function kept(text) {
    try {
      if (text === null) sessionStorage.removeItem(store);
      else if (text !== undefined) sessionStorage.setItem(store, text);
      return sessionStorage.getItem(store);
    } catch {
      return null;
    }
  }

  function show(markup) {
    const open = [...document.querySelectorAll("#kits details")].map((each) => [each.id, each.open]);
    const active = document.activeElement;
    const card = active.closest("#kits [id]:not(.take)")?.id;
    const anchor = card ?? (active.closest("#shelves") && "shelves");
    const top = topOf(anchor);
    byId("kits").innerHTML = markup;
    for (const [id, was] of open) if (byId(id)) byId(id).open = was;
    markPending();
    if (byId(anchor)) scrollBy(0, topOf(anchor) - top);
    if (card) (byId(active.id) ?? byId(card)?.querySelector("summary, button"))?.focus({ preventScroll: true });
  }

  /** One request. Cards that were fitted to an older draft are asked for again. */
  async function exchange() {
    const [text, seen] = [unsaved, draftChanges];
    const query = new URLSearchParams(new FormData(byId("find")));
    const options = text === null ? {} : { method: "POST", body: new URLSearchParams({ concept: text }) };
    const response = await fetchFragment(`${address}?${query}`, options);
    if (response.status === 401) return showTrouble("signedOut");
    if (!response.ok) throw response;
    const markup = await response.text();
    if (text === unsaved) kept((unsaved = null));
    await view.atRest();
    if (seen === draftChanges) show(markup);
    else wanted = true;
    if (!byId("trouble-offline").hidden && !document.documentElement.hasAttribute("data-saving")) showTrouble("");
    if (text === null) return;
    byId("announcer").textContent = document.querySelector("#kits [data-said]")?.dataset.said ?? "";
    document.dispatchEvent(new Event("shelves-stale"));
  }

  /** Requests go one at a time, so that an older concept never replaces a newer one. */
  function renew() {
    clearTimeout(timer);
    wanted = true;
    return (sending ??= (async () => {
      try {
        while (wanted) {
          wanted = false;
          await exchange();
        }
      } catch (failure) {
        const refused = failure.status < 500;
        showTrouble(refused ? "failed" : unsaved === null ? "unopened" : "offline");
        if (!refused && unsaved !== null) timer = setTimeout(renew, RETRY_MS);
      }
      sending = null;
    })());
  }

  function markPending() {
    for (const [id, value] of pending) if (byId(id)?.querySelector(`[value="${value}"]`)) byId(id).classList.add("pending");
  }

  /** Runs again whenever the builder has replaced the whole step. */
  function start() {
    // From here on this script saves it, and a click that waited in the queue cannot bring an older text back.
    field().removeAttribute("form");
    byId("suggest").hidden = true;
    if (typed !== null) field().value = typed;
    if (caret !== null) field().setSelectionRange(caret, caret);
    markPending();
    if (tapped && byId(tapped.id)) scrollBy(0, topOf(tapped.id) - tapped.top);
    if (typed !== null && typed.trim() !== field().defaultValue) renew();
  }

  new MutationObserver((changes) => {
    const swapped = new Set(changes.map(({ target }) => target.id));
    if (!field() || !(swapped.has("workbench") || swapped.has("undo"))) return;
    draftChanges++;
    if (swapped.has("workbench")) start();
    else renew();
  }).observe(byId("workbench"), { childList: true, subtree: true });

  // The card that was tapped last keeps its place on the screen, whatever appears above it.
  addEventListener("scroll", () => tapped && (tapped.top = topOf(tapped.id)), { passive: true });

  document.addEventListener("input", ({ target }) => {
    if (target !== field()) return;
    caret = target.selectionStart;
    kept((typed = unsaved = target.value));
    clearTimeout(timer);
    timer = setTimeout(renew, TYPING_MS);
  });

  document.addEventListener("keydown", (event) => {
    if (event.target !== field() || event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    renew();
    // A phone's keyboard covers the kits.
    if (matchMedia("(pointer: coarse)").matches) field().blur();
  });

  document.addEventListener("click", async (event) => {
    const button = event.target.closest(".kit button");
    const id = button?.closest(".kit").id;
    if (!document.documentElement.hasAttribute("data-saving")) pending.clear();
    tapped = button && { id, top: topOf(id) };
    if (button && !("kit" in button.dataset)) {
      pending.set(id, button.value);
      markPending();
    } else if (button) {
      event.preventDefault();
      const opening = button.getAttribute("aria-expanded") !== "true";
      byId("find").querySelector(`[name=open][value="${id}"]`)?.remove();
      if (opening) byId("find").append(Object.assign(document.createElement("input"), { type: "hidden", name: "open", value: id }));
      button.classList.add("loading");
      await renew();
      button.classList.remove("loading");
    }
    // A link waits for the concept to be saved, so that the next step's suggestions follow it.
    const link = event.target.closest("a[href]:not([href^='#'], [target], [data-row], [data-shelf], [data-clear])");
    if (!link || unsaved === null || !field() || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.closest("#click-trouble") || "waited" in link.dataset) return;
    event.preventDefault();
    link.classList.add("busy");
    await renew();
    link.classList.remove("busy");
    link.dataset.waited = "";
    if (link.isConnected) link.click();
    else location.assign(link.href);
  });

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden || unsaved === null) return;
    fetchFragment(address, { method: "POST", body: new URLSearchParams({ concept: unsaved }), keepalive: true }).catch(Boolean);
  });

  // Typed before this script had loaded.
  if (unsaved === null && field().value !== field().defaultValue) typed = unsaved = field().value;
  start();
})();
