// Keeps what is typed into a form[data-keep="NAME"] on the device until the server has it, and sends it through the
// queue of actions.js. The form has one textarea, and `data-refused` if it has come back with errors. The server
// answers with `HX-Redirect`, or with a fragment that the event "typed:saved" passes on.
"use strict";

(() => {
  const forms = [...document.querySelectorAll("form[data-keep]")];
  if (!canQueue || !forms.length) return;
  const { user } = document.getElementById("click-trouble").dataset;

  /** Runs `use` with the storage and the form's key in it. Storage may be switched off or full. */
  function stored(form, use) {
    try {
      return use(localStorage, `typed:${user}:${form.dataset.keep}`);
    } catch {
      return null;
    }
  }

  const kept = (form) => stored(form, (store, key) => JSON.parse(store.getItem(key)));
  // Other words under the same key are another tab's.
  const forget = (form, text) => kept(form)?.text === text && stored(form, (store, key) => store.removeItem(key));

  // With its operation id, so that words which did arrive are not sent twice, and with the version that they replace.
  function keep(form) {
    const { text, op, seen } = form.elements;
    const typed = JSON.stringify({ text: text.value, op: op.value, seen: seen?.value });
    stored(form, (store, key) => (text.value.trim() ? store.setItem(key, typed) : store.removeItem(key)));
  }

  function recall(form) {
    const [{ text, op, seen }, typed] = [form.elements, kept(form)];
    if ("refused" in form.dataset) return keep(form);
    if (typeof typed?.text !== "string") return;
    if (typed.text.trim() === text.defaultValue.trim()) return forget(form, typed.text);
    [text.value, op.value] = [typed.text, typed.op];
    if (seen) seen.value = typed.seen;
  }

  function go(address) {
    const here = new URL(address, location.href).href.split("#")[0] === location.href.split("#")[0];
    location.assign(address);
    if (here) location.reload();
  }

  let next = null;
  const queue = actionQueue({
    address: () => location.pathname,
    receive({ body }, response, html) {
      const form = forms.find((each) => each.elements.op.value === body.get("op"));
      form?.querySelector("button").classList.remove("busy");
      if (response.status >= 500) return "failed";
      // Sent again as a page, which says why it is refused and holds the words.
      if (!response.ok) return void (next = () => form?.submit());
      if (form) {
        const [{ text, op }, sent] = [form.elements, body.get("text")];
        forget(form, text.value);
        op.value = operationId();
        // Whatever was typed meanwhile stays.
        if (text.value.startsWith(sent)) text.value = text.value.slice(sent.length).trimStart();
        if (!form.elements.seen) keep(form);
      }
      const address = response.headers.get("HX-Redirect");
      if (address) next = () => go(address);
      else document.dispatchEvent(new CustomEvent("typed:saved", { detail: html }));
    },
    idle() {
      next?.();
      next = null;
    },
  });

  for (const form of forms) {
    recall(form);
    form.addEventListener("input", () => keep(form));
    form.addEventListener("click", ({ target }) => target.closest("a[data-discard]") && forget(form, form.elements.text.value));
    form.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.requestSubmit());
    form.addEventListener("submit", (event) => {
      if (event.submitter?.hasAttribute("data-discard")) return forget(form, form.elements.text.value);
      event.preventDefault();
      if (queue.waiting.length) return;
      const body = new URLSearchParams(new FormData(form));
      body.set("text", form.elements.text.value);
      body.delete("csrfmiddlewaretoken");
      form.elements.csrfmiddlewaretoken.value = csrfToken() ?? "";
      form.querySelector("button").classList.add("busy");
      keep(form);
      queue.add({ body });
    });
  }
})();
