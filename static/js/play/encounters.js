// The encounter tracker.
"use strict";

(() => {
  const board = document.getElementById("board");

  const send = boardQueue(board, {
    news: () => board.dataset.news,
    answered({ form, body }, fresh, later) {
      if (!fresh) return;
      if (form?.matches(".fight-fields")) form.reset();
      if (!["start", "next"].includes(body.get("do"))) return;
      if (document.activeElement.id === "next") board.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
      if (body.get("do") !== "next") return;
      // A second quick tap on Next follows from the first, and is not stale.
      for (const tap of later.filter((each) => each.body.get("seen") === body.get("seen"))) {
        tap.body.set("seen", fresh.dataset.seen);
        tap.body.set("due", fresh.dataset.due);
      }
    },
  });

  board.addEventListener("submit", (event) => {
    if (!canQueue) return;
    send(event);
    event.submitter?.classList.add("busy");
  });
  // The board holds still while a number is typed.
  board.addEventListener("htmx:beforeRequest", (event) => {
    if (document.activeElement.matches("#board input[type=number]")) event.preventDefault();
  });
  // Signed out, or no longer a GM: the whole page says which.
  board.addEventListener("htmx:responseError", ({ detail }) => [401, 403, 404].includes(detail.xhr.status) && location.reload());
})();
