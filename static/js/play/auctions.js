// Holds the board still while one of its forms is being sent.
"use strict";

const board = document.getElementById("board");

board.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden || board.querySelector("form[data-busy]")) event.preventDefault();
});
