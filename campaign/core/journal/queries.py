import json
import re
from typing import Any

from django.db.models import Func, JSONField, Q, QuerySet, TextField, Value
from django.db.models.functions import Coalesce, Collate, Concat

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.actions import ACTIONS
from campaign.core.journal.models import Entry, Touch, Use

# The headline of each of an entry's outcomes, as a JSON list. Searching their steps too would take
# several times as long.
_HEADLINES = Func(
    "outcomes",
    template="jsonb_path_query_array(%(expressions)s, '$[*].headline')",
    output_field=TextField(),
)


def kinds(campaign: Campaign) -> list[tuple[str, str]]:
    played = (made for made in ACTIONS.values() if campaign.plays(made.game))
    return sorted(((made.kind, made.label) for made in played), key=lambda kind: kind[1])


def entries(
    campaign: Campaign,
    *,
    character: str | None = None,
    target: str | None = None,
    kind: str | None = None,
    q: str | None = None,
    undone: bool | None = None,
    act: int | None = None,
    game_session: int | None = None,
    date: str | None = None,
) -> QuerySet[Entry]:
    """The journal, newest first. Each filter that is given narrows it."""
    found = Entry.objects.filter(campaign=campaign).order_by("-serial")
    for key in filter(None, [character, target]):
        touches = Touch.objects.filter(row=campaign.id_of(key))
        found = found.filter(serial__in=touches.values("serial"))
    exactly = {"kind": kind, "act_number": act, "game_session": game_session}
    found = found.filter(**{column: value for column, value in exactly.items() if value})
    if date:
        # Whole words, so that "4 Harvest" is not 14 Harvest, nor "year 1" year 12.
        words = r"\W+".join(map(re.escape, date.replace(",", " ").split()))
        found = found.filter(date__iregex=rf"(^|\W){words}(\W|$)")
    if q:
        as_json = json.dumps(q, ensure_ascii=False)[1:-1]
        shown = Q(summary__icontains=q) | Q(headlines__icontains=as_json)
        found = found.alias(headlines=_HEADLINES).filter(shown)
    if undone is not None:
        found = found.filter(undone_by__isnull=not undone)
    return found


def written_since(campaign: Campaign, serial: int) -> QuerySet[Touch, Any]:
    """The ids of the rows that any later entry wrote."""
    later = Touch.objects.filter(entry__campaign=campaign, entry__serial__gt=serial)
    written = later.filter(use=Use.WROTE)
    # A subject's texts and tags are rows of their own, but callers see them as its fields.
    subject = Coalesce("after__subject", "before__subject", output_field=JSONField())
    key = Func(subject, template="(%(expressions)s #>> '{}')", output_field=TextField())
    parts = written.filter(model__in=["campaign.text", "campaign.profile"])
    owners = parts.values(
        id_of_subject=Collate(Concat(Value(campaign.id), key, output_field=TextField()), "C")
    )
    return written.values("row").union(owners, all=True)
