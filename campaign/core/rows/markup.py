"""What the parser is taught beyond plain Markdown: links, pictures, anchors, callouts and tasks.

Where a link or a picture leads depends on who reads it, so each is drawn as a numbered gap.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from campaign.core.rows import names, wikilinks
from campaign.core.rows.keys import KEY_PATTERN
from campaign.core.rows.wikilinks import WikiLink

PICTURE = re.compile(rf"!\[([^\[\]\n]*)\]\(picture:({KEY_PATTERN})\)")
# Nobody can type one, since the parser replaces each NUL in a text.
GAP = re.compile("\0([0-9]+)\0")
_STEPS_PER_GAP = 10
_CALLOUT = re.compile(r"\[!([\w-]{1,30})\][+-]?[ \t]*(.*)\n?")
_CALLOUT_LOOKS = {
    **dict.fromkeys(["warning", "caution", "danger", "attention"], "warning"),
    **dict.fromkeys(["quote", "cite", "read-aloud"], "aloud"),
}
_TASK = re.compile(r"\[([ xX])\]\s")
_BOXES = {
    False: '<span class="task" role="img" aria-label="To do:"></span>',
    True: '<span class="task done" role="img" aria-label="Done:"></span>',
}


@dataclass(frozen=True)
class Pictured:
    key: str
    caption: str


type Gap = WikiLink | Pictured


def anchor(heading: str) -> str:
    """The id of a heading. Its prefix keeps it apart from the ids of the page around it."""
    return "-".join(["h", *re.findall(r"\w+", names.fold(heading).replace("_", " "))])


def extend(parser: MarkdownIt) -> None:
    parser.core.ruler.after("normalize", "wikilinks", _take_links)
    parser.core.ruler.before("inline", "blocks", _dress_blocks)
    parser.core.ruler.push("headings", _arrange_headings)
    parser.core.ruler.push("flatten", _flatten_links_in_links)
    parser.inline.ruler.before("link", "picture", _picture)
    parser.add_render_rule("table_open", _open_table)
    parser.add_render_rule("table_close", lambda *_: "</table></div>\n")


def _gap(env: Any, gap: Gap) -> str:
    env["steps"].spend(_STEPS_PER_GAP)
    env["gaps"].append(gap)
    return f"\0{len(env['gaps']) - 1}\0"


def _plain(env: Any, text: str) -> str:
    """For a place that can hold only words."""
    gaps = env["gaps"]
    return GAP.sub(lambda found: getattr(gaps[int(found[1])], "shown", ""), text)


def _take_links(state: StateCore) -> None:
    """Before anything else is parsed, so that exactly the links that are bound are drawn."""
    state.src = wikilinks.PATTERN.sub(lambda found: _gap(state.env, WikiLink.of(found)), state.src)


def _picture(state: StateInline, silent: bool) -> bool:
    found = PICTURE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        pictured = Pictured(found[2], _plain(state.env, found[1]))
        state.push("html_inline", "", 0).content = _gap(state.env, pictured)
    state.pos = found.end()
    return True


def _dress_blocks(state: StateCore) -> None:
    dressed: list[Token] = []
    for place, token in enumerate(state.tokens):
        dressed.append(token)
        match token.type:
            case "blockquote_open" if words := _first_words(state.tokens, place):
                dressed += _callout(token, words)
            case "list_item_open" if words := _first_words(state.tokens, place):
                if task := _TASK.match(words.content):
                    token.attrSet("class", "to-do")
                    words.content = words.content[task.end() :]
                    dressed.append(Token("html_inline", "", 0, content=_BOXES[task[1] != " "]))
            case "th_open" | "td_open" if token.attrs:
                # The content security policy allows no style attribute.
                token.attrs = {"class": str(token.attrs["style"]).replace(":", "-")}
            case "fence":
                token.info = ""
    state.tokens = dressed


def _first_words(tokens: Sequence[Token], place: int) -> Token | None:
    return tokens[place + 2] if tokens[place + 1].type == "paragraph_open" else None


def _callout(quotation: Token, words: Token) -> list[Token]:
    """Makes a callout of a quotation that begins like `[!note]`, and returns its title."""
    found = _CALLOUT.match(words.content)
    if not found:
        return []
    kind = found[1].lower()
    quotation.attrSet("class", f"callout {_CALLOUT_LOOKS.get(kind, 'note')}")
    words.content = words.content[found.end() :]
    title = found[2] or kind.replace("-", " ").capitalize()
    return [
        Token("paragraph_open", "p", 1, attrs={"class": "callout-title"}),
        Token("inline", "", 0, content=title, children=[]),
        Token("paragraph_close", "p", -1),
    ]


def _arrange_headings(state: StateCore) -> None:
    """The page has the one h1, so a text's headings begin at h2, and skip no level."""
    above: list[str] = []
    used: Counter[str] = Counter()
    for place, token in enumerate(state.tokens):
        if token.type == "heading_open":
            above = [*(tag for tag in above if tag < token.tag), token.tag]
            token.tag = state.tokens[place + 2].tag = f"h{min(len(above) + 1, 6)}"
            words = "".join(each.content for each in state.tokens[place + 1].children or ())
            name = anchor(_plain(state.env, words))
            used[name] += 1
            token.attrSet("id", name if used[name] == 1 else f"{name}--{used[name]}")


def _flatten_links_in_links(state: StateCore) -> None:
    for token in state.tokens:
        depth = 0
        for child in token.children or ():
            depth += {"link_open": 1, "link_close": -1}.get(child.type, 0)
            if depth and child.type != "html_inline":
                child.content = _plain(state.env, child.content)
                child.attrs = {k: _plain(state.env, str(v)) for k, v in child.attrs.items()}


def _open_table(*_: Any) -> str:
    return '<div class="scroll" role="group" aria-label="Table" tabindex="0"><table>\n'
