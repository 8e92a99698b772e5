"""Works out what the review's sheet should say now. Nothing here writes."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import orjson
from django.db.models import Max

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.queries import party
from campaign.world.cast.models import CastMember
from campaign.world.cast.queries import cast
from campaign.world.story.queries import act_holding, story_acts
from rules.reputation import ratings as rule
from rules.reputation.ratings import EFFECTS, Cause, Change, Rating
from standing.records.models import Record
from standing.reputation import queries
from standing.reputation.models import Event, Pairing, pairing_of
from standing.reputation.review.evidence import EVIDENCE, Evidence
from standing.reputation.review.models import plain
from standing.reputation.review.standing_changes import last_deeds
from standing.reputation.secrecy import saved_as_hidden

MOST_EXHIBITS = 20


@dataclass
class Finding:
    character_id: str
    target_id: str | None
    target_name: str
    now: Rating | None = None
    hidden: bool = False
    evidence: list[Evidence] = field(default_factory=list)
    saved: list[Change] = field(default_factory=list)
    recorded: int = 0
    idle_acts: int = 0
    # Whether the GM saved an event with `hidden`.
    kept_secret: bool = False

    @property
    def starts_hidden(self) -> bool:
        """Whether a new entry should be hidden from its player."""
        return self.kept_secret or not any(each.told for each in self.evidence)

    @property
    def basis(self) -> str:
        seen = [self.now, self.hidden, self.idle_acts, [(e.serial, e.text) for e in self.evidence]]
        return hashlib.blake2b(orjson.dumps(seen), digest_size=12).hexdigest()

    def fields(self, *, hidden: bool) -> dict[str, Any]:
        """The fields of an undecided `Item` for this finding."""
        proposal = rule.propose(
            self.now,
            saved=self.saved,
            recorded=self.recorded,
            leaning=sum(each.weight for each in self.evidence),
            idle_acts=self.idle_acts,
        )
        return {
            "character_id": self.character_id,
            "target_id": self.target_id,
            "target_name": self.target_name,
            "type": self.now.type if self.now else "",
            "rating": self.now.rating if self.now else None,
            "evidence": [{"date": e.date, "text": e.text} for e in self.evidence[-MOST_EXHIBITS:]],
            "more_evidence": len(self.evidence[:-MOST_EXHIBITS]),
            "idle_acts": self.idle_acts,
            "proposal": list(map(plain, proposal.changes)),
            "reason": proposal.reason,
            "basis": self.basis,
            "decision": "",
            "changes": [],
            # A new entry that was going to be hidden stays so, until the GM shows it.
            "hidden": self.hidden if self.now else hidden or self.starts_hidden,
            "shown": False,
        }


class Findings(dict[Pairing, Finding]):
    def of(self, character_id: str, target_id: str | None, name: str) -> Finding:
        pairing = pairing_of(character_id, target_id, name)
        if pairing not in self:
            self[pairing] = Finding(character_id, target_id, name)
        return self[pairing]


def findings(campaign: Campaign) -> dict[Pairing, Finding]:
    """Each entry of each character in the party, and each new one that the current act implies."""
    acts, found = story_acts(campaign), Findings()
    since = acts[-1].since
    for entry in queries.entries(campaign):
        finding = found.of(entry.character_id, entry.target_id, entry.target_name)
        finding.now, finding.hidden = entry.value, entry.hidden

    in_play = Event.objects.filter(campaign=campaign, serial__gt=since, saved=False)
    saved = list(queries.saved_events(campaign))
    secret = saved_as_hidden(saved)
    for event in [*saved, *queries.in_play(in_play)]:
        finding = found.of(event.character_id, event.target_id, event.target_name)
        finding.evidence.append(_evidence_of(event))
        finding.kept_secret |= event.id in secret
        finding.saved += [event.change] if event.saved else []
        finding.recorded += not event.saved and event.cause in EFFECTS

    playing = set(party(campaign).values_list("id", flat=True))
    merged = CastMember.objects.filter(campaign=campaign, merged_into__isnull=False)
    kept = dict(merged.values_list("id", "merged_into"))
    for source in EVIDENCE:
        for each in source.find(campaign, since) if campaign.plays(source.game) else ():
            if each.character_id in playing:
                target = kept.get(each.target_id or "", each.target_id)
                found.of(each.character_id, target, each.name).evidence.append(each)

    _join_namesakes(campaign, found)
    contacts = _last_contacts(campaign)
    for pairing, finding in found.items():
        finding.evidence.sort(key=lambda each: (each.serial, each.text))
        if not finding.evidence:
            finding.idle_acts = acts[-1].number - act_holding(acts, contacts[pairing])
    return found


def _evidence_of(event: Event) -> Evidence:
    text = f"Saved for act end: {event}" if event.saved else f"{event} ({event.outcome})"
    return Evidence(
        character_id=event.character_id, text=text, date=event.date, serial=event.serial, told=True
    )


def _join_namesakes(campaign: Campaign, found: Findings) -> None:
    """Combine a typed name with the cast member of that name, unless both have an entry."""
    typed = {folded for _, target, folded in found if not target}
    members = dict(cast(campaign).filter(folded__in=typed).values_list("folded", "id"))
    for character, _, folded in [pairing for pairing in found if pairing[2] in members]:
        pair = [(character, None, folded), (character, members[folded], "")]
        if pair[1] in found and not all(found[each].now for each in pair):
            kept, joined = pair if found[pair[0]].now else pair[::-1]
            other = found.pop(joined)
            found[kept].evidence += other.evidence
            found[kept].saved += other.saved
            found[kept].kept_secret |= other.kept_secret


def _last_contacts(campaign: Campaign) -> dict[Pairing, int]:
    """The serial of each pairing's last event or change of Standing. Decay does not count."""
    last: dict[Pairing, int] = defaultdict(int)
    events = Event.objects.filter(campaign=campaign).exclude(cause=Cause.DECAY)
    latest = events.values_list("character", "target", "folded").annotate(Max("serial"))
    for character, target, folded, serial in latest:
        last[character, target, folded] = serial
    rated = queries.entries(campaign).values("target")
    records = Record.objects.filter(campaign=campaign, target__in=rated)
    for character, target, serial in last_deeds(records):
        last[character, target, ""] = max(last[character, target, ""], serial)
    return last
