// htmx keeps a design's figures up to date as it is drawn. Without it, a button does the same.
"use strict";

(() => {
  const choices = document.getElementById("choices");
  const form = choices.closest("form");
  let settled = false;

  for (const type of ["input", "change"]) {
    choices.addEventListener(type, () => {
      form.dataset.unsaved = "refused";
      settled ||= type === "change";
      // An answer that is on its way would bring back the fields as they were.
      htmx.trigger(choices, "htmx:abort");
    });
  }

  const outline = (part) => [part.textContent.trim(), ...[...part.querySelectorAll("[name]")].map((c) => c.name)].join();

  // The fields are replaced only when they differ, as new ones lose the caret.
  choices.addEventListener("htmx:oobBeforeSwap", (event) => {
    if (!settled || outline(event.detail.fragment) === outline(choices)) event.preventDefault();
    settled = false;
  });

  const button = form.querySelector("[data-preview]");
  button.hidden = true;
  // Enter presses the first button, hidden or not.
  button.addEventListener("click", (event) => {
    event.preventDefault();
    htmx.trigger(choices, "change");
  });
})();
