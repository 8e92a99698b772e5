"""Every write is an action: lock, check access, run the service, journal it, update players."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Concatenate, Self

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign, Game, Seat
from campaign.core.hooks import Hook
from campaign.core.journal.dice import NotRolled
from campaign.core.journal.foreseeing import Foresight
from campaign.core.journal.models import REDO, REQUEST_KEY_LENGTH, UNDO, Entry, Touch
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.players import projection
from campaign.core.refusals import Denied, Invalid, KeyReused, NotFound, PreviewChanged
from campaign.core.rows.prepared import first, prepared
from campaign.core.rows.storing import store
from rules.steps import Illegal

type Service[**P] = Callable[Concatenate[UnitOfWork, P], Mapping[str, Any] | None]

# Called under the lock, before each service runs.
BEFORE_ACTION = Hook[[UnitOfWork]]()
# Called after each service, for what must follow from any write. Not called for undo or redo.
AFTER_ACTION = Hook[[UnitOfWork]]()
# Called last, for an undo, a redo and a preview too, to bring indexes up to date.
BEFORE_COMMIT = Hook[[UnitOfWork]]()


@dataclass(frozen=True)
class Actor:
    """Who runs an action, and how. With no seat it is a background job, which has a GM's powers."""

    campaign_id: str
    seat_id: str | None = None
    request_key: str = ""
    preview: bool = False
    # The fingerprint of the preview that the actor saw. The action is refused if it now differs.
    previewed: str = ""

    @classmethod
    def of(cls, seat: Seat, request_key: str = "", *, preview: bool = False) -> Self:
        check_request_key(request_key)
        return cls(seat.campaign_id, seat.id, request_key, preview)


def check_request_key(request_key: str) -> None:
    if len(request_key) > REQUEST_KEY_LENGTH or not request_key.isprintable():
        limit = f"at most {REQUEST_KEY_LENGTH} printable characters"
        raise Invalid(f"A request key is {limit}.", "Idempotency-Key")


@dataclass(frozen=True)
class Action[**P]:
    """A service with its wrapper. Call it with an `Actor` and arguments to get a journal entry."""

    service: Service[P]
    kind: str
    label: str
    game: Game | None
    for_players: bool
    undoable: bool

    def __call__(self, actor: Actor, /, *args: P.args, **kwargs: P.kwargs) -> Entry:
        inputs = json.loads(json.dumps(kwargs, default=str))
        with transaction.atomic():
            work = self._begin(actor)
            if earlier := self._repeat(actor, inputs):
                return earlier
            serial, _, shown = actor.previewed.partition(":")
            if shown and serial != str(work.entry.serial):
                now = self(replace(actor, preview=True, previewed=""), *args, **kwargs)
                if _digest(now) != shown:
                    raise PreviewChanged(outcome["headline"] for outcome in now.outcomes)
            entry = work.entry
            entry.at, entry.kind, entry.undoable = timezone.now(), self.kind, self.undoable
            entry.inputs, entry.request_key = inputs, actor.request_key
            foresight = Foresight(work) if work.foresees else None
            BEFORE_ACTION(work)
            try:
                entry.result = self.service(work, *args, **kwargs) or {}
            except Illegal as broken:
                raise Invalid(broken.message, broken.field) from broken
            except NotRolled as waiting:
                work.explain(f"Then a d{waiting} is rolled.")
                work.depends_on = "the dice"
            if self.kind not in (UNDO, REDO):
                AFTER_ACTION(work)
            BEFORE_COMMIT(work)
            if foresight:
                foresight.roll_back_and_compare()
            if actor.preview:
                entry.fingerprint = f"{entry.serial}:{_digest(entry)}"
                transaction.set_rollback(True)
            else:
                _commit(work)
            return entry

    def _begin(self, actor: Actor) -> UnitOfWork:
        campaign = lock(actor.campaign_id)
        seat = None
        if actor.seat_id:
            # Read under the lock, so that somebody just removed cannot still act.
            seat = by_id(Seat, [actor.seat_id]).get(actor.seat_id)
            if seat is None or seat.user_id is None or campaign.deleted_at:
                raise NotFound()
            if not (seat.is_gm or self.for_players):
                raise Denied("Only a GM can do this.")
        if not campaign.plays(self.game):
            raise NotFound()
        return UnitOfWork(campaign, seat, preview=actor.preview)

    def _repeat(self, actor: Actor, inputs: dict[str, Any]) -> Entry | None:
        if actor.preview or not actor.request_key:
            return None
        earlier = entry_of_request(actor.campaign_id, actor.seat_id, actor.request_key)
        if earlier and (earlier.kind, earlier.inputs) != (self.kind, inputs):
            raise KeyReused()
        return earlier


def entry_of_request(campaign: str, seat: str | None, request_key: str) -> Entry | None:
    return first(_with_request_key(campaign, seat, request_key, seated=seat is not None))


@prepared
def _with_request_key(campaign: str, seat: Any, key: str, *, seated: bool) -> QuerySet[Entry]:
    return Entry.objects.filter(campaign=campaign, seat=seat if seated else None, request_key=key)


ACTIONS: dict[str, Action[...]] = {}


def action[**P](
    kind: str,
    label: str,
    game: Game | None = None,
    *,
    for_players: bool = False,
    undoable: bool = True,
) -> Callable[[Service[P]], Action[P]]:
    """Make an action from a function that takes a `UnitOfWork` and keyword arguments.

    `kind` is stored in the journal for good; `label` names it in the journal's filter. The
    arguments are keys and plain values, so that rows are only ever read under the lock. What the
    function returns is added to the API's answer.
    """

    def register(service: Service[P]) -> Action[P]:
        made = Action(service, kind, label, game, for_players, undoable)
        ACTIONS[kind] = made
        return made

    return register


def lock(campaign_id: str) -> Campaign:
    """Lock the campaign's row until this transaction ends, so that its writes take turns."""
    campaign = first(_locked(campaign_id))
    if campaign is None:
        raise NotFound()
    return campaign


@prepared
def _locked(campaign_id: str) -> QuerySet[Campaign]:
    return Campaign.objects.select_for_update(no_key=True).filter(id=campaign_id)


def _digest(preview: Entry) -> str:
    shown = json.dumps([preview.outcomes, preview.confirmations, preview.who_learns])
    return hashlib.blake2b(shown.encode(), digest_size=12).hexdigest()


def _commit(work: UnitOfWork) -> None:
    store(Entry, [work.entry])
    store(Touch, list(work.touches.values()))
    work.campaign.save(update_fields=["serial"])
    edited = {
        touch.row: {name for name, value in touch.after.items() if touch.before.get(name) != value}
        for touch in work.touches.values()
        if touch.before and touch.after
    }
    projection.refresh_digests(work.campaign, [*work.written, *work.projected], edited)
