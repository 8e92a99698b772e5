"""The form that reveals one thing. It opens over any page, and is also a page of its own."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.rows.caching import read_only
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import GameRow
from campaign.core.subjects.models import Subject
from campaign.web.access import SeatRequest, at, gm_page
from campaign.web.actions import Attempt, preview_of, tapped, wants_preview
from campaign.web.lists.display import url_of
from campaign.web.pickers import PartyField
from campaign.world.knowledge import services
from campaign.world.knowledge.kinds import excerpt, knowable_of
from campaign.world.knowledge.names import first_names, known_names
from campaign.world.reveals.forms import RevealForm
from campaign.world.reveals.knowers import Knower, Knowers, can_take_back, thing_in

TEMPLATE = "gm/world/reveals/reveal.html"


@dataclass(frozen=True)
class CharacterLine:
    character: Character
    knows: Knower | None
    # False for a main picture, say, which they have only because they know its subject.
    can_take_back: bool
    # Whether they have the subject's true name. None if there is no other name for them to have.
    has_true_name: bool | None


@gm_page()
def reveal(request: SeatRequest, subject: str) -> HttpResponse:
    if wants_preview(request):
        form = RevealForm(request.POST, campaign=request.campaign)
        return preview_of(Attempt(request, services.reveal, form, subject=subject))
    thing = thing_in(request.campaign, subject)
    if request.method not in ("GET", "HEAD"):
        return tapped(request, services.reveal, RevealForm, subject=subject)
    context = _context(request.campaign, thing)
    if "X-Sheet" not in request.headers:
        return render(request, TEMPLATE, context | {"at_once": True})
    # A preview that arrived a moment later would move the buttons from under a finger.
    party = RevealForm({"characters": [PartyField.EVERYONE]}, campaign=request.campaign)
    context["preview"] = Attempt(request, services.reveal, party, subject=subject).preview()
    context["waiting"] = party.first_error() if party.errors else ""
    return render(request, f"{TEMPLATE}#sheet", context)


@read_only()
def _context(campaign: Campaign, thing: GameRow) -> dict[str, Any]:
    knowable, knowers = knowable_of(thing), Knowers(campaign)
    ends = knowable.ends_of(thing) if knowable else [thing.id]
    subject = row_in(campaign, Subject, key_of(ends[0])) if ends else None
    # Those who lack its true name, and whether it has another name for anybody to have.
    misled, disguised = set(), False
    if subject:
        called = known_names([(character.id, subject.id) for character in knowers.party])
        misled = {who for (who, _), name in called.items() if name != subject.name}
        disguised = first_names([subject.id])[subject.id] != subject.name
    known = {knower.character: knower for knower in knowers.of(thing)}
    shown = can_take_back(thing, known.values())
    lines = []
    for character in knowers.party:
        knows, true = known.get(character), character.id not in misled
        has_true_name = true if knows and not knowable and (disguised or not true) else None
        lines.append(CharacterLine(character, knows, character.id in shown, has_true_name))

    form = RevealForm(campaign=campaign)
    if not misled:
        del form.fields["true_name"]
    else:
        form.fields["true_name"].label = f"Tell them the true name, {subject}"
    return {
        "title": f"Reveal {knowable.describe(thing) if knowable else subject}",
        "excerpt": excerpt(getattr(thing, knowable.text)) if knowable and knowable.text else "",
        "key": thing.key,
        "subject": subject,
        "back": url_of(campaign, subject) if subject else at(campaign, "table"),
        "form": form,
        "lines": lines,
    }
