// Saves the profile as it is typed, one request at a time.
"use strict";

(() => {
  const PAUSE_MS = 700;
  const RETRY_MS = 4000;
  const TIMEOUT_MS = 20000;
  const UPLOAD_TIMEOUT_MS = 300000;

  const form = document.getElementById("profile");
  const file = document.getElementById("portrait-file");
  const state = document.getElementById("save-state");
  const field = (name) => form.elements.namedItem(name);

  let typed = false; // Since the last request was made up.
  let refused = "unsaved" in form.dataset;
  let extras = {}; // A file or a pressed button, for the next request.
  // Sent again unchanged until it is answered: it may have been saved, and newer words would then look like a conflict.
  let unanswered = null;
  let sending = false;
  let timer;

  const waiting = () => typed || unanswered || Object.keys(extras).length > 0;

  function say(what, failed = false) {
    if (state.textContent !== form.dataset[what]) state.textContent = form.dataset[what];
    state.classList.toggle("failed", failed);
  }

  function saveIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(save, delay);
  }

  function nextRequest() {
    const body = new FormData(form);
    body.delete("portrait");
    for (const [name, value] of Object.entries(extras)) body.set(name, value);
    [typed, extras] = [false, {}];
    return body;
  }

  async function send(body) {
    const token = csrfToken();
    if (token) body.set("csrfmiddlewaretoken", token);
    const signal = AbortSignal.timeout(body.has("portrait") ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);
    const options = { method: "POST", body, signal, redirect: "manual", headers: { "HX-Request": "true" } };
    try {
      const response = await fetch(location.pathname, options);
      if ([401, 403, 404].includes(response.status)) return { failure: "signedOut" };
      if (response.status === 400) return { failure: "tooLong", final: true };
      if (response.status === 503) return { failure: "unwell" };
      return await response.json();
    } catch {
      return { failure: "offline" };
    }
  }

  function show(answer, body) {
    const trouble = document.getElementById("trouble");
    // Written only when it differs, so that a screen reader does not repeat it at each pause.
    if (trouble.dataset.shown !== answer.trouble) trouble.innerHTML = trouble.dataset.shown = answer.trouble;
    if (body.has("portrait") || body.has("remove_portrait")) {
      document.getElementById("portrait").innerHTML = answer.portrait;
    }
    if (answer.saved) {
      field("seen").value = answer.saved.seen;
      document.querySelector("h1 bdi").textContent = answer.saved.name;
    }
    refused = !answer.saved;
    say(refused ? "refused" : waiting() ? "saving" : "saved", refused);
  }

  async function save() {
    if (sending || !waiting()) return;
    sending = true;
    if (!unanswered) say("saving");
    const body = (unanswered ??= nextRequest());
    const answer = await send(body);
    sending = false;
    if (!answer.failure || answer.final) unanswered = null;
    if (answer.failure) {
      refused = true;
      say(answer.failure, true);
    } else {
      show(answer, body);
    }
    saveIn(unanswered ? RETRY_MS : PAUSE_MS);
  }

  form.addEventListener("input", (event) => {
    if (event.target === file) return;
    typed = true;
    if (!refused) say("saving");
    saveIn(PAUSE_MS);
  });

  file.addEventListener("change", () => {
    const [picture] = file.files;
    if (picture?.size > Number(file.dataset.maxBytes)) {
      Object.assign(document.getElementById("portrait-error"), { hidden: false, textContent: file.dataset.tooHeavy });
    } else if (picture) {
      extras = { portrait: picture };
      save();
    }
    file.value = "";
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter;
    if (button?.name) {
      extras[button.name] = button.value;
      // The button is about to go.
      (button.name === "overwrite" ? field("name") : file).focus();
    }
    typed = true;
    save();
  });

  function warn(event) {
    if (!waiting() && !refused) return;
    save();
    event.preventDefault();
  }

  // A link waits for the last words to be saved, so that leaving needs no question.
  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[href]:not([href^='#'])");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if ("discard" in link.dataset) return removeEventListener("beforeunload", warn);
    if (!waiting() || refused) return;
    event.preventDefault();
    while (waiting() && !refused) await (sending ? new Promise((resume) => setTimeout(resume, 50)) : save());
    if (!refused) location.assign(link.href);
  });

  addEventListener("beforeunload", warn);
  addEventListener("online", save);
  document.addEventListener("visibilitychange", save);
})();
