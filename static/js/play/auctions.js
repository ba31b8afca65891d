// Says so when the board has stopped updating, and holds it still while one of its forms is being sent.
"use strict";

const board = document.getElementById("board");

board.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden || board.querySelector("form[data-busy]")) event.preventDefault();
});

board.addEventListener("htmx:afterRequest", (event) => {
  document.getElementById("out-of-touch").hidden = event.detail.successful === true;
});
