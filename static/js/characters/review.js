// Keeps a GM's comments on this device until their decision has been taken. The pages work without this.
"use strict";

(() => {
  const SENT = "review:sent";
  const form = document.getElementById("verdict");

  /** Storage may be switched off or full. */
  function stored(use) {
    try {
      return use();
    } catch {
      return null;
    }
  }

  // A decision that is taken leads to another page, which says so.
  stored(() => {
    const sent = sessionStorage.getItem(SENT);
    if (sent && document.querySelector(".messages .success")) localStorage.removeItem(sent);
    sessionStorage.removeItem(SENT);
  });
  if (!form) return;

  const fields = [...form.elements].filter((each) => each.matches("textarea"));
  const written = () => fields.filter((each) => each.value.trim());
  const kept = () => stored(() => JSON.parse(localStorage.getItem(form.dataset.store))) ?? {};
  const tally = document.querySelector("[data-tally]");

  function count() {
    for (const field of fields) field.closest(".comment-box")?.classList.toggle("filled", Boolean(field.value.trim()));
    if (tally) tally.textContent = written().length ? `(${written().length})` : "";
  }

  for (const field of fields) field.value ||= kept()[field.name] ?? "";
  for (const field of written()) {
    for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  }
  count();

  document.addEventListener("input", ({ target }) => {
    if (!fields.includes(target)) return;
    stored(() => localStorage.setItem(form.dataset.store, JSON.stringify({ ...kept(), [target.name]: target.value })));
    count();
  });
  form.addEventListener("submit", () => stored(() => sessionStorage.setItem(SENT, form.dataset.store)));

  document.addEventListener("click", (event) => {
    const box = event.target.closest(".comment-box > summary")?.parentElement;
    if (box && !box.open) {
      // Opened here, since a phone shows its keyboard only for focus that is given during the tap.
      event.preventDefault();
      box.open = true;
      box.querySelector("textarea").focus();
    }
    const button = event.target.closest(".decision button");
    // The next revision can load between the two halves of a double click, with its own buttons under the pointer.
    if (button && event.detail > 1) event.preventDefault();
    else if (button?.matches("[data-needs-words]") && !written().length) {
      event.preventDefault();
      form.querySelector("textarea").focus();
    }
  });
})();
