"""Text in quotation marks is taken as it stands, whatever numbers, brackets or separators it holds."""

import re

_QUOTED = re.compile(r'(?<![\w"])"((?:[^"]|"")*)"(?![\w"])|“([^“”]*)”')
# Lone surrogates, which no cell can hold: a mark, then one for each byte.
MASK = re.compile("\ud800([\udc00-\udcff]*)")


def quoted(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""'))


def masked(text: str) -> str:
    """With each quotation as a run of characters that no pattern takes for anything."""

    def mask(found: re.Match[str]) -> str:
        inner = found[2] if found[1] is None else found[1].replace('""', '"')
        return "\ud800" + "".join(chr(0xDC00 + byte) for byte in inner.encode())

    return _QUOTED.sub(mask, text)


def unmasked(text: str) -> str:
    """A quotation that is all of the text loses its marks. One that is part of it keeps them."""

    def unmask(found: re.Match[str]) -> str:
        inner = bytes(ord(char) - 0xDC00 for char in found[1]).decode(errors="ignore")
        return inner if found[0] == text else f'"{inner}"'

    return MASK.sub(unmask, text)


def names_in(text: str) -> list[str]:
    return [name for each in re.split(r"[;,|\n]", masked(text)) if (name := unmasked(each.strip()))]


def as_names(names: list[str]) -> str:
    return "; ".join(name if names_in(name) == [name] and not set(name) & set('"“') else quoted(name) for name in names)
