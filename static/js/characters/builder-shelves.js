// Opens the builder's groups and searches as one types. The server sends the rows, as it does without a script.
// Send the document a "shelves-stale" event to have them fetched again.
"use strict";

function builderShelves(queue) {
  const TYPING_MS = 120;
  const form = () => document.getElementById("find");
  let typing, latest;

  function query() {
    return new URLSearchParams([...new FormData(form())].map(([name, value]) => [name, value.trim()]).filter(([, value]) => value));
  }

  /** Rows that were read while a click was on its way may be from before it, and are asked for again. */
  async function fetchRows(anchor) {
    const turn = (latest = {});
    history.replaceState(null, "", `?${query()}`);
    try {
      for (let answered; answered !== queue.answered() || queue.waiting.length; ) {
        await queue.drained();
        answered = queue.answered();
        const response = await fetchFragment(`?${query()}&show=shelves`);
        if (response.status === 401) return showTrouble("signedOut");
        turn.answer = await response.json();
        await view.atRest();
        if (latest !== turn) return true;
      }
      if (turn.answer.go) return location.replace(turn.answer.go);
      view.steadily(anchor, () => view.swapRows(turn.answer.html));
      if (turn.answer.said) document.getElementById("announcer").textContent = turn.answer.said;
      showTrouble("");
      return true;
    } catch {
      showTrouble("unopened");
    }
  }

  // Safari gives no focus to a button that is tapped, so a caller that knows the row names it.
  const renew = (anchor) => fetchRows(anchor ?? document.activeElement.closest(".kind li[id]")?.id);

  function mark(link, open) {
    const id = link.dataset.shelf;
    link.setAttribute("aria-expanded", open);
    form().querySelector(`[name=open][value="${id}"]`)?.remove();
    if (open) form().append(Object.assign(document.createElement("input"), { type: "hidden", name: "open", value: id }));
  }

  async function toggle(link) {
    const id = link.dataset.shelf;
    const opening = link.getAttribute("aria-expanded") !== "true";
    mark(link, opening);
    // A closed group keeps its rows, and with them anything half typed.
    if (!opening || document.getElementById(`r-${id}`).children.length) return history.replaceState(null, "", `?${query()}`);
    link.classList.add("loading");
    // All groups are fetched, because clicks can have moved an entry from one to another.
    if (!(await fetchRows(`g-${id}`))) mark(link, false);
    link.classList.remove("loading");
  }

  async function search() {
    await renew();
    // The results could start above the screen, or under a phone's keyboard.
    const { top } = document.getElementById("shelves").getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) form().parentElement.scrollIntoView();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-shelf], a[data-clear]");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (link.dataset.shelf) return toggle(link);
    for (const field of form().querySelectorAll("[type=search], select")) field.value = "";
    for (const field of form().querySelectorAll("[type=checkbox]")) field.checked = false;
    form().elements.q.focus();
    search();
  });
  document.addEventListener("input", (event) => {
    if (event.target.form !== form()) return;
    clearTimeout(typing);
    typing = setTimeout(search, TYPING_MS);
  });
  document.addEventListener("keydown", (event) => {
    const field = form().elements.q;
    if (!field || event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input, select, textarea")) return;
    event.preventDefault();
    field.select();
    field.focus();
  });
  document.addEventListener("shelves-stale", () => renew());
  return { query, renew };
}
