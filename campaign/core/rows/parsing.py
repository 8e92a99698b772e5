"""Turns Markdown into HTML, with a limit on what one text may cost.

A short text can ask for a great deal: a table fills every short row out to its full width, and a
link's address is repeated wherever its reference is used. Work is counted in steps, never in
seconds, so a text that one server accepts is accepted by all.
"""

from collections import OrderedDict
from threading import Lock
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from campaign.core.rows import markup
from campaign.core.rows.markup import Gap
from campaign.core.rows.models import TEXT_LENGTH

# HTML, and the gaps in it that are filled for each reader. None if the text costs too much.
type Pieces = tuple[str | Gap, ...] | None

# A step is one block that is opened or closed, or one place where the parser looks for markup.
_STEPS, _STEPS_PER_CHARACTER = 3_000, 2
# Characters of address and title, over all of a text's links.
_LINKS, _LINKS_PER_CHARACTER = 3_000, 5
# Past `TEXT_LENGTH`, it takes this many characters to earn as much as one did.
_LATER_CHARACTERS = 4
# The parser copies the words that it has gathered at each step, so a long run of them costs more.
_GATHERED_PER_STEP = 20_000


class _Overspent(Exception):
    pass


class _Budget:
    def __init__(self, amount: int) -> None:
        self.left = amount

    def spend(self, amount: int = 1) -> None:
        self.left -= amount
        if self.left < 0:
            raise _Overspent


class _CountedTokens(list[Token]):
    """The table rule makes all its cells in one go, so they are counted as they arrive."""

    def __init__(self, steps: _Budget) -> None:
        self.steps = steps

    def append(self, token: Token) -> None:
        self.steps.spend()
        super().append(token)


def _count_tokens(state: StateCore) -> None:
    state.tokens = _CountedTokens(state.env["steps"])


def _count_step(state: Any, *_: Any) -> bool:
    """A rule that is tried first everywhere, and never matches."""
    state.env["steps"].spend(1 + len(getattr(state, "pending", "")) // _GATHERED_PER_STEP)
    return False


# This preset escapes HTML and refuses script links. An image would call on another server.
_parser = MarkdownIt("js-default", {"breaks": True})
_parser.disable(["image", "lheading"])
_parser.use(markup.extend)
_parser.core.ruler.before("block", "count", _count_tokens)
_parser.block.ruler.before(
    "table", "count", _count_step, {"alt": ["paragraph", "reference", "blockquote", "list"]}
)
_parser.inline.ruler.before("text", "count", _count_step)


def _parse(text: str) -> Pieces:
    length = min(len(text), TEXT_LENGTH) + max(len(text) - TEXT_LENGTH, 0) // _LATER_CHARACTERS
    gaps: list[Gap] = []
    env = {"steps": _Budget(_STEPS + _STEPS_PER_CHARACTER * length), "gaps": gaps}
    links = _Budget(_LINKS + _LINKS_PER_CHARACTER * length)
    try:
        tokens = _parser.parse(text, env)
        for token in tokens:
            for child in token.children or ():
                links.spend(sum(len(str(value)) for value in child.attrs.values()))
    except _Overspent:
        return None
    cut = markup.GAP.split(_parser.renderer.render(tokens, _parser.options, {}))
    return tuple(gaps[int(piece)] if place % 2 else piece for place, piece in enumerate(cut))


class RecentlyParsed:
    """Keeps the texts that were last used, up to about `room` characters in all."""

    _OVERHEAD = 200

    def __init__(self, room: int) -> None:
        self.room = room
        self._kept: OrderedDict[str, tuple[Pieces, int]] = OrderedDict()
        self._lock = Lock()

    def __call__(self, text: str) -> Pieces:
        with self._lock:
            if text in self._kept:
                self._kept.move_to_end(text)
                return self._kept[text][0]
        pieces = _parse(text)
        sizes = (len(each) if isinstance(each, str) else self._OVERHEAD for each in pieces or ())
        size = self._OVERHEAD + len(text) + sum(sizes)
        with self._lock:
            if text not in self._kept:
                self._kept[text] = pieces, size
                self.room -= size
            while self.room < 0:
                self.room += self._kept.popitem(last=False)[1][1]
        return pieces


parse = RecentlyParsed(16_000_000)
