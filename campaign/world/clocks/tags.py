"""Draws a clock, the same for the GM, the players and the table screen."""

from functools import cache
from math import cos, sin, tau

from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

# The drawing is 100 across, with its centre at 0,0.
_RADIUS = 41


def _point(turns: float) -> str:
    """On the rim, clockwise from the top."""
    return f"{round(_RADIUS * sin(turns * tau), 1):g} {round(-_RADIUS * cos(turns * tau), 1):g}"


@register.simple_tag
@cache
def pie(filled: int, segments: int) -> SafeString:
    share = filled / segments
    if filled == segments:
        slice_ = f'<circle class="slice" r="{_RADIUS}"/>'
    else:
        arc = f"A{_RADIUS} {_RADIUS} 0 {int(share > 0.5)} 1 {_point(share)}"
        slice_ = f'<path class="slice" d="M0 0V-{_RADIUS}{arc}Z"/>' if filled else ""
    spokes = "".join(f"M0 0L{_point(n / segments)}" for n in range(segments))
    look = " full" * (filled == segments) + " fine" * (segments > 12)
    return mark_safe(
        f'<svg class="pie{look}" viewBox="-50 -50 100 100" role="img" '
        f'aria-label="{filled:d} of {segments:d} segments filled">'
        f'<circle class="rim" r="47"/><circle class="dial" r="{_RADIUS}"/>{slice_}'
        f'<path class="spokes" d="{spokes}"/><circle class="hub" r="5"/></svg>'
    )
