// Keeps an announcement or a world page on the device until the server has it. The page that saving leads to loads this too.
"use strict";

(() => {
  const SENT = "typed:sent";
  const form = document.getElementById("writing");

  /** Storage may be switched off or full. */
  function safely(use) {
    try {
      return use();
    } catch {
      return null;
    }
  }

  const sent = safely(() => sessionStorage.getItem(SENT));
  if (sent && !form && document.querySelector(".messages .success")) safely(() => localStorage.removeItem(sent));
  safely(() => sessionStorage.removeItem(SENT));
  if (!form) return;

  const key = form.dataset.store;
  // The readers and the version go with the words, so that those never come back under another audience.
  const controls = [...form.querySelectorAll("input, select, textarea")].filter(({ name }) => !["op", "csrfmiddlewaretoken"].includes(name));
  const property = (control) => (control.type === "checkbox" ? "checked" : "value");
  const typed = () => Object.fromEntries(controls.map((control) => [control.name, control[property(control)]]));
  const keep = () => safely(() => localStorage.setItem(key, JSON.stringify({ search: location.search, fields: typed() })));

  const kept = safely(() => JSON.parse(localStorage.getItem(key)));
  if (form.dataset.unsaved === "refused") keep();
  else if (kept?.fields && [kept.search, ""].includes(location.search) && JSON.stringify(kept.fields) !== JSON.stringify(typed())) {
    for (const control of controls) if (control.name in kept.fields) control[property(control)] = kept.fields[control.name];
    document.getElementById("recalled").hidden = false;
    addEventListener("load", () => form.dispatchEvent(new Event("input")));
  }

  form.addEventListener("input", keep);
  form.addEventListener("submit", () => safely(() => sessionStorage.setItem(SENT, key)));
  form.addEventListener("click", ({ target }) => {
    if (!target.closest("a[data-discard]")) return;
    safely(() => localStorage.removeItem(key));
    if (target.closest("#recalled")) delete form.dataset.unsaved;
  });
})();
