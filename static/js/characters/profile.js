// Saves the profile as it is typed, through the queue of actions.js. What the server lacks is kept on the device.
"use strict";

(() => {
  if (!canQueue) return;
  const PAUSE_MS = 700;
  const form = document.getElementById("profile");
  const file = document.getElementById("portrait-file");
  const state = document.getElementById("save-state");
  const field = (name) => form.elements.namedItem(name);
  let refused = "unsaved" in form.dataset;
  let pause = null;
  const texts = [...form.querySelectorAll("textarea, input:is([type=text], [type=radio], [type=checkbox])")];
  const isTick = (control) => "checked" in control && control.type !== "text";
  // A tick is kept as the text "true" or "false".
  const typed = (control) => (isTick(control) ? String(control.checked) : control.value);
  const served = (control) => (isTick(control) ? String(control.defaultChecked) : control.defaultValue);
  // The hidden field which says that this page told the player that the group would read the answer.
  const told = (control) => control.closest(".question")?.querySelector("[data-told][value=on]");
  // By field, the text that this page's typing is meant to replace.
  const replaced = new Map(texts.map((each) => [each, served(each)]));
  const same = (one, other) => one.trim() === other.trim();

  /** Runs `use` with the storage and the field's key in it. Storage may be switched off or full. */
  function stored(control, use) {
    try {
      return use(localStorage, `${form.dataset.store}:${control.name}${isTick(control) ? `:${control.value}` : ""}`);
    } catch {
      return null;
    }
  }

  const kept = (control) => stored(control, (store, key) => JSON.parse(store.getItem(key)));
  const keep = (control) =>
    stored(control, (store, key) =>
      store.setItem(key, JSON.stringify({ was: replaced.get(control), now: typed(control), open: told(control)?.value })),
    );
  // Other words under the same key are another tab's.
  const forget = (control, text) => kept(control)?.now === text && stored(control, (store, key) => store.removeItem(key));

  /** Puts back what an earlier page could not save, and says whether there was any. */
  function recall() {
    let found = false;
    for (const control of texts) {
      const { was, now, open } = kept(control) ?? {};
      if (typeof now !== "string" || typeof was !== "string") continue;
      if (same(now, served(control))) {
        forget(control, now);
        continue;
      }
      // Changed elsewhere meanwhile. No version is 0, so the server will ask which to keep.
      if (!same(was, served(control))) field("seen").value = 0;
      replaced.set(control, was);
      if (isTick(control)) control.checked = now === "true";
      else control.value = now;
      // It was typed while the question was private.
      if (!open) told(control)?.setAttribute("value", "");
      control.closest("details")?.setAttribute("open", "");
      found = true;
    }
    return found;
  }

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
      click.sent = texts.map((each) => [each, typed(each)]);
      for (const name of ["portrait", "csrfmiddlewaretoken"]) click.body.delete(name);
      if (click.extra) click.body.set(...click.extra);
    },
    receive({ body, sent }, response, text) {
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
      for (const [control, text] of sent) {
        replaced.set(control, text);
        if (typed(control) === text) forget(control, text);
        else keep(control);
      }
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
    for (const control of texts) if (control.name === event.target.name) keep(control);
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

  async function leave(button) {
    save();
    button.classList.add("busy");
    await queue.drained();
    button.classList.remove("busy");
    if (refused) document.getElementById("trouble").scrollIntoView({ block: "nearest" });
    else location.assign(button.dataset.href);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { name, value } = event.submitter ?? {};
    if (name === "go") return leave(event.submitter);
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
      for (const control of texts) forget(control, typed(control));
      removeEventListener("beforeunload", warn);
    } else if (pause && target.closest("a")) save();
  });
  addEventListener("beforeunload", warn);
  document.addEventListener("visibilitychange", () => pause && save());
  if (recall()) save();
})();
