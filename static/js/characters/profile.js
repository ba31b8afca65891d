// Saves the profile as it is typed, through the queue of actions.js.
"use strict";

(() => {
  const PAUSE_MS = 700;
  const form = document.getElementById("profile");
  const file = document.getElementById("portrait-file");
  const state = document.getElementById("save-state");
  const field = (name) => form.elements.namedItem(name);
  let refused = "unsaved" in form.dataset;
  let pause = null;

  function report(trouble) {
    const text = form.dataset[trouble || (pause || queue.waiting.length ? "saving" : "saved")];
    if (state.textContent !== text) state.textContent = text;
    refused = state.classList.toggle("failed", Boolean(trouble));
  }

  const queue = actionQueue({
    report,
    // The words are read when their turn comes. Those sent may have been saved, so newer ones wait for the answer.
    prepare(click) {
      click.body = new FormData(form);
      for (const name of ["portrait", "csrfmiddlewaretoken"]) click.body.delete(name);
      if (click.extra) click.body.set(...click.extra);
    },
    receive({ body }, response, text) {
      const answer = jsonIn(response, text);
      if (!answer) return response.status === 400 ? "tooLong" : "failed";
      const trouble = document.getElementById("trouble");
      // Written only when it differs, so that a screen reader does not repeat it at each pause.
      if (trouble.dataset.shown !== answer.trouble) trouble.innerHTML = trouble.dataset.shown = answer.trouble;
      if (body.has("portrait") || body.has("remove_portrait")) {
        document.getElementById("portrait").innerHTML = answer.portrait;
      }
      if (!answer.saved) return "refused";
      field("seen").value = answer.saved.seen;
      document.querySelector("h1 bdi").textContent = answer.saved.name;
      return "";
    },
  });

  /** `extra` is the name and value of a file or a pressed button. */
  function save(extra) {
    clearTimeout(pause);
    pause = null;
    if (extra || queue.waiting.length < 2) queue.add({ extra });
  }

  form.addEventListener("input", (event) => {
    if (event.target === file) return;
    clearTimeout(pause);
    pause = setTimeout(save, PAUSE_MS);
    if (!refused) report("");
  });

  file.addEventListener("change", () => {
    const [picture] = file.files;
    if (picture?.size > Number(file.dataset.maxBytes)) {
      Object.assign(document.getElementById("portrait-error"), { hidden: false, textContent: file.dataset.tooHeavy });
    } else if (picture) save(["portrait", picture]);
    file.value = "";
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { name, value } = event.submitter ?? {};
    // The button is about to go.
    if (name) (name === "overwrite" ? field("name") : file).focus();
    save(name && [name, value]);
  });

  function warn(event) {
    if (pause || refused) event.preventDefault();
    if (pause) save();
  }

  document.addEventListener("click", ({ target }) => {
    if (target.closest("a[data-discard]")) {
      clearTimeout(pause);
      queue.clear();
      removeEventListener("beforeunload", warn);
    } else if (pause && target.closest("a")) save();
  });
  addEventListener("beforeunload", warn);
  document.addEventListener("visibilitychange", () => pause && save());
})();
