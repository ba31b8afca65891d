"""Reading a whole number from what a request sent."""

LARGEST_ID = 2**63 - 1  # What a database can be asked about.


def whole_in(text: str, least: int = 0, most: int = LARGEST_ID) -> int | None:
    """None if it is no whole number, or is out of range."""
    try:
        # Pages print a true minus sign, which people copy.
        number = int(text.replace("−", "-"))
    except ValueError:
        return None
    return number if least <= number <= most else None
