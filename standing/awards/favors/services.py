from collections.abc import Sequence

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.unit_of_work import UnitOfWork
from rules.standing.tiers import Effect
from rules.steps import Step
from standing.awards.favors.models import Favor
from standing.awards.services import Award, acted_on, grant
from standing.records.services import Changes


@action("favor.apply", "Listed favor or Wrongdoing", Game.CODEX)
def apply_favor(
    work: UnitOfWork,
    *,
    characters: Sequence[str],
    favor: str,
    target: str | None = None,
    effect: Effect | None = None,
    note: str = "",
    confirm_hated: bool = False,
) -> Changes:
    """Record a listed favor or Wrongdoing. `target` may be a member of the list's owner."""
    who = work.find_all(Character, characters, "characters")
    return grant(work, who, [favor_award(work, who, favor, target, effect)], note, confirm_hated)


def favor_award(
    work: UnitOfWork,
    who: Sequence[Character],
    favor: str,
    target: str | None,
    effect: Effect | None,
) -> Award:
    done = work.find(Favor, favor, "favor")
    whom = acted_on(work, done.target_id, target, "favor")
    # It is help or harm by its kind, even where it is worth no points.
    change = done.change(effect or (Effect.HARMED if done.is_wrongdoing else Effect.HELPED))
    step = Step(f"“{done}” is listed as a {done.get_kind_display()}: {change}.")
    steps = {character.id: [step] for character in who}
    return Award(whom, change, f"with {whom}, “{done}”, {change}", steps)
