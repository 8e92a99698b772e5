"""Changes of tier on the timeline. A player sees one only while they have the message about it."""

from collections.abc import Iterable, Iterator, Sequence

from django.db.models import Exists, OuterRef, Q, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Coalesce
from django.db.models.lookups import Exact

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import Write
from campaign.core.players.models import Notice
from campaign.core.rows.keys import key_of
from campaign.world.events.milestones import Chronicle, Wording
from campaign.world.events.models import Milestone
from campaign.world.events.naming import named_for
from campaign.world.wiki.readers import Reader
from rules.standing.tiers import Tier
from standing.records.models import Record
from standing.tracking.earlier import read_back
from standing.tracking.models import Told


def _changes(writes: Sequence[Write]) -> dict[str, Milestone]:
    made = [new for old, new in writes if not old]
    lines = [row for row in made if isinstance(row, Told)] or _read_back(made)
    lines.sort(key=lambda line: line.serial)
    found = {}
    for old, new in writes:
        if isinstance(new, Record) and (was := getattr(old, "tier", new.floor)) != new.tier:
            reached = new.character_id, new.target_id, new.tier
            theirs = (
                t.notice_id for t in lines if (t.character_id, t.target_id, t.after) == reached
            )
            found[new.key] = Milestone(
                thing=key_of(new.target_id),
                characters=[new.character_id],
                text=f"{Tier(was).label} → {Tier(new.tier).label}",
                notice=next(filter(None, theirs), ""),
            )
    return found


def _read_back(rows: Iterable[object]) -> list[Told]:
    return [told for row in rows if isinstance(row, Notice) and (told := read_back(row))]


def _visible(campaign: Campaign, reader: Reader | None) -> Q:
    if not reader:
        return Q()
    told = Notice.objects.filter(id=OuterRef("notice"), character__in=reader.ids)
    return Q(Exists(told), characters__overlap=reader.ids)


def _words(
    campaign: Campaign, reader: Reader | None, rows: Sequence[Milestone]
) -> Iterator[Wording]:
    characters = by_id(Character, {pk for row in rows for pk in row.characters})
    ids = {row.notice for row in rows if row.notice}
    told = {line.notice_id: line for line in Told.objects.filter(notice__in=ids)}
    earlier = _read_back(by_id(Notice, ids.difference(told)).values())
    told |= {line.notice_id: line for line in earlier}
    whom = {} if reader else named_for(campaign, None, [campaign.id_of(r.thing) for r in rows])
    for row in rows:
        line = told.get(row.notice) or Told()
        name, url = whom.get(campaign.id_of(row.thing), (line.name, ""))
        who = [characters[pk].name for pk in row.characters]
        yield Wording(f"{name}: {row.text}", url, line.reason, who)


_WAS = Coalesce(KT("before__tier"), KT("after__floor"), output_field=TextField())

TIERS = Chronicle(
    kind="tier",
    singular="Standing",
    plural="Changes of tier",
    game=Game.CODEX,
    models=(Record, Notice, Told),
    find=_changes,
    sign=Q(model=Record._meta.label_lower) & ~Q(Exact(_WAS, KT("after__tier"))),
    visible=_visible,
    words=_words,
)
