// Keeps a design's figures up to date as it is drawn. Without it, a button does the same.
"use strict";

(() => {
  const form = document.querySelector("form[data-drawing]");
  if (!form) return;
  const PAUSE_MS = 150;
  const choices = document.getElementById("choices");
  const appraisal = document.getElementById("appraisal");
  let timer, asking, settled;

  const outline = (part) => [part.textContent.trim(), ...[...part.querySelectorAll("[name]")].map((c) => c.name)].join();

  // Only when the fields themselves differ, as new ones lose the caret.
  function redraw(fresh) {
    if (outline(fresh) === outline(choices)) return;
    const focused = choices.contains(document.activeElement) && document.activeElement.id;
    choices.replaceChildren(...fresh.childNodes);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  async function ask(signal) {
    try {
      const request = { method: "POST", body: new FormData(form), headers: { "HX-Request": "true" }, signal };
      const response = await fetch(form.getAttribute("action"), request);
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (signal.aborted) return;
      appraisal.replaceChildren(...page.getElementById("appraisal").childNodes);
      if (settled) redraw(page.getElementById("choices"));
      settled = false;
    } catch {
      if (signal.aborted) return;
      const notice = Object.assign(document.createElement("p"), { className: "notice warn" });
      notice.textContent = form.dataset.offline;
      appraisal.replaceChildren(notice);
    }
  }

  function changed(event) {
    form.dataset.unsaved = "refused";
    settled ||= event.type !== "input";
    clearTimeout(timer);
    asking?.abort();
    asking = new AbortController();
    timer = setTimeout(ask, PAUSE_MS, asking.signal);
  }

  choices.addEventListener("input", changed);
  choices.addEventListener("change", changed);
  const button = form.querySelector("[data-preview]");
  button.hidden = true;
  // Enter presses the first button, hidden or not.
  button.addEventListener("click", (event) => {
    event.preventDefault();
    changed(event);
  });
})();
