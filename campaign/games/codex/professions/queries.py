from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db.models import F, Q, QuerySet, Window
from django.db.models.functions import RowNumber

from campaign.core.rows.prepared import prepared
from campaign.games.codex.professions.models import (
    CodexProfession,
    Introduction,
    Practice,
    ProfessionSkill,
    Pursuit,
    Work,
)
from campaign.world.cast.models import CastMember
from rules.codex.professions import Connection, Role, roles

# The limit is per profession and kind of work, so that many Vendors cannot hide a Trainer.
MOST_SUGGESTED = 5


@prepared
def pursuits_of(characters: Sequence[str]) -> QuerySet[Pursuit]:
    """Each character's first pursuit in this order is the one that is advancing."""
    rows = Pursuit.objects.filter(character__in=characters, profession__archived=False)
    return rows.select_related("profession").order_by("-turn", "-serial")


@dataclass(frozen=True)
class Career:
    pursuit: Pursuit
    advancing: bool
    unlocked: list[ProfessionSkill]
    locked: list[ProfessionSkill]
    introductions: list[Introduction]


@prepared
def _introductions(pursuits: Sequence[Pursuit]) -> QuerySet[Introduction]:
    met = Introduction.objects.filter(pursuit__in=pursuits).select_related("individual")
    return met.order_by("serial")


def careers(characters: Sequence[str]) -> dict[str, list[Career]]:
    pursuits = pursuits_of(characters)
    skills = skills_of([pursuit.profession_id for pursuit in pursuits])
    introductions = _introductions(pursuits)
    found: dict[str, list[Career]] = {character: [] for character in characters}
    for pursuit in pursuits:
        own = [skill for skill in skills if skill.profession_id == pursuit.profession_id]
        earlier = found[pursuit.character_id]
        career = Career(
            pursuit,
            advancing=not earlier,
            unlocked=[skill for skill in own if pursuit.level.unlocks(skill.level)],
            locked=[skill for skill in own if not pursuit.level.unlocks(skill.level)],
            introductions=[each for each in introductions if each.pursuit_id == pursuit.id],
        )
        earlier.append(career)
    return found


@prepared
def skills_of(professions: Sequence[str]) -> QuerySet[ProfessionSkill]:
    skills = ProfessionSkill.objects.filter(profession__in=professions, archived=False)
    return skills.order_by("expertise", "talent", "searchable", "folded")


@dataclass(frozen=True)
class Lead:
    """Somebody worth introducing, and each reason why."""

    individual: CastMember
    reasons: dict[Connection, str] = field(default_factory=dict)

    @property
    def roles(self) -> list[Role]:
        return roles(self.reasons)

    @property
    def why(self) -> str:
        return "; ".join(self.reasons.values())


class Network:
    """Living Individuals who teach a profession, practise it, or have one of its Dispositions."""

    def __init__(self, profession: CodexProfession) -> None:
        self.profession = profession
        links = profession.dispositions.filter(other__archived=False).select_related("other")
        self.dispositions = [link.other for link in links.order_by("serial")]
        allied = Q(profession__in=self.dispositions) & ~Q(work=Work.TEACHES)
        self.practices = Practice.objects.filter(
            Q(profession=profession) | allied,
            archived=False,
            individual__archived=False,
            individual__dead=False,
        )

    def leads(self, practices: QuerySet[Practice]) -> list[Lead]:
        leads: dict[str, Lead] = {}
        rows = practices.select_related("individual__location", "profession").order_by("serial")
        for row in rows:
            reasons = leads.setdefault(row.individual_id, Lead(row.individual)).reasons
            if row.profession != self.profession:
                reasons[Connection.DISPOSITION] = f"{row.profession}, a Disposition"
                continue
            if row.work != Work.TEACHES:
                reasons[Connection.OVERLAPS] = f"{row.profession} too"
            if row.work != Work.PRACTISES:
                reasons[Connection.TEACHES] = "Profession Trainer"
        return sorted(leads.values(), key=lambda lead: list(Role).index(lead.roles[0]))

    def suggestions(self, pursuit: Pursuit) -> list[Lead]:
        """Those not yet introduced, Trainers first."""
        met = Introduction.objects.filter(pursuit=pursuit.id).values("individual")
        place = Window(RowNumber(), partition_by=[F("profession"), F("work")], order_by="serial")
        unmet = self.practices.exclude(individual__in=met).annotate(place=place)
        return self.leads(unmet.filter(place__lte=MOST_SUGGESTED))

    def vacancies(self) -> list[CodexProfession]:
        """The Dispositions that nobody in the cast has."""
        filled = set(self.practices.values_list("profession", flat=True).distinct())
        return [profession for profession in self.dispositions if profession.id not in filled]
