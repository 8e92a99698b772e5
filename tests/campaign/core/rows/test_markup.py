import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.core.rows.markdown import Destination, check, prose
from campaign.core.rows.parsing import RecentlyParsed
from campaign.core.subjects.models import PAGE_LENGTH

KEY = "abcdefghjkmn"
ODA = '<a class="wikilink" data-card="k" href="/oda">Oda</a>'


def drawn(text):
    html = prose(text, lambda link: Destination(f"/{link.typed}", "k"), lambda key: f"/p/{key}")
    return html.removeprefix('<div class="prose">').removesuffix("</div>").replace("\n", "")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**[[Oda]]**'s", f"<strong>{ODA}</strong>"),
        ("[[Oda#Early life|<her>]]", 'href="/oda#h-early-life">&lt;her&gt;</a>'),
        ("[[#Early life]]", '<a href="#h-early-life">Early life</a>'),
        ("a|b\n-|-:\n[[Oda|x]]|[[Oda\\|y]]", '>x</a></td><td class="text-align-right"><a'),
        ('[see [[Oda]]](/x "[[Oda]]")', '<a href="/x" title="Oda">see Oda</a>'),
        ("# [[Oda]]'s *life*", '<h2 id="h-oda-s-life">'),
        ("### A\n###### A\n# B", '<h2 id="h-a">A</h2><h3 id="h-a--2">A</h3><h2 id="h-b">B</h2>'),
        ("> [!warning] **Ice**\n> Thin.", '"callout warning"><p class="callout-title"><strong>Ice'),
        ("> [!read-aloud]\n> Hush.", "Read aloud</p><p>Hush.</p>"),
        ("- [x] Rope", '<span class="task done" role="img" aria-label="Done:"></span>Rope'),
        (f'![A "map"](picture:{KEY})', f'<img src="/p/{KEY}" alt="A &quot;map&quot;"'),
        ("![a](https://example.com/a.png)", '!<a href="https://example.com/a.png">a</a>'),
    ],
)
def test_how_each_thing_is_drawn(text, html):
    assert html in drawn(text)


@pytest.mark.parametrize("after", ["", "\n" + ">" * 100 + "a\n" * 9_000], ids=["drawn", "costly"])
def test_a_link_that_leads_nowhere_for_its_reader_is_only_its_label(after):
    assert prose(f"[[Prince Aldric|a hooded man]]{after}") == prose(f"a hooded man{after}")


MARKS = ["[[", "]]", "[", "]", "(", ")", '"', "<", ">", "|", "`", "```", "\n", "\0", "0", "#", " "]
MARKS += ["[[a]]", "![", f"](picture:{KEY})", ": ", "- ", "[!x]", "&#0;", "http://", "\\"]


@given(st.lists(st.sampled_from(MARKS)))
def test_no_text_puts_a_tag_inside_a_tag_or_a_link_inside_a_link(marks):
    html = drawn("".join(marks))
    assert not re.search("<[^>]*<|\0|<a (?:(?!</a>).)*<a ", html)


@pytest.mark.parametrize(
    "unit",
    [
        "The tide turns at dusk, and the barges wait. ",
        "## The Weighhouse\n\nIt's **old** - older than [[Saltmarrow]], some say: who knows.\n\n",
        "- [ ] Ask [[Oda]] about the salt that went missing\n",
    ],
)
def test_ordinary_writing_fills_a_whole_text(unit):
    text = unit * (PAGE_LENGTH // len(unit))
    check(text)
    assert drawn(text).count(unit.split()[-1]) == PAGE_LENGTH // len(unit)


def test_parsed_texts_are_kept_until_the_room_runs_out():
    parse = RecentlyParsed(5_000)
    first, second = parse("a" * 1_000), parse("b" * 1_000)
    assert parse("a" * 1_000) is first
    parse("c" * 1_000)
    assert parse("a" * 1_000) is first
    assert parse("b" * 1_000) is not second
