// Sends the Gear step's taps through the queue of actions.js. A count changes at once, and the server does every sum.
"use strict";

(() => {
  if (!canQueue) return;
  const STEPS = { more: 1, less: -1 };
  const version = () => document.getElementById("gear").elements.version;
  let counts = null;
  let tapped = null;

  const queue = actionQueue({
    outlivesReload: true,
    prepare({ body }) {
      if (!body.has("version")) body.set("version", version().value);
    },
    receive({ body }, response, text) {
      const answer = jsonIn(response, text);
      if (!answer?.parts) {
        queue.clear();
        return answer?.go ? location.replace(answer.go) : "failed";
      }
      // Taps made on a view that has turned out to be old are not replayed on the new one.
      const overtaken = response.status === 409 && String(answer.version) !== body.get("version");
      const dropped = overtaken && queue.waiting.splice(1).length;
      counts = answer.counts;
      version().value = answer.version;
      show(answer.parts, queue.waiting.slice(1));
      document.getElementById("announcer").textContent = answer.said;
      if (!response.ok) document.querySelector("#gear-write_in [aria-invalid]")?.focus();
      if (dropped) return "dropped";
    },
  });

  /** Keeps what was open, the focus, and the place on the screen of the last thing tapped. */
  function show(parts, unsent) {
    const focused = document.activeElement;
    const top = (id) => document.getElementById(id)?.getBoundingClientRect().top;
    const before = top(tapped);
    const open = [...document.querySelectorAll("#gear-carried details[open]")].map(({ id }) => id);
    const fallback = focused.closest("#gear-take_all") ? "gear-suggested" : "gear-carried-title";
    for (const [id, html] of Object.entries(parts)) document.getElementById(id)?.replaceChildren(parsed(html));
    for (const id of open) document.getElementById(id)?.setAttribute("open", "");
    if (document.getElementById("gear-all")) document.getElementById("gear-suggestions").hidden = false;
    showCounts(unsent);
    if (!focused.isConnected) {
      (document.getElementById(focused.id) ?? document.getElementById(fallback)).focus({ preventScroll: true });
    }
    const moved = top(tapped) - before;
    if (moved && before >= 0 && before < innerHeight) scrollBy(0, moved);
  }

  const parsed = (html) => document.createRange().createContextualFragment(html);

  function showCounts(unsent) {
    const steps = unsent.map(({ body }) => body.get("do").split(":")).filter(([verb]) => verb in STEPS);
    for (const box of document.querySelectorAll(".gear-count")) {
      const own = steps.filter(([, id]) => id === box.dataset.item);
      const saved = counts ? Number(Object.hasOwn(counts, box.dataset.item) && counts[box.dataset.item]) : +box.dataset.count;
      const count = own.reduce((sum, [verb]) => Math.max(0, sum + STEPS[verb]), saved);
      if (!count && box.contains(document.activeElement)) box.lastElementChild.focus({ preventScroll: true });
      box.querySelector("b").textContent = count;
      box.classList.toggle("none", !count);
      box.classList.toggle("pending", own.length > 0);
    }
  }

  const wishOf = ({ body }) => `${[...body].filter(([name]) => !/^(op|version)$/.test(name))}`;

  document.addEventListener("submit", (event) => {
    if (!event.target.matches("[data-queued]")) return;
    event.preventDefault();
    const click = clickOf(event);
    click.body.delete("version");
    // A second press of Add item or of a remedy is the same wish, where a second plus is another.
    const last = queue.waiting.at(-1);
    if (last && wishOf(last) === wishOf(click) && !/^(more:|less:|undo)/.test(click.body.get("do"))) return;
    tapped = event.submitter?.closest("#gear-money") ? null : event.submitter?.id;
    queue.add(click);
    showCounts(queue.waiting);
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-write]");
    const fields = document.querySelector("#gear-write_in form")?.elements;
    if (!link || fields.line.value) return;
    event.preventDefault();
    document.getElementById("gear-own").open = true;
    fields.name.value = link.dataset.write;
    fields.name.focus();
  });

  document.addEventListener("htmx:afterSwap", () => showCounts(queue.waiting));
  showCounts(queue.waiting);
})();
