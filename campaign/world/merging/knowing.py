"""What characters knew of the duplicate, they know of the kept one, by the name that they had."""

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.subjects.models import SubjectRow
from campaign.world.knowledge.models import Acquaintance, Fact
from campaign.world.knowledge.projecting import Things, known_subjects
from campaign.world.knowledge.renaming import acquaintances, who_knows


def follow(work: UnitOfWork, spare: SubjectRow, kept: SubjectRow) -> None:
    """Called once all else has moved. What characters know is still stored as it was before."""
    before = who_knows([spare.id, kept.id])
    knew = {who: row for (who, subject), row in before.items() if subject == spare.id}
    if not knew:
        return
    now = known_subjects([kept.id], Things(work.campaign, on=[kept.id]))
    gaining = {row.character_id for row in now if (row.character_id, kept.id) not in before}
    facts = Fact.objects.values_list("character", flat=True)
    had_more = {*facts.filter(subject=spare.id), *facts.filter(other=spare.id)}
    # Somebody who only tracked the duplicate has nothing that moves, so their name for it stays.
    moving = [who for who, row in knew.items() if row.revealed or who in gaining | had_more]
    rows = acquaintances(work, [(who, kept.id) for who in moving])
    for pair, row in rows.items():
        theirs, ours = knew[pair[0]], before.get(pair)
        others = [*theirs.former_names, theirs.name]
        if ours:
            row.name, others = ours.name, [*ours.former_names, *others]
        else:
            row.name = theirs.name
        row.former_names = [name for name in dict.fromkeys(others) if name != row.name]
        if theirs.revealed and not row.revealed:
            row.revealed, row.date = True, theirs.date
    work.delete(*Acquaintance.objects.filter(subject=spare.id, character__in=moving))
    work.save(*rows.values())
