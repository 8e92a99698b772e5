"""Earlier releases kept only the text of a notice. This reads it back, as an unsaved `Told`."""

import re

from django.db.models import OuterRef, QuerySet, Subquery

from campaign.core.journal.models import Touch, Use
from campaign.core.players.models import Notice
from standing.tracking.models import Told

_VALUE = r"([A-Z][a-z]+)(?: ([\d,]+))?(?: \(dormant\))?"
_CHANGE = re.compile(rf"(.*): (?:{_VALUE} → )?{_VALUE}", re.DOTALL)


def only_text() -> QuerySet[Notice]:
    """The notices that have no `Told`, each with the `day` of the entry that sent it."""
    sent = Touch.objects.filter(row=OuterRef("id"), use=Use.WROTE).order_by("serial")
    return Notice.objects.filter(told=None).annotate(day=Subquery(sent.values("entry__day")[:1]))


def read_back(notice: Notice) -> Told | None:
    if not (found := _CHANGE.fullmatch(notice.text)):
        return None
    name, before, before_score, after, after_score = found.groups("")
    return Told(
        serial=notice.serial,
        character_id=notice.character_id,
        target_id=notice.about_id,
        notice_id=notice.id,
        name=name,
        before=before.lower(),
        before_score=_number(before_score),
        after=after.lower(),
        after_score=_number(after_score),
        day=getattr(notice, "day", None) or 0,
        date=notice.date,
    )


def _number(text: str) -> int | None:
    return int(text.replace(",", "")) if text else None
