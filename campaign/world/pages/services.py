from typing import Annotated

from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows import names
from campaign.core.subject_index.rows import find_subject
from campaign.core.subjects.fields import LabelledField
from campaign.world.pages.models import PageTemplate
from campaign.world.pages.supplied import SUPPLIED

_WHICH = f"The id of a page template, or one of these: {', '.join(SUPPLIED)}."


@action("page.template", "Page template used")
def use_template(
    work: UnitOfWork, *, subject: Key, template: Annotated[Key, Ask(help=_WHICH)]
) -> None:
    """Add a template's texts and labelled fields to a subject, after what it already has."""
    row = find_subject(work, subject)
    chosen = SUPPLIED.get(template) or work.find(PageTemplate, template, "template")
    for name in ("description", "gm_notes"):
        held, added = getattr(row, name), getattr(chosen, name)
        if added not in held:
            setattr(row, name, f"{held}\n\n{added}".lstrip("\n"))
    fields = row.fields
    taken = {names.fold(field["label"]) for field in fields}
    labels = {names.fold(label): names.tidy(label) for label in chosen.labels.split(",")}
    new = (label for folded, label in labels.items() if folded and folded not in taken)
    row.fields = [*fields, *(LabelledField(label=label, value="") for label in new)]
    work.save(row)
    work.say(f"Added the template {chosen} to {row}")
