"""Changes of tier on the timeline. A player sees one only while they have the message about it."""

from collections.abc import Iterator, Sequence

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


def _changes(writes: Sequence[Write]) -> dict[str, Milestone]:
    notices = sorted((n for old, n in writes if isinstance(n, Notice) and not old), key=_age)
    found = {}
    for old, new in writes:
        if isinstance(new, Record) and (was := getattr(old, "tier", new.floor)) != new.tier:
            tier, pair = Tier(new.tier).label, (new.character_id, new.target_id)
            theirs = (n for n in notices if (n.character_id, n.about_id) == pair)
            found[new.key] = Milestone(
                thing=key_of(new.target_id),
                characters=[new.character_id],
                text=f"{Tier(was).label} → {tier}",
                notice=next((n.id for n in theirs if f" → {tier}" in _parts(n)[1]), ""),
            )
    return found


def _age(notice: Notice) -> int:
    return notice.serial


def _parts(notice: Notice) -> tuple[str, str]:
    """The name and the change, as `tell_trackers` wrote them."""
    name, _, change = notice.text.rpartition(": ")
    return name, change


def _visible(campaign: Campaign, reader: Reader | None) -> Q:
    if not reader:
        return Q()
    told = Notice.objects.filter(id=OuterRef("notice"), character__in=reader.ids)
    return Q(Exists(told), characters__overlap=reader.ids)


def _words(
    campaign: Campaign, reader: Reader | None, rows: Sequence[Milestone]
) -> Iterator[Wording]:
    characters = by_id(Character, {pk for row in rows for pk in row.characters})
    if reader:
        notices = by_id(Notice, [row.notice for row in rows])
        whom = {pk: (_parts(notice)[0], "") for pk, notice in notices.items()}
    else:
        whom = dict(named_for(campaign, None, [campaign.id_of(row.thing) for row in rows]))
    for row in rows:
        name, url = whom.get(row.notice if reader else campaign.id_of(row.thing), ("", ""))
        yield Wording(
            f"{name}: {row.text}", url, "", [characters[pk].name for pk in row.characters]
        )


_WAS = Coalesce(KT("before__tier"), KT("after__floor"), output_field=TextField())

TIERS = Chronicle(
    kind="tier",
    singular="Standing",
    plural="Changes of tier",
    game=Game.CODEX,
    models=(Record, Notice),
    find=_changes,
    sign=Q(model=Record._meta.label_lower) & ~Q(Exact(_WAS, KT("after__tier"))),
    visible=_visible,
    words=_words,
)
