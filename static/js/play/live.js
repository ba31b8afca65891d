// The live sheet. A tap shows at once and joins a queue, which is sent one at a time, in order, until it is saved.
"use strict";

(() => {
  const RETRY_MS = 3000;
  const board = document.getElementById("live");
  const sender = document.getElementById("live-sender");
  const queue = [];
  let refusal = "";
  let taps = 0;

  function complain(text) {
    Object.assign(document.getElementById("live-trouble"), { textContent: text, hidden: !text });
  }

  function removeUpTo(node, end) {
    while (node && node !== end) {
      const next = node.nextSibling;
      node.remove();
      node = next;
    }
  }

  // Elements are kept, so that focus, open panels, typing and a finger on its way down all stay where they are.
  function morph(old, fresh) {
    if (old.nodeType !== Node.ELEMENT_NODE) {
      old.nodeValue = fresh.nodeValue;
      return;
    }
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
      if (name === "open" || old.getAttribute(name) === fresh.getAttribute(name)) continue;
      if (fresh.hasAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
      else old.removeAttribute(name);
    }
    const wanted = new Set([...fresh.children].map((child) => child.id));
    for (const child of [...old.children]) if (child.id && !wanted.has(child.id)) child.remove();
    let place = old.firstChild;
    for (const child of [...fresh.childNodes]) {
      const twin = child.id ? [...old.children].find((each) => each.id === child.id) : place;
      if (twin?.nodeName === child.nodeName && twin.id === child.id) {
        removeUpTo(place, twin);
        morph(twin, child);
        place = twin.nextSibling;
      } else old.insertBefore(child, place);
    }
    removeUpTo(place, null);
  }

  // Gives the request once it has ended, however it ended.
  function ask(verb, values) {
    return new Promise((resolve) => {
      sender.addEventListener("htmx:afterRequest", ({ detail }) => setTimeout(resolve, 0, detail.xhr), { once: true });
      htmx.ajax(verb, location.pathname + location.search, { source: sender, swap: "none", values }).catch(() => {});
    });
  }

  const boardIn = (text) => new DOMParser().parseFromString(text, "text/html").getElementById("live");

  async function drain() {
    while (queue.length) {
      const { form, values } = queue[0];
      const { status, responseText } = await ask("post", values);
      if (!status || status > 500) {
        complain(board.dataset.waiting);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        continue;
      }
      queue.shift();
      const fresh = boardIn(responseText);
      if (!fresh || status !== 200) {
        refusal = fresh?.querySelector("#live-trouble").textContent || board.dataset.failed;
        for (const input of form.querySelectorAll('input[type="number"]')) input.value ||= values[input.name];
      }
      // Taps that wait were made knowing of this one, though not of anyone else's.
      const seen = status === 200 && fresh?.querySelector('[name="seen"]').value;
      for (const next of queue) if (Number(seen) === Number(next.values.seen) + 1) next.values.seen = seen;
      if (fresh && !queue.length) {
        morph(board, fresh);
        document.getElementById("announcer").textContent = document.getElementById("live-news").innerText;
      }
      complain(refusal);
    }
  }

  board.addEventListener("submit", (event) => {
    const [form, button] = [event.target, event.submitter];
    if (!("live" in form.dataset)) return;
    event.preventDefault();
    const values = Object.fromEntries(new FormData(form, button));
    values.op = operationId();
    for (const input of form.querySelectorAll('input[type="number"]')) input.value = "";
    for (const input of form.querySelectorAll('input[type="checkbox"]')) input.checked = false;
    const count = button.dataset.step && button.parentElement.querySelector("[data-count]");
    if (count) count.textContent = Math.max(0, Number(count.textContent) + Number(button.dataset.step));
    button.classList.add("is-sent");
    navigator.vibrate?.(10);
    taps += 1;
    if (queue.push({ form, values }) > 1) return;
    complain((refusal = ""));
    drain();
  });

  // A GM may have marked the sheet while the phone was in a pocket.
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden || queue.length) return;
    const before = taps;
    const response = await fetch(location.href, { headers: { "HX-Request": "true" } }).catch(() => null);
    const fresh = response?.ok && boardIn(await response.text());
    if (fresh && taps === before) morph(board, fresh);
  });
  addEventListener("beforeunload", (event) => queue.length && event.preventDefault());
})();
