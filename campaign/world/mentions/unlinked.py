from typing import TypedDict

from django.db.models import Q

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.rows.wikilinks import as_plain_text
from campaign.core.subject_index.rows import model_of
from campaign.core.subjects.models import Subject, Text, TextKind
from campaign.world.mentions.queries import names_of, unlinked
from campaign.world.search.queries import subjects_that_say

MOST_TEXTS, CONTEXT = 100, 70


class Mention(TypedDict):
    """`text` is the id of a description, GM notes or a secret, on the page of `subject`."""

    text: str
    part: TextKind
    subject: str
    kind: str
    name: str
    before: str
    mention: str
    after: str


def unlinked_mentions(campaign: Campaign, subject: Subject) -> list[Mention]:
    """In texts that do not link to it yet. Linking these brings up the next ones."""
    names = names_of(row_in(campaign, model_of(subject.kind), subject.key))
    linked = [campaign.id_of(key) for key in subject.backlinks.values_list("source", flat=True)]
    texts = Text.objects.filter(subject__in=subjects_that_say(campaign, names), archived=False)
    texts = texts.filter(Q(*(("text__icontains", name) for name in names), _connector=Q.OR))
    texts = texts.exclude(subject=subject).exclude(id__in=linked).select_related("subject")
    return [
        Mention(
            text=row.key,
            part=TextKind(row.kind),
            subject=row.subject.key,
            kind=row.subject.kind,
            name=row.subject.name,
            before=as_plain_text(row.text[: found.start()][-4 * CONTEXT :])[-CONTEXT:],
            mention=found["name"],
            after=as_plain_text(row.text[found.end() :][: 4 * CONTEXT])[:CONTEXT],
        )
        for row in (texts.order_by("serial")[:MOST_TEXTS] if names else [])
        if (found := unlinked(row.text, names))
    ]
