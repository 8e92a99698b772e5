from typing import Annotated, Any, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name, OneLine
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import Saved
from campaign.core.refusals import Invalid
from campaign.core.rows.models import LINE_LENGTH
from rules.worgav.creation import Faction, LifeForm
from rules.worgav.schools import Service
from worgav.champions.services import find_champion
from worgav.life.guardians.events import guardian_of, report
from worgav.life.guardians.models import Guardian, Profession


class Identity(TypedDict, total=False):
    alias: Name
    faction: Faction
    origin: Name
    life_form: LifeForm
    mascot_name: Name
    mascot_species: Name
    mascot_sex: Name
    profession: Key | None


class GuardianChanges(Identity, total=False):
    service: Service


@action("guardian.edit", "Guardian edited", Game.WORGAV)
def edit_guardian(
    work: UnitOfWork, *, character: str, values: GuardianChanges, version: int | None = None
) -> Saved:
    """Change only the fields in `values`."""
    who = find_champion(work, character).character
    guardian = guardian_of(work, who)
    work.expect(guardian, version)
    describe(work, guardian, **values)
    work.say(f"Edited the Guardian of {who}", secret=who.npc)
    return {"id": character}


@action("life.note", "Life experience", Game.WORGAV)
def note_experience(
    work: UnitOfWork,
    *,
    character: str,
    text: Annotated[OneLine, Ask("What happened", "The player reads this.")],
) -> None:
    """Add a life experience, such as one from a school, to the record. The player reads it."""
    who = find_champion(work, character).character
    if not 0 < len(text.strip()) <= LINE_LENGTH:
        raise Invalid(f"Write 1 to {LINE_LENGTH} characters.", "text")
    report(work, who, text.strip())


def describe(work: UnitOfWork, guardian: Guardian, **values: Any) -> None:
    for name, value in values.items():
        if name != "profession":
            setattr(guardian, name, str(value or ""))
        elif not value:
            guardian.profession = None
        elif work.campaign.id_of(value) != guardian.profession_id:
            guardian.profession = work.find(Profession, value, name)
    work.save(guardian)
