// Saves each answer in the queue without leaving the page, so that others half written stay as they are.
"use strict";

const queue = document.getElementById("queue");
const saving = new Set();

function report(form) {
  const notice = document.createElement("p");
  notice.className = "notice bad unsent";
  notice.setAttribute("role", "alert");
  notice.textContent = queue.dataset.failed;
  form.querySelector(".unsent")?.remove();
  form.elements.answer.before(notice);
}

// Whatever was typed while the request was out is carried over, and so is the focus.
function replace(form, fresh) {
  const box = form.elements.answer;
  const focused = form.contains(document.activeElement) && document.activeElement;
  const { value, selectionStart, selectionEnd } = box;
  form.replaceWith(fresh);
  if (value !== box.dataset.sent) fresh.elements.answer.value = value;
  fresh.elements.answer.setSelectionRange(selectionStart, selectionEnd);
  if (focused) fresh.querySelector(focused === box ? "textarea" : "button").focus({ preventScroll: true });
}

async function save(form) {
  if (saving.has(form)) return;
  saving.add(form);
  form.elements.answer.dataset.sent = form.elements.answer.value;
  form.querySelector("button").classList.add("busy");
  const request = { method: "POST", body: new FormData(form), headers: { "HX-Request": "true" } };
  const response = await fetch(location.href, request).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text().catch(() => "")) ?? "", "text/html");
  const fresh = page.getElementById(form.id);
  saving.delete(form);
  form.querySelector("button").classList.remove("busy");
  if (fresh) {
    document.getElementById("tally").replaceWith(page.getElementById("tally"));
    replace(form, fresh);
  } else report(form);
  if (fresh && response.ok) document.getElementById("announcer").textContent = queue.dataset.saved;
  else (fresh ?? form).scrollIntoView({ block: "nearest" });
}

queue?.addEventListener("submit", (event) => {
  if (!event.target.matches(".answer")) return;
  event.preventDefault();
  save(event.target);
});

queue?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || !event.target.matches(".answer textarea")) return;
  event.preventDefault();
  save(event.target.form);
  const stops = [...queue.querySelectorAll(".answer textarea, a[rel=next]")];
  stops[stops.indexOf(event.target) + 1]?.focus();
});

queue?.querySelector(".shortcut")?.removeAttribute("hidden");
