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

  /** Runs `change`, then puts the row back where it was on the screen and the focus back on what had it. */
  function steadily(trait, change) {
    const active = document.activeElement;
    const activeRow = active.closest(".kind li")?.id;
    const home = active.closest("[id]")?.id;
    const top = rowOf(trait)?.getBoundingClientRect().top;
    const states = [...document.querySelectorAll("#workbench details[id]")].map((each) => [each.id, each.open]);
    change();
    for (const [id, open] of states) if (byId(id)) byId(id).open = open;
    if (top > -innerHeight && top < innerHeight && rowOf(trait)?.offsetParent) {
      scrollBy(0, rowOf(trait).getBoundingClientRect().top - top);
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
    steadily(trait, () => (first = place(row, markup)));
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

  function swap(html) {
    htmx.swap("#workbench", html, { swapStyle: "none", settleDelay: 0 });
  }

  function swapWhole(html) {
    const panels = [...document.querySelectorAll(".kind .panel")].map((panel) => [panel.parentElement.id, panel]);
    const move = [...document.querySelectorAll(".moves label [name]")];
    swap(html);
    for (const { name, value } of move) Object.assign(document.querySelector(`.moves [name="${name}"]`) ?? {}, { value });
    for (const [id, panel] of panels) if (byId(id) && !byId(id).querySelector(".panel")) byId(id).append(panel);
    document.querySelectorAll(".kind li[id]").forEach(markOpen);
    search.start();
  }

  async function show(answer, { trait, typed, accepted }) {
    await atRest();
    steadily(trait, () => {
      for (const old of document.querySelectorAll(".kind li > .refusal[data-read], #alert")) old.remove();
      if (accepted && typed) rowOf(trait)?.querySelector(".panel.asking")?.remove();
      if (answer.whole) swapWhole(answer.html);
      else if (answer.html) swap(answer.html);
      for (const [each, texts] of Object.entries(answer.texts ?? {})) {
        const gaps = byId(`l-${each}`).querySelectorAll("[data-t]");
        texts.forEach((text, n) => text === 0 || (gaps[n].textContent = text));
      }
    });
    if (answer.panel && rowOf(trait)) open(trait, answer.panel);
    if (!accepted) (byId("alert") ?? rowOf(trait)?.querySelector(".refusal"))?.scrollIntoView({ block: "nearest" });
    byId("announcer").textContent = answer.said;
  }

  /** A refusal goes at the next answer after this, and not before the player has had the chance to see it. */
  function markRead() {
    for (const refusal of document.querySelectorAll(".refusal")) refusal.dataset.read = "";
  }

  const explained = () => [...document.querySelectorAll(".kind .panel.details")].map((panel) => traitOf(panel.parentElement));

  document.querySelectorAll(".kind li[id]").forEach(markOpen);
  return { atRest, close, explained, markRead, open, rowOf, show };
})();
