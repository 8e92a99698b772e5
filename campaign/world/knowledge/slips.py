"""Finds where a text would show a character a true name that they have not been told."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign
from campaign.core.rows import names
from campaign.core.subjects.models import Profile, Subject
from campaign.world.knowledge.kinds import without_links
from campaign.world.knowledge.models import Fact
from campaign.world.knowledge.names import known_names, shared_names
from campaign.world.knowledge.refreshing import Learned


@dataclass(frozen=True)
class Slip:
    fact: Fact
    subject_id: str
    true_name: str


def slips_in(campaign: Campaign, facts: Sequence[Learned[Fact]]) -> Iterator[tuple[Slip, str]]:
    """Each one that is new in these facts, with what its reader calls that subject."""
    texts = [(_read_in(old), _read_in(new), new) for old, new in facts if new]
    if not (texts := [(was, now, fact) for was, now, fact in texts if now and was != now]):
        return
    named_in = _finder(_disguised(campaign))
    slips = [
        Slip(fact, *named)
        for was, now, fact in texts
        for named in named_in(now)
        if named not in named_in(was)
    ]
    called = known_names({(slip.fact.character_id, slip.subject_id) for slip in slips})
    for slip in slips:
        theirs = called[slip.fact.character_id, slip.subject_id]
        if _words(slip.true_name) not in _words(theirs):
            yield slip, theirs


def untold_names(
    campaign: Campaign, text: str, readers: Collection[str], linked: Collection[str] = ()
) -> list[tuple[str, str]]:
    """For one text that they all read: each true name, and the name that some of them have instead.

    `linked` are the subjects that it links to, which may have been renamed without telling them.
    """
    if not text:
        return []
    suspects = _disguised(campaign) | {pk: row.name for pk, row in by_id(Subject, linked).items()}
    named = dict(_finder(suspects)(text))
    called = shared_names(readers, named) if named else {}
    return [
        (name, called[pk]) for pk, name in named.items() if _words(name) not in _words(called[pk])
    ]


def _read_in(fact: Fact | None) -> str:
    """Its label, such as a clock's or an event's name, and its text."""
    return f"{fact.details.get('label', '')}\n{fact.text}".strip() if fact else ""


def _disguised(campaign: Campaign) -> dict[str, str]:
    """The true name of each subject that has a known name, by id."""
    profiles = Profile.objects.filter(campaign=campaign, subject__archived=False)
    disguised = profiles.exclude(known_as="").order_by("serial")
    return dict(disguised.values_list("subject", "subject__name"))


def _finder(true_names: Mapping[str, str]) -> Callable[[str], list[tuple[str, str]]]:
    sought = [(pk, name, _words(name)) for pk, name in true_names.items()]

    @cache  # a whole party reads the same text
    def named_in(text: str) -> list[tuple[str, str]]:
        words = _words(without_links(text)) if sought else ""
        return [(pk, name) for pk, name, wanted in sought if wanted.strip() and wanted in words]

    return named_in


def _words(text: str) -> str:
    """With a space at each end of every word, so that Ann is in "Ann's" and not in "Anna"."""
    words = names.letters(text).replace("'", " ").split()
    return f" {' '.join(words)} "
