// Sets up htmx for every page that has it.
//   data-failure="ID"   on or around what makes a request: a notice, written `hidden`, that shows while requests fail
"use strict";

Object.assign(htmx.config, {
  // The content security policy allows no inline script or style.
  allowEval: false,
  allowScriptTags: false,
  includeIndicatorStyles: false,
  attributesToSettle: [],
  // Back loads the whole page again, and no copy of it is left in the browser's storage.
  historyCacheSize: 0,
  refreshOnHistoryMiss: true,
  historyRestoreAsHxRequest: false,
  defaultSettleDelay: 0,
  timeout: 15_000,
});

document.addEventListener("htmx:configRequest", ({ detail: { formData } }) => {
  if (formData.has("csrfmiddlewaretoken")) formData.set("csrfmiddlewaretoken", csrfToken());
});

// A refusal is swapped in like any answer, unless it is a whole error page.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (![409, 422].includes(detail.xhr.status) || /^\s*<!doctype/i.test(detail.serverResponse)) return;
  Object.assign(detail, { shouldSwap: true, isError: false });
});

function markFailure(source, failed) {
  const notice = document.getElementById(source.closest("[data-failure]")?.dataset.failure);
  if (notice) notice.hidden = !failed;
  if (failed && source.matches("form")) notice?.scrollIntoView({ block: "nearest" });
}

for (const type of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(type, ({ target }) => markFailure(target, true));
}
document.addEventListener("htmx:afterRequest", ({ target, detail }) => detail.successful && markFailure(target, false));
