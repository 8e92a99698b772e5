from collections.abc import Sequence
from itertools import groupby

from campaign.core.rows.models import TEXT_LENGTH
from campaign.world.recaps.learning import Learned

# Half of what a recap holds, which leaves room for the GM's own words.
DRAFT_LENGTH = TEXT_LENGTH // 2


def first_draft(learned: Sequence[Learned]) -> str:
    """Markdown, or nothing if they learned nothing. A line that no longer fits is left out."""
    parts, room = [], DRAFT_LENGTH
    for heading, each in groupby(learned, lambda line: line.heading):
        lines = []
        for line in each:
            words = ": ".join(filter(None, [line.name and f"**{line.name}**", line.text]))
            if len(words) < room:
                lines.append(f"- {words}")
                room -= len(lines[-1]) + 1
        if lines:
            parts.append("\n".join([f"## {heading}\n", *lines]))
    return "\n\n".join(parts)
