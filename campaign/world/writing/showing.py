"""A long text as a GM reads it, with each link leading to the subject that it is bound to."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import partial
from typing import Any
from urllib.parse import urlencode

from django.db.models import Model, Q
from django.utils.safestring import SafeString

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import key_of
from campaign.core.rows.markdown import Destination, prose
from campaign.core.rows.models import NAME_LENGTH
from campaign.core.rows.parts import part_fields
from campaign.core.rows.wikilinks import WikiLink, links_in
from campaign.core.subjects.models import Subject, Text
from campaign.web.access import SeatRequest, at
from campaign.web.lists.display import url_of
from campaign.world.links.models import WikiTarget
from campaign.world.links.queries import resolve
from campaign.world.pictures.addresses import gm_url

# By what was typed.
type Targets = Mapping[str, Destination]


class Bindings:
    """The links that one request has read. Those of a subject's texts are read all at once."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._targets: dict[str, dict[str, Destination]] = defaultdict(dict)
        self._read: set[str] = set()
        self._expected: set[str] = set()

    @classmethod
    def of(cls, request: SeatRequest) -> Bindings:
        found: Bindings = vars(request).setdefault("bindings", cls(request.campaign))
        return found

    def expect(self, ids: Iterable[str]) -> None:
        """These rows are read together, once one of them is wanted."""
        self._expected.update(ids)

    def targets(self, source: str, subject: str | None = None) -> Targets:
        if (subject or source) not in self._read:
            ids = {subject} if subject else {source, *self._expected} - self._read
            self._load(Q(subject=subject) if subject else Q(source__in=list(map(key_of, ids))))
            self._read |= ids
        return self._targets[key_of(source)]

    def _load(self, which: Q) -> None:
        bound = WikiTarget.objects.filter(which, campaign=self.campaign).exclude(target=None)
        for source, typed, *target in bound.values_list(
            "source", "typed", "target", "target__kind"
        ):
            self._targets[source][typed] = _destination(self.campaign, *target)


def shown(request: SeatRequest, row: Any, field: str) -> SafeString:
    return shown_from(request, getattr(row, field), *_source(row, field))


def shown_from(
    request: SeatRequest, text: str, source: str, subject: str | None = None
) -> SafeString:
    targets = Bindings.of(request).targets(source, subject) if "[[" in text else {}
    return drawn(request.campaign, text, targets)


def unsaved(campaign: Campaign, text: str, bound: Targets) -> SafeString:
    """As it would be shown if it were saved now. The links in `bound` stay where they lead."""
    return drawn(campaign, text, {**_by_name(campaign, set(links_in(text))), **bound})


def drawn(campaign: Campaign, text: str, targets: Targets) -> SafeString:
    return prose(text, partial(_follow, campaign, targets), partial(gm_url, campaign))


def _source(row: Model, field: str) -> tuple[str, str | None]:
    """The id of the row that stores the text, and of the subject on whose page it is."""
    if apart := part_fields(type(row)).get(field):
        return apart.part.id_for(row.pk), row.pk
    return row.pk, row.subject_id if isinstance(row, Text) else None


def _by_name(campaign: Campaign, links: Collection[WikiLink]) -> Targets:
    ids = resolve(campaign, links)
    kinds = dict(Subject.objects.filter(id__in=ids.values()).values_list("id", "kind"))
    return {typed: _destination(campaign, pk, kinds[pk]) for typed, pk in ids.items()}


def _destination(campaign: Campaign, subject: str, kind: str) -> Destination:
    return Destination(url_of(campaign, Subject(id=subject, kind=kind)), key_of(subject))


def _follow(campaign: Campaign, targets: Targets, link: WikiLink) -> Destination | None:
    if link.typed in targets or len(link.name) > NAME_LENGTH:
        return targets.get(link.typed)
    wanted = {"name": link.name, "kind": link.kind} if link.kind else {"name": link.name}
    return Destination(f"{at(campaign, 'link-create')}?{urlencode(wanted)}", None)
