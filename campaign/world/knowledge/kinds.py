"""What features declare, for the things of theirs that characters can come to know."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db.models import QuerySet
from django.utils.text import Truncator

from campaign.core.campaigns.models import Campaign
from campaign.core.hooks import Registry
from campaign.core.rows.markup import PICTURE
from campaign.core.rows.models import GameRow
from campaign.core.rows.wikilinks import PATTERN, WikiLink
from campaign.core.subjects import passages
from campaign.core.subjects.models import Text, TextKind


@dataclass(frozen=True, kw_only=True, eq=False)
class Knowable:
    """A kind of thing on a subject's page. Each character who knows one gets a `Fact` of it."""

    kind: str
    model: type[GameRow]
    # Values that every row of this kind has, where kinds share a model.
    fixed: Mapping[str, Any] = field(default_factory=dict)
    # Its one or two references to subjects, its own page's first. Revealing it gives their names.
    # One that is empty, as a clock's may be, leaves the thing on nobody's page.
    ends: tuple[str, ...] = ("subject",)
    # The field whose Markdown they read, if it has one.
    text: str | None = None
    # All else that they learn, as plain values. Never a subject's name: each has their own.
    details: Callable[[Any], Mapping[str, Any]] = lambda thing: {}
    # More details, for only those to whom its subject has been revealed.
    details_with_subject: Callable[[Any], Mapping[str, Any]] = lambda thing: {}
    # Its references to other knowable things, such as a pin's map, and what kind each is.
    depends_on: Mapping[str, Knowable] = field(default_factory=dict)
    # With `depends_on`: more details, given the `thing`, `subject` and `details` of the `Fact` of
    # each of those that the character knows. With None, they learn nothing of this at all.
    details_given: Callable[[Any, Mapping[str, Any]], Mapping[str, Any] | None] = lambda *_: {}
    # Whether one is known to everybody to whom its subject has been revealed.
    comes_with_subject: Callable[[Any], bool] = lambda thing: False
    # False where that is the only way to know one.
    revealable: bool = True
    # How the journal names one, for the GM.
    describe: Callable[[Any], str] = str

    def rows(self, campaign: Campaign) -> QuerySet[Any]:
        return self.model.objects.filter(campaign=campaign, **self.fixed)

    def holds(self, row: object) -> bool:
        fixed = self.fixed.items()
        return isinstance(row, self.model) and all(getattr(row, k) == v for k, v in fixed)

    def text_of(self, thing: GameRow) -> str:
        """Saving moves secret passages out, but an undo can put an older text back."""
        text: str = getattr(thing, self.text or "", "")
        return passages.split(text)[0] if self is DESCRIPTIONS else text

    def ends_of(self, thing: GameRow) -> list[str]:
        return [end for name in self.ends if (end := thing.serializable_value(name))]


KNOWABLES = Registry[Knowable]()
# How much of a text `excerpt` reads.
EXCERPT_NEEDS = 1_000


def knowable_of(row: object) -> Knowable | None:
    return next((knowable for knowable in KNOWABLES if knowable.holds(row)), None)


def excerpt(text: str, length: int = 160) -> str:
    """The start of a text on one line, with each link cut down to its label."""
    words = PICTURE.sub(_picture_in_words, without_links(text[:EXCERPT_NEEDS]))
    return Truncator(" ".join(words.split())).chars(length)


def _picture_in_words(picture: re.Match[str]) -> str:
    return f"(a picture: {picture[1]})" if picture[1] else "(a picture)"


def without_links(text: str) -> str:
    return PATTERN.sub(lambda match: WikiLink.of(match).shown, text)


DESCRIPTIONS = KNOWABLES.add(
    Knowable(
        kind="description",
        model=Text,
        fixed={"kind": TextKind.DESCRIPTION},
        text="text",
        comes_with_subject=lambda text: True,
        revealable=False,
    )
)
SECRETS = KNOWABLES.add(
    Knowable(
        kind="secret",
        model=Text,
        fixed={"kind": TextKind.SECRET},
        text="text",
        describe=lambda secret: f"the secret “{excerpt(secret.text, 60)}” ({secret.subject})",
    )
)
