"""A character who knows a clock has its name and its segments, and nothing of what drives it."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from campaign.core.campaigns.models import Campaign
from campaign.core.players.sections import Tab, character_section
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.clocks.models import ProgressClock
from campaign.world.knowledge.kinds import KNOWABLES, Knowable
from campaign.world.knowledge.models import Fact, KnowledgeDigest
from campaign.world.knowledge.names import known_name
from campaign.world.party.queries import party_facts, party_subjects
from campaign.world.party.screen import SCREEN_PARTS, ScreenPart

CLOCK = "clock"
ON_THE_SCREEN = 8


class KnownClock(TypedDict):
    id: str
    name: str
    segments: int
    filled: int
    # The id of the subject whose it is, and their name for it.
    subject: str | None
    subject_name: str | None


def known_clock(
    key: str, details: Mapping[str, Any], subject: str | None = None, called: str | None = None
) -> KnownClock:
    return KnownClock(
        id=key,
        name=details["label"],
        segments=details["segments"],
        filled=details["filled"],
        subject=key_of(subject) if subject and called else None,
        subject_name=called,
    )


KNOWABLES.add(
    Knowable(
        kind=CLOCK,
        model=ProgressClock,
        details=lambda c: {"label": c.name, "segments": c.segments, "filled": c.filled},
        describe=lambda clock: f"the clock “{clock}”",
    )
)


@prepared
def _known_to(characters: Sequence[str]) -> Columns:
    facts = Fact.objects.filter(character__in=characters, kind=CLOCK).order_by("-serial")
    called = known_name("character", "subject")
    return facts.values_list("character", "thing", "details", "subject", called)


# A preview takes its words from the facts themselves.
@character_section(
    "clocks",
    "player/world/clocks/home.html",
    watches=(KnowledgeDigest,),
    compared=False,
    order=8,
    tab=Tab.NOW,
)
def clocks(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[KnownClock]]:
    known: dict[str, list[KnownClock]] = {character: [] for character in characters}
    for character, *clock in _known_to(characters):
        known[character].append(known_clock(*clock))
    return known


def on_the_screen(campaign: Campaign) -> list[KnownClock]:
    """The newest that the whole party knows."""
    facts = party_facts(campaign, kind=CLOCK)[-ON_THE_SCREEN:]
    subjects = party_subjects(campaign, [fact.subject_id for fact in facts if fact.subject_id])
    names: dict[str | None, str] = {pk: subject.name for pk, subject in subjects.items()}
    return [known_clock(f.thing, f.details, f.subject_id, names.get(f.subject_id)) for f in facts]


SCREEN_PARTS.add(
    ScreenPart(
        name="clocks", template="player/world/clocks/screen.html", project=on_the_screen, order=60
    )
)
