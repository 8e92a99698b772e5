"""A search: matches in names, then matches in texts, then names that are one typo away."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, Func, TextField

from campaign.core.campaigns.models import Campaign
from campaign.core.rows import names
from campaign.core.subjects.models import Profile
from campaign.world.search import candidates, words
from campaign.world.search.candidates import MOST_RANKED, Candidate
from campaign.world.search.indexing import entry_id
from campaign.world.search.models import SearchEntry
from campaign.world.search.snippets import Marker, Snippet
from campaign.world.search.terms import Terms, all_of, kind_label, tag_label

QUERY_LENGTH = 200
# Beyond this many words it is no name, so no typo is looked for.
_WORDS_IN_A_NAME = 8


@dataclass(frozen=True)
class Hit:
    id: str
    kind: str
    name: str
    marked_name: Snippet
    # For a GM, its known name. For a player, what they called it before.
    other_names: list[Snippet]
    snippet: Snippet
    # Whether it was found only by forgiving a typo.
    guessed: bool


class Search:
    """`audiences` are the ids of a player's characters or, for a GM, just the campaign's."""

    def __init__(
        self, audiences: Sequence[str], text: str, kinds: Sequence[str] = (), tag: str = ""
    ) -> None:
        self.terms = {audience: Terms(audience) for audience in audiences}
        self.text, self.kinds, self.tag = text.strip(), kinds, tag.strip().lstrip("#")
        self.words = words.words_typed(text)
        # Set by `hits`: whether there were too many matches to rank them all.
        self.cut_short = False

    @property
    def asks_for_something(self) -> bool:
        return bool(self.text or self.tag or self.kinds)

    def hits(self, start: int, count: int) -> list[Hit]:
        """Best first, leaving out the first `start`."""
        guesses: list[Candidate] = []
        if not self.text:
            found = self._labelled(start + count) if self.asks_for_something else []
        else:
            found = in_names = self._in_names()
            if self.words and len(found) < start + count:
                found = _once_each([*found, *self._in_texts()])
                guesses = [] if in_names else self._near_names()
        sure = {each.subject_id for each in found}
        shown = _once_each([*found, *guesses])[start : start + count]

        ids = [entry_id(each.audience, each.subject_id) for each in shown]
        passages = dict(SearchEntry.objects.filter(id__in=ids).values_list("id", "passages"))
        in_text, in_name = Marker(self.words), Marker(self.words, shortest=1)
        return [
            Hit(
                each.subject_id,
                each.kind,
                each.name,
                in_name.whole(each.name),
                list(map(in_name.whole, each.other_names)),
                in_text.best_of(passages.get(pk, [])),
                guessed=each.subject_id not in sure,
            )
            for pk, each in zip(ids, shown, strict=True)
        ]

    def _filtered(self, terms: Terms, query: str = "") -> str:
        tag = terms.any_of([tag_label(self.tag)] if self.tag else [])
        return all_of([query, tag, terms.any_of(map(kind_label, self.kinds))])

    def _labelled(self, most: int) -> list[Candidate]:
        ids = [
            pk
            for audience, terms in self.terms.items()
            for pk in candidates.labelled(audience, self._filtered(terms), most)
        ]
        return _once_each(sorted(candidates.read(ids), key=self._by_name))

    def _in_names(self) -> list[Candidate]:
        ids = []
        for audience, terms in self.terms.items():
            query = self._filtered(terms, terms.beginning(self.words, shortest=1))
            some: list[str] = []
            more = False
            if self.words:
                some, more = candidates.matching(audience, "name_terms", query)
            if more or not self.words:
                # A name may be all punctuation. Every vector lacks this term.
                some += candidates.named(audience, self.text, query or "!nothing")
            ids += some
            self.cut_short |= more
        found = sorted(candidates.read(ids), key=lambda c: (self._fit(c), self._by_name(c)))
        return _once_each(found)[:MOST_RANKED]

    def _fit(self, candidate: Candidate) -> tuple[int, int]:
        """Lower is better. Its own name beats another that fits as well."""
        folded, typed = names.fold(self.text), names.plain(self.text)

        def fit(name: str) -> int:
            plain = names.plain(name)
            whole = set(plain.split()).issuperset(self.words)
            tests = [names.fold(name) == folded, plain == typed, whole, plain.startswith(typed)]
            return [*tests, True].index(True)

        called = [candidate.name, *candidate.other_names]
        return min((fit(name), place) for place, name in enumerate(called))

    def _in_texts(self) -> list[Candidate]:
        found = []
        for audience, terms in self.terms.items():
            query = terms.beginning(self.words)
            ids, more = candidates.matching(audience, "terms", self._filtered(terms, query))
            found += candidates.read(ids, close=query, whole=terms.any_of(self.words))
            self.cut_short |= more
        return sorted(found, key=lambda each: (-each.rank, self._by_name(each)))

    def _near_names(self) -> list[Candidate]:
        if len(self.words) > _WORDS_IN_A_NAME:
            return []
        ids = []
        for audience, terms in self.terms.items():
            query = self._filtered(terms, terms.spelt_like(self.words))
            ids += candidates.matching(audience, "name_terms", query)[0]
        near = (
            c for c in candidates.read(ids) if any(map(self._is_near, [c.name, *c.other_names]))
        )
        return sorted(near, key=self._by_name)

    def _is_near(self, name: str) -> bool:
        held, together = words.words_of(name), words.run_together(self.text)
        if any(words.within_one_typo(together, each) for each in [words.run_together(name), *held]):
            return True
        wrong = [word for word in self.words if not any(each.startswith(word) for each in held)]
        return len(wrong) == 1 and any(words.within_one_typo(wrong[0], each) for each in held)

    def _by_name(self, each: Candidate) -> tuple[Any, ...]:
        return each.searchable, each.subject_id, list(self.terms).index(each.audience)


def _once_each(found: Iterable[Candidate]) -> list[Candidate]:
    first: dict[str, Candidate] = {}
    for each in found:
        first.setdefault(each.subject_id, each)
    return list(first.values())


def subjects_that_say(campaign: Campaign, phrases: Iterable[str]) -> list[str]:
    """Those whose pages have all the words of any phrase: the first few, if there are many."""
    terms = Terms(campaign.id)
    each = (terms.beginning(words.words_typed(phrase)) for phrase in phrases)
    query = " | ".join(f"({part})" for part in each if part)
    ids = candidates.matching(campaign.id, "terms", query)[0] if query else []
    return [found.subject_id for found in candidates.read(ids)]


def tags_in_use(campaign: Campaign) -> list[tuple[str, int]]:
    """By name, with how many pages have each. Spellings that fold alike are one tag."""
    profiles = Profile.objects.filter(campaign=campaign, subject__archived=False).exclude(tags=[])
    tagged = profiles.annotate(tag=Func(F("tags"), function="unnest", output_field=TextField()))
    uses: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    for tag, count in tagged.values_list("tag").annotate(n=Count("*")).order_by("-n", "tag"):
        uses[spelling.setdefault(names.searchable(tag), tag)] += count
    return [(tag, uses[tag]) for _, tag in sorted(spelling.items())]
