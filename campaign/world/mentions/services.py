from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Key
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict
from campaign.core.rows.wikilinks import FOLDERS, WikiLink
from campaign.core.subject_index.rows import find_subject
from campaign.core.subjects.models import Text
from campaign.world.links.queries import resolve, targets_in
from campaign.world.mentions.queries import names_of, unlinked


@action("link.mention", "Mention linked")
def link_mention(work: UnitOfWork, *, subject: Key, text: Key) -> None:
    """Turn the first unlinked mention of a subject in a description, note or secret into a link."""
    target, row = find_subject(work, subject), work.find(Text, text, "text")
    mention = unlinked(row.text, names_of(target))
    if mention is None:
        raise Conflict(f"That text no longer mentions {target} without a link.")
    bound = targets_in(work.campaign, [row.id])[row.id]
    for kind in (None, target.kind_of_subject()):
        link = WikiLink(mention["name"], kind, "", "")
        if (bound.get(link.typed) or resolve(work.campaign, [link]).get(link.typed)) == target.id:
            path = f"{FOLDERS[kind]}/{link.name}" if kind else link.name
            row.text = f"{row.text[: mention.start()]}[[{path}]]{row.text[mention.end() :]}"
            work.save(row)
            work.say(f"Linked {target} on the page of {row.subject}")
            return
    raise Conflict(f"Something else is called {mention['name']} too. Rename one of them first.")
