from typing import Any

from django.db.models import Count

from campaign.core.campaigns.models import Game
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Column, Edit, Links, Listing, register
from campaign.core.refusals import Invalid
from rules.worgav.domains import check_champions
from worgav.champions.models import Champion
from worgav.domains.models import Ally, Domain, Member


def check_members(work: UnitOfWork, edit: Edit) -> None:
    domain, champions = edit.row, edit.links["champions"]
    check_champions(len(champions))
    sheets = work.read(Champion.objects.filter(character__in=champions))
    if len(sheets) < len(champions):
        raise Invalid("Each of them needs a Champion's sheet first.", "champions")
    elsewhere = Member.objects.filter(champion__in=champions).exclude(domain=domain.id)
    if taken := elsewhere.select_related("champion", "domain").first():
        raise Invalid(
            f"{taken.champion} is in {taken.domain}, and must leave it first.", "champions"
        )

    before = edit.old.commander_id if edit.old else None
    if domain.commander_id not in champions:
        if domain.commander_id not in (None, before):
            raise Invalid("The commander must be one of the domain's Champions.", "commander")
        domain.commander_id = champions[0] if champions else None
    if before and domain.commander_id != before:
        # The old commander chose the allies, so a new one starts with none.
        work.delete(*Ally.objects.filter(domain=domain.id))


def _champions(domain: Any) -> str:
    if not domain.commander:
        return "None"
    others = domain.strength - 1
    return f"{domain.commander} and {others} more" if others > 0 else str(domain.commander)


DOMAINS = register(
    Listing(
        slug="domains",
        model=Domain,
        singular="domain",
        plural="Domains",
        blurb=(
            "The people, places and things that up to seven Champions command. "
            "It is best for a new party to share one."
        ),
        fields=("name", "champions", "commander", "side", "description", "gm_notes"),
        links={
            "champions": Links(
                label="Champions",
                model=Member,
                owner="domain",
                other="champion",
                help_text="Up to seven. Their players see the domain, and manage it.",
            )
        },
        columns=(
            Column(
                "Champions",
                _champions,
                lambda rows: rows.select_related("commander").annotate(strength=Count("members")),
            ),
            "side",
        ),
        game=Game.WORGAV,
        checks=(check_members,),
    )
)
