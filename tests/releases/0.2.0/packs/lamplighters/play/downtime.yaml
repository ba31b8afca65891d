slots: errands
categories:
  - {name: Mending, summary: Put a broken lamp right.}
