"""The shades of a campaign's colour that pages use. Whatever is picked, text in them or on them passes WCAG AA."""

from colorsys import hls_to_rgb, rgb_to_hls

from django.utils.translation import gettext_lazy as _

PRESETS = {
    "#8c2b32": _("Crimson"),
    "#b4500f": _("Rust"),
    "#8a6d00": _("Gold"),
    "#2a6630": _("Forest"),
    "#0f6e6e": _("Teal"),
    "#1f4e9c": _("Blue"),
    "#6a3a9c": _("Violet"),
    "#44505c": _("Slate"),
}
# Relative luminances. Each leaves 4.5 to 1 against every background of static/css/site.css in its scheme.
LIGHT_ACCENT, LIGHT_HOVER, LIGHT_SOFT = 0.11, 0.06, 0.84
DARK_ACCENT, DARK_HOVER, DARK_SOFT = 0.42, 0.56, 0.024


def luminance(colour: str) -> float:
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in _rgb(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def on_white(colour: str) -> str:
    """The colour itself, if it is dark enough."""
    return colour if luminance(colour) <= LIGHT_ACCENT else _shade(colour, LIGHT_ACCENT)


def style_sheet(colour: str) -> str:
    accent = on_white(colour)
    light = accent, _shade(colour, min(LIGHT_HOVER, luminance(accent) / 2)), _shade(colour, LIGHT_SOFT, 0.6)
    dark = _shade(colour, DARK_ACCENT, 0.7), _shade(colour, DARK_HOVER, 0.7), _shade(colour, DARK_SOFT, 0.3)
    rule = ":root, :root .sheet {{ --accent: {}; --accent-hover: {}; --accent-soft: {}; }}"
    return (
        f":root .sheet {{ --game: {accent}; }}\n:root .site-header {{ border-top-color: {colour}; }}\n"
        f"{rule.format(*light)}\n@media screen and (prefers-color-scheme: dark) {{ {rule.format(*dark)} }}\n"
    )


def _shade(colour: str, wanted: float, most_saturation: float = 1) -> str:
    """The same hue at that luminance, found by halving."""
    hue, _lightness, saturation = rgb_to_hls(*_rgb(colour))
    low, high = 0.0, 1.0
    for _step in range(12):
        middle = (low + high) / 2
        channels = hls_to_rgb(hue, middle, min(saturation, most_saturation))
        shade = "#" + bytes(round(255 * each) for each in channels).hex()
        low, high = (middle, high) if luminance(shade) < wanted else (low, middle)
    return shade


def _rgb(colour: str) -> list[float]:
    return [each / 255 for each in bytes.fromhex(colour[1:])]
