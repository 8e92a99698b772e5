"""Uses the journal to find what a player was told about an entry, and what was hidden."""

from collections.abc import Collection
from itertools import chain

from django.db.models import Q, QuerySet

from campaign.core.journal.models import Touch, Use
from campaign.core.players.models import Notice
from campaign.core.subjects.models import PROFILE
from campaign.world.knowledge.models import Acquaintance
from standing.reputation.models import Event, Reputation


def opening_words(whom: str) -> str:
    """How each line about an entry begins, in its player's feed and recap."""
    return f"Reputation with {whom}: "


def notices_of(entry: Reputation) -> QuerySet[Notice]:
    """All that its player was told of an entry, under any name that its target has had."""
    writes = Touch.objects.filter(row=entry.id, use=Use.WROTE)
    targets = set(writes.values_list("after__target", "after__target_name", "after__known_as"))
    cast = [entry.campaign.id_of(key) for key, *_ in targets if key]
    told = Acquaintance.objects.filter(subject__in=cast, character=entry.character_id)
    naming = [*cast, *map(PROFILE.id_for, cast), *told.values_list("id", flat=True)]
    renamings = Touch.objects.filter(row__in=naming, use=Use.WROTE)
    known_as = {
        *chain.from_iterable(renamings.values_list("after__name", "after__known_as")),
        *chain.from_iterable(names for _, *names in targets),
    }
    # One review sends notices about many entries, so match each name up to the word after it.
    about_it = Q()
    for name in {entry.whom, *filter(None, known_as)}:
        for rating in ("Renown ", "Infamy "):
            about_it |= Q(text__startswith=opening_words(name) + rating)
    alongside = Touch.objects.filter(entry__in=writes.values("entry"), model="campaign.notice")
    # The match is for notices from earlier releases, which have no `Told`.
    return Notice.objects.filter(
        Q(told__reputation=entry) | (about_it & Q(told=None)),
        id__in=alongside.values("row"),
        character=entry.character_id,
    )


def saved_as_hidden(events: Collection[Event]) -> set[str]:
    """The ids of those that the GM saved with `hidden`."""
    savings = Touch.objects.filter(
        row__in=[event.id for event in events],
        use=Use.WROTE,
        entry__inputs__contains={"save_for_act_end": True, "hidden": True},
        before__isnull=True,
    )
    return set(savings.values_list("row", flat=True))
