// What the live sheet and the encounter tracker share: a board that each tap changes, and that others change too.
"use strict";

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
  const twins = new Map([...old.children].map((child) => [child.id, child]));
  const wanted = new Set([...fresh.children].map((child) => child.id));
  for (const [id, child] of twins) if (id && !wanted.has(id)) child.remove();
  let place = old.firstChild;
  function removeUpTo(end) {
    while (place !== end) {
      const gone = place;
      place = place.nextSibling;
      gone.remove();
    }
  }
  for (const child of [...fresh.childNodes]) {
    const twin = child.id ? twins.get(child.id) : place;
    twins.delete(child.id);
    if (twin?.nodeName === child.nodeName && twin.id === child.id) {
      if (twin.parentNode === old) removeUpTo(twin);
      else old.insertBefore(twin, place);
      morph(twin, child);
      place = twin.nextSibling;
    } else old.insertBefore(child, place);
  }
  removeUpTo(null);
}

/**
 * Gives the function that sends a submit event. The board's htmx attributes say when to fetch what others have done.
 * answered(tap, fresh, later)  `fresh` is the new board if the tap was accepted, and `later` the taps that wait
 * news()                       what a screen reader hears of the board
 * optimistic                   taps show at once, so no answer is shown while later ones wait
 */
function boardQueue(board, { answered, news, optimistic }) {
  const boardIn = (text) => new DOMParser().parseFromString(text, "text/html").getElementById(board.id);
  // It stays through the answers to the taps behind it, or it would be gone before it was read.
  let refusal = "";

  function show(fresh) {
    const focused = document.activeElement;
    morph(board, fresh);
    if (document.activeElement !== focused) document.getElementById(focused.id)?.focus({ preventScroll: true });
    document.getElementById("announcer").textContent = news();
    document.dispatchEvent(new Event("board:shown"));
  }

  const queue = actionQueue({
    receive(tap, response, text) {
      const [fresh, later] = [boardIn(text), queue.waiting.slice(1)];
      const notice = fresh?.querySelector("#refusal");
      refusal = notice?.textContent || refusal;
      if (notice) Object.assign(notice, { textContent: refusal, hidden: !refusal });
      if (fresh && !(optimistic && later.length)) show(fresh);
      answered(tap, response.ok && fresh, later);
      if (!fresh || !response.ok) return fresh ? "refused" : "failed";
    },
  });

  board.addEventListener("htmx:beforeRequest", (event) => {
    if (document.hidden || queue.waiting.length) event.preventDefault();
  });
  board.addEventListener("htmx:afterRequest", ({ detail }) => {
    const fresh = detail.successful && boardIn(detail.xhr.responseText);
    if (fresh) show(fresh);
  });

  return (event) => {
    event.preventDefault();
    // A board that is on its way was drawn before this tap.
    htmx.trigger(board, "htmx:abort");
    if (!queue.waiting.length) [refusal, board.querySelector("#refusal").hidden] = ["", true];
    queue.add(clickOf(event));
  };
}
