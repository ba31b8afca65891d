// Sends the builder's clicks through the queue of actions.js, each with the version of the draft that the page last saw.
"use strict";

(() => {
  if (!canQueue) return;
  const fields = () => document.getElementById("edit").elements;
  let [stale, tapped] = [false, ""];

  const queue = actionQueue({
    address: () => `${location.pathname}?${shelves.query()}`,
    outlivesReload: true,
    prepare({ body }) {
      if (!body.has("version")) body.set("version", fields().version.value);
      body.set("basis", fields().basis.value);
    },
    async receive({ body }, response, text) {
      const answer = jsonIn(response, text);
      if (answer?.go) return leaveFor(answer.go);
      if (!answer) {
        queue.clear();
        return "failed";
      }
      const [verb, trait] = body.get("do").split(":");
      const later = () => queue.waiting.slice(1);
      await view.show(answer, { trait, typed: /^(put|remove)/.test(verb), accepted: response.ok, later });
      // A remedy or Undo can bring a line that has no row here yet.
      if (answer.edited?.some((each) => !view.rowOf(each))) stale = true;
      tapped = `e-${trait}`;
      fields().version.value = answer.version;
      // Clicks made on a view that has turned out to be old are not replayed on the new one.
      const overtaken = response.status === 409 && String(answer.version) !== body.get("version");
      if (overtaken && queue.waiting.splice(1).length) return "dropped";
    },
    idle() {
      view.showPending([]);
      view.explained().forEach((trait) => fetchPanel(`details:${trait}`, true));
      if (stale) shelves.renew(tapped);
      stale = false;
    },
  });
  const shelves = builderShelves(queue);
  view.start();
  view.showPending(queue.waiting);

  /** The linked character on this page is gone, and so clicks on it have nothing left to change. */
  function leaveFor(address) {
    queue.clear();
    location.replace(address);
  }

  const wishOf = ({ body }) => `${[...body].filter(([name]) => !/^(op|version|basis)$/.test(name))}`;

  function enqueue(click) {
    click.body.delete("version");
    // A second press of Add or of a remedy is the same wish, where a second plus is another.
    const last = queue.waiting.at(-1);
    if (last && wishOf(last) === wishOf(click) && !/^(plus:|minus:|undo)/.test(click.body.get("do"))) return;
    view.markRead();
    queue.add(click);
    view.showPending(queue.waiting);
  }

  async function fetchPanel(wanted, refresh = false) {
    const trait = wanted.split(":")[1];
    try {
      const query = shelves.query();
      query.set("show", wanted);
      const response = await fetchFragment(`${location.pathname}?${query}`);
      if (response.status === 401) return showTrouble("signedOut");
      const answer = await response.json();
      if (answer.go) return leaveFor(answer.go);
      await view.atRest();
      if (!answer.panel) await view.show(answer, { trait });
      else if (!refresh || view.explained().includes(trait)) view.open(trait, answer.panel);
      if (!refresh && !queue.waiting.length) showTrouble("");
    } catch {
      if (!refresh) showTrouble("unopened");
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
      if (queue.waiting.length || button.getAttribute("aria-disabled") !== "true") enqueue(clickOf(event));
    } else if (verb === "row" || (verb === "details" && view.explained().includes(trait))) view.close(trait);
    else if (verb) fetchPanel(button.value);
    else shelves.renew();
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-row]");
    const row = link && view.rowOf(link.dataset.row);
    if (!row?.offsetParent || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    document.getElementById("standing").hidePopover?.();
    row.scrollIntoView();
    row.querySelector("h3 button").focus();
  });

  document.addEventListener("keydown", (event) => {
    const row = event.target.closest(".kind li[id]");
    if (event.key === "Escape" && row) view.close(row.id.slice(2));
  });
})();
