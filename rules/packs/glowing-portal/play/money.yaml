currency: ${}  # Assumed: the book prices Wealth for a modern setting, and names no currency.
summary: The book gives Wealth no sums, so nothing is scaled. Give a wealthy character a salary of its own.
