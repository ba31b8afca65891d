// Puts the server's answers into the builder, keeping focus, scroll, open panels and typed text.
"use strict";

const view = (() => {
  const LONGEST_PRESS_MS = 1000;
  const byId = (id) => document.getElementById(id);
  const rowOf = (trait) => byId(`e-${trait}`);
  const traitOf = (row) => row.id.slice(2);
  let press, release;

  // A button that is replaced between press and release never gets its click, so swaps wait for the release.
  function pressed(event) {
    if (!event.target.closest?.("button, summary, a") || (event.key && event.key !== " ")) return;
    release?.();
    press = new Promise((resolve) => setTimeout((release = resolve), LONGEST_PRESS_MS));
  }
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, pressed, true);
  for (const type of ["click", "pointercancel"]) document.addEventListener(type, () => setTimeout(release ?? Boolean), true);

  async function atRest() {
    for (let awaited; awaited !== press; ) await (awaited = press);
  }

  /** Runs `change`, then puts the element with this id back where it was on the screen and the focus back on what had it. */
  function steadily(anchor, change) {
    const active = document.activeElement;
    const activeRow = active.closest(".kind li")?.id;
    const home = active.closest("[id]")?.id;
    const top = byId(anchor)?.getBoundingClientRect().top;
    const states = [...document.querySelectorAll("#workbench details[id]")].map((each) => [each.id, each.open]);
    change();
    for (const [id, open] of states) if (byId(id)) byId(id).open = open;
    if (top > -innerHeight && top < innerHeight && byId(anchor)?.offsetParent) {
      scrollBy(0, byId(anchor).getBoundingClientRect().top - top);
    }
    if (document.activeElement === document.body && active !== document.body) {
      successor(active, byId(activeRow), byId(home))?.focus({ preventScroll: true });
    }
  }

  function successor(gone, row, home) {
    if (gone.isConnected) return gone;
    const [, trait, line] = gone.matches("button") ? gone.value.split(":") : [];
    const valued = (value) => (row ?? home)?.querySelector(`button[value="${CSS.escape(value)}"]`);
    return (
      (gone.matches(".secrecy") && (valued(`hide:${trait}:${line}`) ?? valued(`reveal:${trait}:${line}`))) ||
      (trait && valued(gone.value)) ||
      (line && valued(`plus:${trait}:${line}`)) ||
      [...(row?.querySelectorAll(".stepper button:last-child") ?? [])].at(-1) ||
      (gone.dataset.shelf && document.querySelector(`[data-shelf="${gone.dataset.shelf}"]`)) ||
      (gone.id && byId(gone.id)) ||
      (gone.matches("summary") && home?.querySelector("summary")) ||
      (gone.name && home?.querySelector(`[name="${gone.name}"]`)) ||
      document.querySelector("#undo button") ||
      byId("main")
    );
  }

  function place(row, markup) {
    const holder = document.createElement("template");
    holder.innerHTML = markup;
    const panel = holder.content.firstElementChild;
    const first = panel.matches("[autofocus]") ? panel : panel.querySelector("[autofocus]");
    for (const each of holder.content.querySelectorAll("[autofocus]")) each.autofocus = false;
    row.querySelector(panel.matches(".panel") ? ":scope > .panel" : ":scope > .refusal")?.remove();
    if (panel.matches(".panel")) row.append(panel);
    else row.querySelector(".lines").after(panel);
    markOpen(row);
    return panel.matches(".refusal") ? null : (first?.querySelector("button") ?? first);
  }

  function markOpen(row) {
    row.querySelector("h3 button").setAttribute("aria-expanded", Boolean(row.querySelector(".panel.details")));
  }

  function open(trait, markup) {
    const row = rowOf(trait);
    let first;
    steadily(`e-${trait}`, () => (first = place(row, markup)));
    first?.focus({ preventScroll: true });
    if (first) row.lastElementChild.scrollIntoView({ block: "nearest" });
  }

  function close(trait) {
    const row = rowOf(trait);
    const panel = row?.querySelector(".panel");
    if (!panel) return;
    const opener = panel.matches(".details") ? "h3 button" : ".stepper button:last-child";
    if (panel.contains(document.activeElement)) row.querySelector(opener)?.focus();
    panel.remove();
    markOpen(row);
  }

  /** An answer can speak of rows that are in closed groups. Those parts are passed over. */
  function swap(html) {
    const holder = document.createElement("template");
    holder.innerHTML = html;
    for (const part of [...holder.content.children]) {
      byId(part.id)?.replaceChildren(...part.childNodes);
      if (part.id === "workbench") htmx.process(byId(part.id));
    }
  }

  /** For markup that replaces whole rows. */
  function swapRows(html) {
    const panels = [...document.querySelectorAll(".kind .panel")].map((panel) => [panel.parentElement.id, panel]);
    const typed = [...document.querySelectorAll(".moves label [name], #find [name=q]")];
    swap(html);
    for (const { name, value } of typed) {
      const field = document.querySelector(`:is(.moves, #find) [name="${name}"]`);
      if (field && field.value !== value) field.value = value;
    }
    for (const [id, panel] of panels) if (byId(id) && !byId(id).querySelector(".panel")) byId(id).append(panel);
    start();
  }

  function putSmall(trait, kind, markup) {
    byId(`m-${trait}`)?.remove();
    const list = byId(`small-${kind}`);
    list.insertAdjacentHTML("beforeend", markup);
    const item = list.lastElementChild;
    if (item.children.length) list.insertBefore(item, [...list.children].find((each) => each.value > item.value) ?? null);
    else item.remove();
  }

  /** Shows each level as these unanswered clicks would leave it. Whether they are allowed is for the server to say. */
  function showPending(clicks) {
    for (const level of document.querySelectorAll(".level.pending")) {
      if (level.dataset.was === "") level.remove();
      level.textContent = level.dataset.was;
      level.classList.remove("pending");
    }
    for (const { body } of clicks) {
      const [verb, trait, line] = body.get("do").split(":");
      if (verb !== "plus" && verb !== "minus") continue;
      const steppers = [...(rowOf(trait)?.querySelectorAll(".stepper") ?? [])];
      const wanted = `:${trait}${line ? `:${line}` : ""}`;
      const stepper = steppers.find((each) => [...each.children].some(({ value }) => value?.endsWith(wanted)));
      if (stepper) nudge(stepper, verb === "plus" ? 1 : -1);
    }
  }

  function nudge(stepper, by) {
    if (!stepper.querySelector(".level")) stepper.insertAdjacentHTML("afterbegin", '<b class="level"></b>');
    const level = stepper.querySelector(".level");
    if (!level.matches(".pending")) level.dataset.was = level.textContent;
    level.classList.add("pending");
    const next = Math.max(0, (level.textContent === "✓" ? 1 : Number(level.textContent)) + by);
    level.textContent = next === 1 && "flat" in stepper.dataset ? "✓" : next;
  }

  async function show(answer, { trait, typed, accepted, later = () => [] }) {
    await atRest();
    steadily(`e-${trait}`, () => {
      for (const old of document.querySelectorAll(".kind li > .refusal[data-read], #alert")) old.remove();
      if (accepted && typed) rowOf(trait)?.querySelector(".panel.asking")?.remove();
      if (answer.whole) swapRows(answer.html);
      else if (answer.html) swap(answer.html);
      for (const [each, texts] of Object.entries(answer.texts ?? {})) {
        const gaps = byId(`l-${each}`)?.querySelectorAll("[data-t]");
        if (gaps) texts.forEach((text, n) => text === 0 || (gaps[n].textContent = text));
      }
      for (const [each, [kind, markup]] of Object.entries(answer.small ?? {})) putSmall(each, kind, markup);
      showPending(later());
    });
    if (answer.panel && rowOf(trait)) open(trait, answer.panel);
    // A refusal whose row is out of sight, as after Undo, still has to be read.
    else if (answer.panel) byId("edit").insertAdjacentHTML("afterend", `<div id="alert">${answer.panel}</div>`);
    if (!accepted) (byId("alert") ?? rowOf(trait)?.querySelector(".refusal"))?.scrollIntoView({ block: "nearest" });
    byId("announcer").textContent = answer.said;
  }

  /** A refusal goes at the next answer after this, and not before the player has had the chance to see it. */
  function markRead() {
    for (const refusal of document.querySelectorAll(".refusal")) refusal.dataset.read = "";
  }

  const explained = () => [...document.querySelectorAll(".kind .panel.details")].map((panel) => traitOf(panel.parentElement));

  function start() {
    document.querySelectorAll(".kind li[id]").forEach(markOpen);
    document.querySelector("#find .apply")?.setAttribute("hidden", "");
  }

  return { atRest, close, explained, markRead, open, rowOf, show, showPending, start, steadily, swapRows };
})();
