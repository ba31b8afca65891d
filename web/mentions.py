"""Text that calls nobody when it is posted in a chat."""

import re

# Where a chat would call someone, or everyone. A mail address is left as it is.
MENTION = re.compile(r"(?<!\w)@(?=\S)|@(?=everyone|here)")


def without_mentions(text: str) -> str:
    # No backslash stops a mention, but a space of no width does.
    return MENTION.sub("@\u200b", text)
