"""Each of these reveals a character's page to that character, so they can see what they made.

What the GM had hidden there is first put aside. The player gets the same answer either way.
"""

import re
from typing import Annotated, Any

from django.core.files import File
from django.db import transaction

from campaign.core.campaigns.lookups import rows_with
from campaign.core.characters.models import Character
from campaign.core.journal.actions import Actor, action
from campaign.core.journal.arguments import Ask, Key
from campaign.core.journal.for_players import own_character
from campaign.core.journal.models import Entry
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid, NotFound
from campaign.core.rows.keys import KEY_PATTERN, key_of
from campaign.core.rows.models import TEXT_LENGTH
from campaign.core.rows.wikilinks import PATTERN, WikiLink, links_in
from campaign.core.subjects import passages
from campaign.core.subjects.models import DESCRIPTION, PAGE_LENGTH, Text
from campaign.world.describing.queries import own_page
from campaign.world.knowledge.kinds import without_links
from campaign.world.knowledge.models import Fact, Reveal
from campaign.world.knowledge.renaming import acquaintances
from campaign.world.links.models import WikiTarget
from campaign.world.notes.audiences import known_by_name
from campaign.world.pictures.models import PDF, Blob, Picture
from campaign.world.pictures.services import StoredFile, add_pictures
from campaign.world.pictures.uploading import store_file
from campaign.world.wiki.readers import Reader

# For each player in a campaign. Every one is kept, so that the GM can undo it.
MOST_PORTRAITS = 100
_PICTURE = re.compile(f"picture:({KEY_PATTERN})")


@action("describing.describe", "Description by a player", for_players=True)
def describe(
    work: UnitOfWork, *, character: Key, text: Annotated[str, Ask(blank=True, most=TEXT_LENGTH)]
) -> None:
    """Write the description of one's own character. It can link only to what they know."""
    own = _own(work, character)
    page = own_page(Reader(work.campaign, {own.id: own.name}))
    seen = page.description if page else None
    text, targets = _with_known_links(own, text.replace("\r\n", "\n").strip())
    if passages.split(text)[0] != text:
        raise Invalid("A description cannot hide a passage. Put it in a private note.", "text")
    # Whoever reads a text can fetch any picture that it names.
    if not set(_PICTURE.findall(without_links(text))) <= set(seen.pictures if seen else ()):
        raise Invalid("You cannot put a picture in a description. Set a portrait instead.", "text")

    _open_page(work, own)
    if seen and _holds_more(own.description, seen):
        _keep_for_the_gm(work, own)
    _bind(work, own, targets)
    own.description = text
    try:
        work.save_parts([own])
    except Invalid as refusal:
        raise Invalid(refusal.message, "text") from refusal
    work.say(f"Saved the description of {own}", to_player=True)


@action("describing.portrait", "Portrait by a player", for_players=True)
def set_portrait(work: UnitOfWork, *, character: Key, file: StoredFile) -> None:
    """`upload_portrait` calls this."""
    own = _own(work, character)
    earlier = Entry.objects.filter(campaign=work.campaign, kind=work.entry.kind, seat=work.seat)
    if earlier.count() >= MOST_PORTRAITS:
        raise Conflict(f"You can set at most {MOST_PORTRAITS} portraits. Ask the GM to add it.")
    if Blob.objects.filter(id=work.campaign.id + file["blob"], media_type=PDF).exists():
        raise Invalid("A portrait must be a picture, not a PDF.", "file")
    _open_page(work, own)
    add_pictures.service(work, files=[file], subject=own.key, main=True)
    work.say(f"Set the portrait of {own}", to_player=True)


@action("describing.no_portrait", "Portrait removed by a player", for_players=True)
def remove_portrait(work: UnitOfWork, *, character: Key) -> None:
    """Stop using the portrait of one's own character. The GM still has the picture."""
    own = _own(work, character)
    page = own_page(Reader(work.campaign, {own.id: own.name}))
    if not (page and page.portrait):
        raise Conflict(f"{own} has no portrait.")
    picture = work.find(Picture, page.portrait.thing)
    picture.main = False
    work.save(picture)
    work.say(f"Removed the portrait of {own}", to_player=True)


@transaction.atomic
def upload_portrait(actor: Actor, character: str, file: File[Any]) -> Entry:
    """The file is decoded before the campaign is locked. A refusal leaves no blob behind."""
    return set_portrait(actor, character=character, file=store_file(actor.campaign_id, file))


def _own(work: UnitOfWork, key: str) -> Character:
    character = own_character(work, key)
    if character.npc:
        raise NotFound()
    return character


def _open_page(work: UnitOfWork, own: Character) -> None:
    [known] = acquaintances(work, [(own.id, own.id)]).values()
    if not known.revealed:
        if own.description:
            _keep_for_the_gm(work, own)
            own.description = ""
            work.save_parts([own])
        for picture in Picture.objects.filter(subject=own.id, main=True):
            _put_aside(work, picture)
        known.revealed, known.date = True, work.entry.date
    work.save(known)


def _keep_for_the_gm(work: UnitOfWork, own: Character) -> None:
    own.gm_notes = "\n\n".join(filter(None, [own.gm_notes, own.description]))
    if len(own.gm_notes) > PAGE_LENGTH:
        raise Conflict("This cannot be saved just now. Ask the GM to write it for you.")
    work.save_parts([own])
    work.explain("The player had not seen all of the old description, so it is in the GM notes.")


def _put_aside(work: UnitOfWork, picture: Picture) -> None:
    """Those who had it as the main picture keep it as an ordinary one."""
    shown = {row.character_id for row in rows_with(Reveal, "thing", [picture.key], work.campaign)}
    for fact in rows_with(Fact, "thing", [picture.key], work.campaign):
        if fact.character_id not in shown:
            work.create(Reveal, character_id=fact.character_id, thing=fact.thing, date=fact.date)
    picture.main = False
    work.save(picture)
    work.explain(f"To keep it from the player, {picture} is no longer the main one.")


def _holds_more(stored: str, seen: Fact) -> bool:
    """Such as a secret passage, or the name behind a link that does not work for them."""
    dead = len(PATTERN.findall(stored)) > len(PATTERN.findall(seen.text))
    return dead or passages.split(stored)[0] != stored


def _with_known_links(own: Character, text: str) -> tuple[str, dict[str, str]]:
    """Any other link is cut down to its label. Also gives where each of those left leads."""
    targets = known_by_name([own.id], set(links_in(text)))

    def cut(match: re.Match[str]) -> str:
        link = WikiLink.of(match)
        return match[0] if link.typed in targets else link.shown

    text = PATTERN.sub(cut, text)
    if "[[" in without_links(text) or any(link.typed not in targets for link in links_in(text)):
        raise Invalid("Close each [[link]], and put none inside another.", "text")
    return text, targets


def _bind(work: UnitOfWork, own: Character, targets: dict[str, str]) -> None:
    """Otherwise a hidden subject of the same name would take a link, which would show."""
    source = key_of(DESCRIPTION.id_for(own.id))
    held = {row.typed: row for row in rows_with(WikiTarget, "source", [source], work.campaign)}
    where = {"source": source, "source_model": Text._meta.label_lower, "subject_id": own.id}
    rows = [held.get(typed) or work.new(WikiTarget, typed=typed, **where) for typed in targets]
    for row in rows:
        row.target_id = targets[row.typed]
    work.save(*rows)
