"""Finds where a text would show a character a true name that they have not been told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from campaign.core.campaigns.models import Campaign
from campaign.core.rows import names
from campaign.core.subjects.models import Profile
from campaign.world.knowledge.kinds import without_links
from campaign.world.knowledge.models import Fact
from campaign.world.knowledge.names import known_names
from campaign.world.knowledge.refreshing import Learned


@dataclass(frozen=True)
class Slip:
    fact: Fact
    subject_id: str
    true_name: str


def slips_in(campaign: Campaign, facts: Sequence[Learned[Fact]]) -> Iterator[tuple[Slip, str]]:
    """Each one that is new in these facts, with what its reader calls that subject."""
    texts = [(old.text if old else "", new) for old, new in facts if new and new.text]
    if not (texts := [(was, fact) for was, fact in texts if was != fact.text]):
        return
    disguised = Profile.objects.filter(campaign=campaign, subject__archived=False)
    rows = disguised.exclude(known_as="").order_by("serial").values_list("subject", "subject__name")
    true_names = [(subject, name, _words(name)) for subject, name in rows]

    @cache  # a whole party reads the same text
    def named_in(text: str) -> list[tuple[str, str]]:
        words = _words(without_links(text)) if true_names else ""
        return [(pk, name) for pk, name, sought in true_names if sought.strip() and sought in words]

    slips = [
        Slip(fact, *named)
        for was, fact in texts
        for named in named_in(fact.text)
        if named not in named_in(was)
    ]
    called = known_names({(slip.fact.character_id, slip.subject_id) for slip in slips})
    for slip in slips:
        theirs = called[slip.fact.character_id, slip.subject_id]
        if _words(slip.true_name) not in _words(theirs):
            yield slip, theirs


def _words(text: str) -> str:
    """With a space at each end of every word, so that Ann is in "Ann's" and not in "Anna"."""
    words = names.letters(text).replace("'", " ").split()
    return f" {' '.join(words)} "
