"""The page templates that every campaign has. They are never saved."""

from campaign.world.pages.models import PageTemplate


def _headings(*titles: str) -> str:
    return "\n\n".join(f"## {title}" for title in titles)


SUPPLIED = {
    "person": PageTemplate(
        name="Person",
        labels="Age, Voice, Manner",
        gm_notes=_headings("What they want", "What they fear", "What they know"),
    ),
    "faction": PageTemplate(
        name="Faction",
        labels="Leader, Base, Sign",
        gm_notes=_headings("What they want", "What they have", "Their next move"),
    ),
    "place": PageTemplate(
        name="Place",
        labels="Sounds, Smells, Ruled by",
        gm_notes=_headings("Who is here", "What can be found", "Dangers"),
    ),
    "item": PageTemplate(
        name="Item",
        labels="Worth, Held by",
        gm_notes=_headings("What it does", "Where it came from"),
    ),
    "mystery": PageTemplate(
        name="Mystery",
        labels="Victim, Culprit, Motive",
        gm_notes=_headings("What really happened", "Clues", "False trails"),
    ),
}
