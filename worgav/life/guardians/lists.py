from django.utils.html import format_html_join

from campaign.core.campaigns.models import Game
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Column, Edit, Listing, register
from campaign.core.refusals import Invalid
from campaign.core.rows import names
from rules.worgav.growth import check_pool
from worgav.life.guardians.models import Profession


def check_pools(work: UnitOfWork, edit: Edit) -> None:
    seen = set()
    for pool, skills in edit.row.pools.items():
        check_pool(pool, skills)
        for skill in skills:
            if names.fold(skill) in seen:
                raise Invalid(f"{skill} is in this profession twice.", pool)
            seen.add(names.fold(skill))


def _pools(profession: Profession) -> str:
    """One under another, since three columns of names do not fit a phone."""
    pools = ((pool.title(), ", ".join(skills)) for pool, skills in profession.pools.items())
    return format_html_join("", "<p><small>{}:</small> {}</p>", pools)


PROFESSIONS = register(
    Listing(
        slug="skill-pools",
        model=Profession,
        singular="profession",
        plural="Profession pools",
        blurb=(
            "The skills that each profession uses. The handbook has lost its own lists, so you "
            "write them. Universal skills are added to bring each up to ten. Players see the "
            "names."
        ),
        fields=("name", "core", "supporting", "optional", "description", "gm_notes"),
        columns=(Column("Skills", _pools),),
        game=Game.WORGAV,
        checks=(check_pools,),
    )
)
