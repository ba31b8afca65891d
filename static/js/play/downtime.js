// htmx saves each answer in the queue and never replaces its box, so that whatever is half written stays as it is.
"use strict";

const queue = document.getElementById("queue");

queue?.addEventListener("htmx:afterRequest", ({ target: form, detail }) => {
  if (detail.xhr.status !== 200) return form.scrollIntoView({ block: "nearest" });
  // What site.js compares the box with, to warn of unsaved work.
  form.elements.answer.defaultValue = detail.requestConfig.formData.get("answer");
  document.getElementById("announcer").textContent = queue.dataset.saved;
});

queue?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || !event.target.matches(".answer textarea")) return;
  event.preventDefault();
  event.target.form.querySelector("button").click();
  const stops = [...queue.querySelectorAll(".answer textarea, a[rel=next]")];
  stops[stops.indexOf(event.target) + 1]?.focus();
});

queue?.querySelector(".shortcut")?.removeAttribute("hidden");
