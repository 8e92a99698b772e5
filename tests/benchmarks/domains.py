"""Campaigns of hibernating domains, for the worker to tick.

Each has ten domains and four players. Each domain has a Champion and six holdings; one in ten has
a standing threat, and one in twenty is raided.
"""

from collections import defaultdict
from datetime import timedelta

from django.db import transaction
from django.db.models import Sum
from django.utils import timezone

from campaign.core.accounts.models import User
from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.models import Character
from campaign.core.players.projection import FRAME, View
from campaign.core.rows.keys import new_key
from campaign.core.rows.storing import store
from campaign.core.subjects.models import Subject
from rules.worgav.abilities import Ability
from tests.benchmarks.copying import sql
from worgav.champions.models import Champion, LearnedSkill
from worgav.domains.models import Domain, Holding, Member
from worgav.hibernation.models import USUAL_MINUTES, Raid, State, Threat, Vigil


@transaction.atomic
def populate(campaigns):
    rows = defaultdict(list)
    users = User.objects.bulk_create(User(username=new_key()) for _ in range(4))

    def new(model, **fields):
        ours = {"id": campaign.id_of(new_key()), "campaign_id": campaign.id}
        rows[model].append(model(serial=len(rows[model]) % 10, **ours, **fields))
        return rows[model][-1]

    made = [Campaign(name="A moon", games=["worgav"], serial=100) for _ in range(campaigns)]
    for campaign in Campaign.objects.bulk_create(made):
        for place in range(10):
            name = {"name": f"No. {place}", "folded": f"no. {place}"}
            hero = new(Character, **name)
            rows[Subject].append(hero.as_subject())
            if place < len(users):
                frame = {FRAME: View(campaign, {hero.id: hero.name}).frame_digest()}
                hero.player = new(Seat, user=users[place], name="P", role="player", digests=frame)
            new(Champion, character=hero, **dict.fromkeys(Ability, 6))
            new(LearnedSkill, character=hero, abilities="DEP", level=2, **name)
            domain = new(Domain, commander=hero, general_orders=["lie_low", "fortify"], **name)
            new(Member, domain=domain, champion=hero)
            domain.base = new(Holding, domain=domain, name="Fort", kind="place", portable=False)
            new(Holding, domain=domain, name="Cave", kind="place", portable=False, hideout=True)
            for kind in ("person", "person", "thing", "thing"):
                new(Holding, domain=domain, name=kind, kind=kind, place=domain.base).clean()
            if place == 9:
                new(Threat, domain=domain, enemy="Drones", chance=1)
    for model, some in rows.items():
        store(model, some)
    asleep = {"state": State.HIBERNATING, "since": timezone.now()}
    Vigil.objects.bulk_create(
        Vigil(domain=domain, campaign_id=domain.campaign_id, **asleep) for domain in rows[Domain]
    )


def make_due(raided_from, stride=1, over=timedelta()):
    """Every domain, or one in each `stride`, at once or evenly `over` a time. Gives how many.

    Each run raids other domains, and none finds the last one's damage to repair.
    """
    chosen = list(Domain.objects.order_by("campaign", "serial").values_list("id", "campaign"))
    chosen = chosen[::stride]
    Holding.objects.exclude(condition="sound").update(condition="sound")
    sql("VACUUM ANALYZE")
    now = timezone.now()
    times = {pk: now + over * n / len(chosen) for n, (pk, _) in enumerate(chosen)}
    Raid.objects.bulk_create(
        Raid(
            id=of + new_key(), campaign_id=of, serial=0, domain_id=pk, enemy="Wolves", at=times[pk]
        )
        for pk, of in chosen[raided_from::20]
    )
    sql(
        f"UPDATE {Vigil._meta.db_table} SET since = due - %s"
        " FROM unnest(%s::text[], %s::timestamptz[]) AS chosen(id, due) WHERE domain_id = id",
        [timedelta(minutes=USUAL_MINUTES), list(times), list(times.values())],
    )
    return len(chosen)


def ticks_so_far():
    return Vigil.objects.aggregate(all=Sum("ticks"))["all"]
