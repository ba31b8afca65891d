// The queue through which a page sends its clicks: one at a time, in order, each until the server has answered it.
// A click is sent again unchanged, with its operation id, so that the server acts on it once.
"use strict";

/** A page queues its clicks only if this holds. In an older browser, such as Safari 15, its forms are sent as they are. */
const canQueue = Boolean(window.AbortSignal?.timeout && window.SubmitEvent && window.reportError && [].at);

/** The press of a form's button, as an operation of its own though the form has not been replaced yet. */
function clickOf({ target: form, submitter }) {
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.append(submitter.name, submitter.value);
  body.set("op", operationId());
  body.delete("csrfmiddlewaretoken");
  return { form, body };
}

/** Asks for a fragment where the answer is not for htmx to swap in. */
function fetchFragment(address, options = {}) {
  const uploading = [...(options.body?.values() ?? [])].some((value) => value instanceof File);
  const headers = { "HX-Request": "true", "X-CSRFToken": csrfToken() };
  return fetch(address, { ...options, headers, signal: AbortSignal.timeout(uploading ? 300_000 : 15_000) });
}

const jsonIn = (response, text) => (response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null);

/** Shows one notice of templates/web/actions.html, or with "" none. */
function showTrouble(kind) {
  for (const notice of document.getElementById("click-trouble").children) notice.hidden = notice.id !== `trouble-${kind}`;
}

/**
 * prepare(click)                  completes a click's `body` when its turn comes
 * receive(click, response, text)  shows the answer, while the click is still first in `waiting`. It may give a kind of
 *                                 trouble, which is reported until the queue next starts
 * idle()                          runs when nothing is left to send
 * outlivesReload                  for clicks that the server refuses once they are stale. Others outlive only a sign-in
 */
function actionQueue({ address = () => location.href, prepare, receive, idle, report = showTrouble, outlivesReload }) {
  const RETRY_MS = [500, 1000, 2000, 4000];
  const store = `clicks:${document.getElementById("click-trouble")?.dataset.user}:${location.pathname}`;
  const waiting = recalled();
  let [sending, trouble, leaving, wake, answered] = [null, "", false, null, 0];

  function recalled() {
    try {
      return JSON.parse(sessionStorage.getItem(store)).map((body) => ({ body: new URLSearchParams(body) }));
    } catch {
      return [];
    }
  }

  function remember() {
    document.documentElement.toggleAttribute("data-saving", waiting.length > 0);
    try {
      if (outlivesReload || leaving) sessionStorage.setItem(store, JSON.stringify(waiting.map(({ body }) => `${body}`)));
      else sessionStorage.removeItem(store);
    } catch {
      // Storage may be switched off. The queue still lasts as long as the page.
    }
  }

  async function deliver(body) {
    for (let tries = 0; ; tries++) {
      let kind = "offline";
      try {
        const token = csrfToken();
        const response = await fetchFragment(address(), { method: "POST", body });
        // A browser that has lost its cookies fails the CSRF check before it is found to be signed out.
        const { status } = response.status === 403 ? await fetchFragment(address(), { method: "HEAD" }) : response;
        if (status === 401) kind = "signedOut";
        else if (status === 503) kind = "unwell";
        else if (response.status === 403 && token !== csrfToken()) continue;
        else if (status < 502 && status !== 408 && status !== 429) return [response, await response.text()];
      } catch {
        // No answer, or half of one: the click may or may not have been saved.
      }
      report((trouble = kind));
      await new Promise((resolve) => setTimeout((wake = resolve), RETRY_MS[tries] ?? RETRY_MS.at(-1)));
    }
  }

  async function drain() {
    let outcome = "";
    report((trouble = outcome));
    while (waiting.length) {
      const [click] = waiting;
      prepare?.(click);
      remember();
      const answer = await deliver(click.body);
      try {
        outcome = (await receive(click, ...answer)) ?? outcome;
      } catch (error) {
        outcome = "failed";
        reportError(error);
      }
      waiting.shift();
      answered++;
      report((trouble = outcome));
    }
    remember();
    sending = null;
    idle?.();
  }

  function add(click) {
    waiting.push(click);
    remember();
    wake?.();
    sending ??= drain();
  }

  function clear() {
    waiting.length = 0;
    remember();
  }

  // A link waits for the last clicks to be saved, so that leaving needs no question.
  addEventListener("click", async (event) => {
    const link = event.target.closest?.("a[href]:not([href^='#'], [target])");
    if (!link || !sending || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    leaving = Boolean(link.closest("#click-trouble"));
    if (trouble || leaving) return remember();
    event.preventDefault();
    link.classList.add("busy");
    await sending;
    link.classList.remove("busy");
    if (!trouble) location.assign(link.href);
  });

  // Back from signing in: the page that followed may have sent these clicks already.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted || !leaving) return;
    waiting.splice(1);
    location.reload();
  });
  addEventListener("beforeunload", (event) => waiting.length && !leaving && event.preventDefault());
  for (const type of ["online", "focus"]) addEventListener(type, () => wake?.());
  // Once the page's script has the queue in hand.
  if (waiting.length) sending = Promise.resolve().then(drain);
  return { add, clear, waiting, answered: () => answered, drained: () => sending };
}
