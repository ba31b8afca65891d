// Optional behaviour that any page can use:
//   data-copy="ID" data-copied="Copied"   a button, written `hidden`, that copies that element's text
//   data-confirm="Question?"              on a form or its submit button
//   data-back                             a link to the page before, which keeps what its form held
//   data-menu                             a <details> that Escape, or a click elsewhere, closes
//   data-no-busy                          a POST form that leaves the page in place, such as a download
//   data-unsaved                          a POST form whose edits are worth a warning before the page is left;
//                                         "refused" if it has come back holding edits that were not saved
"use strict";

const BUSY_MS = 8000;
const COPIED_MS = 2000;

// For the scripts of single pages, which load after this one.
const operationId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
// Signing in again changes the token, so it is read afresh each time.
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];

function revealCopyButtons() {
  for (const button of document.querySelectorAll("[data-copy][hidden]")) button.hidden = false;
}

async function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
  } catch {
    // The clipboard API is missing over plain HTTP, as on a club's own network.
    if (!document.execCommand("copy")) return;
  }
  button.focus();
  button.dataset.label ??= button.textContent;
  button.textContent = document.getElementById("announcer").textContent = button.dataset.copied;
  setTimeout(() => (button.textContent = button.dataset.label), COPIED_MS);
}

function release(form) {
  delete form.dataset.busy;
  for (const control of form.elements) control.classList.remove("busy");
}

function edited(control) {
  if (control.options) {
    const chosen = [...control.options].filter((option) => option.defaultSelected);
    if (!control.multiple) return control.selectedIndex !== (chosen.pop()?.index ?? (control.length ? 0 : -1));
    return [...control.options].some((option) => option.selected !== option.defaultSelected);
  }
  if (control.type === "checkbox" || control.type === "radio") return control.checked !== control.defaultChecked;
  return "defaultValue" in control && control.value !== control.defaultValue;
}

function unsaved(form) {
  return !("busy" in form.dataset) && (form.dataset.unsaved === "refused" || [...form.elements].some(edited));
}

// Safari before 15.4 does not say which button sent a form. Enter in a field clicks one too.
let lastClicked = null;
const buttonOf = ({ submitter, target }) => submitter ?? (submitter === undefined && lastClicked?.form === target ? lastClicked : null);
document.addEventListener("click", ({ target }) => (lastClicked = target.closest("button")), true);

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-copy]");
  if (button) copy(button);
  if (event.target.closest("a[data-back]") && history.length > 1) {
    event.preventDefault();
    history.back();
  }
});

document.addEventListener("click", ({ target }) => {
  for (const menu of document.querySelectorAll("[data-menu][open]")) menu.open = menu.contains(target);
});

document.addEventListener("keydown", ({ key }) => {
  const menu = key === "Escape" && document.querySelector("[data-menu][open]");
  if (!menu) return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

// Captured, so that the question comes before any other script sends the form.
document.addEventListener(
  "submit",
  (event) => {
    const question = buttonOf(event)?.dataset.confirm ?? event.target.dataset.confirm;
    if ("busy" in event.target.dataset || (question && !confirm(question))) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);

// On the window, so that a script that sends the form itself has had its turn.
// The button is never disabled: its name and value would be left out of the request.
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post" || "noBusy" in form.dataset) return;
  form.dataset.busy = "";
  buttonOf(event)?.classList.add("busy");
  setTimeout(release, BUSY_MS, form);
});

function warnOfUnsaved(event) {
  if (![...document.querySelectorAll("form[data-unsaved]")].some(unsaved)) return;
  event.preventDefault();
  // Whoever chooses to stay must be able to send the other form again.
  document.querySelectorAll("form[data-busy]").forEach(release);
}

if (document.querySelector("form[data-unsaved]")) addEventListener("beforeunload", warnOfUnsaved);
addEventListener("pageshow", () => document.querySelectorAll("form[data-busy]").forEach(release));
document.addEventListener("htmx:load", revealCopyButtons);
revealCopyButtons();
