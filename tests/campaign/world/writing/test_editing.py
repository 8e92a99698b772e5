import html
import re

import pytest
from django.template import RequestContext, Template

from campaign.core.campaigns.models import Role
from campaign.core.journal.models import Entry
from campaign.core.subjects.models import PAGE_LENGTH, Text
from campaign.transfer.exports.exporting import export
from campaign.world.writing.models import Draft
from tests.campaign.world.knowledge.wiki import show, take_back
from tests.exports import restored
from tests.table import refused

STORY = "One.\n\nTwo.\n\nThree."


class Editor:
    """One GM's open editor."""

    def __init__(self, table, key, who=None, query=""):
        self.web = (who or table.gm).web
        self.url = table.url("text-edit", key) + query
        self.draft_url = table.url("text-draft", key) + query
        self.read(self.web.get(self.url))

    def read(self, page):
        hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text)
        self.fields = {name: html.unescape(value) for name, value in hidden}
        self.text = html.unescape(re.search(r"<textarea.*?>\n(.*?)</textarea", page.text, re.S)[1])

    def type(self, text, **more):
        answer = self.web.post(self.draft_url, {**self.fields, "text": text, **more})
        assert answer.status_code == 204

    def save(self, text, **more):
        page = self.web.post(self.url, {**self.fields, "text": text, **more})
        if page.status_code != 302:
            self.read(page)
        return page


@pytest.fixture
def page(table):
    return table.add("pages", "The well", description=STORY)


def saved(table, page, field="description"):
    return table.gm.api.get(f"pages/{page}/").json()[field]


def drawn(table, source, **context):
    request = table.gm.web.get(table.url("pages")).wsgi_request
    return Template(source).render(RequestContext(request, context))


def test_each_kind_of_text_is_saved_once_and_can_be_undone(table, page):
    secret = table.add("secrets", subject=page, text="Dry.")
    Editor(table, secret).save("Poisoned.")
    assert table.gm.api.get(f"secrets/{secret}/").json()["text"] == "Poisoned."
    assert Editor(table, secret).save("").status_code == 400
    notes = Editor(table, page, query="?field=gm_notes")
    notes.save("Deep.\r\nCold.")
    notes.save("Deep.\r\nCold.")
    assert (saved(table, page), saved(table, page, "gm_notes")) == (STORY, "Deep.\nCold.")
    first, last = Entry.objects.filter(kind="text.write").order_by("serial")
    assert first.summary == "Saved a secret about The well"
    assert last.summary == "Saved the GM notes of The well"
    take_back(table, last)
    assert saved(table, page, "gm_notes") == ""


def test_two_gms_who_change_different_lines_both_keep_their_changes(table, page):
    ann, ben = Editor(table, page), Editor(table, page, table.sit("Ben", role=Role.GM))
    ann.save("First.\n\nTwo.\n\nThree.\n\nAnn's end.")
    assert ben.save("One.\n\nSecond.\n\nThree.").status_code == 302
    assert saved(table, page) == "First.\n\nSecond.\n\nThree.\n\nAnn's end."


def test_two_who_change_one_line_choose_and_the_other_version_stays_in_the_history(table, page):
    ann, ben = Editor(table, page), Editor(table, page, table.sit("Ben", role=Role.GM))
    ann.save("Ann's.")
    clash = ben.save("Ben's.")
    assert (clash.status_code, ben.text, saved(table, page)) == (409, "Ben's.", "Ann's.")
    ben.save("Ben's.", **{"keep:text": re.search(r'"keep:text" value="(\w+)"', clash.text)[1]})
    assert saved(table, page) == "Ben's."
    versions = table.gm.api.rows(f"texts/{page}/versions/")
    assert [each["length"] for each in versions] == [6, 6, len(STORY)]


def test_a_draft_is_its_writers_alone_and_merges_with_what_was_saved_since(table, page):
    entries = Entry.objects.count()
    Editor(table, page).type("One.\n\nTwo.\n\nThree, unsaved.")
    assert Entry.objects.count() == entries
    assert not Draft.objects.filter(campaign=restored(export(table.campaign)).campaign).exists()
    ben = Editor(table, page, table.sit("Ben", role=Role.GM))
    assert ben.text == STORY
    ben.save("Ben's.\n\nTwo.\n\nThree.")
    again = Editor(table, page)
    again.save(f"{again.text}!")
    assert saved(table, page) == "Ben's.\n\nTwo.\n\nThree, unsaved.!"
    assert Draft.objects.filter(closed=False).count() == 0


def test_a_draft_that_arrives_after_saving_or_discarding_does_not_come_back(table, page):
    editor = Editor(table, page)
    editor.save("Whole.")
    editor.type("Who")
    editor = Editor(table, page)
    assert editor.text == "Whole."
    editor.type("Mistake", discard="on")
    editor.type("Mistak")
    assert Editor(table, page).text == "Whole."


def test_saving_in_one_window_leaves_the_draft_from_another(table, page):
    one, other = Editor(table, page), Editor(table, page)
    other.type("Still writing")
    one.save("Quick fix.")
    assert Editor(table, page).text == "Still writing"


def test_a_text_holds_its_limit_and_a_longer_one_is_refused_and_kept(table, page):
    editor, longest = Editor(table, page), ("word\r\n" * PAGE_LENGTH)[: PAGE_LENGTH * 6 // 5]
    assert "at most 200,000 characters" in editor.save(f"{longest}more").text
    assert editor.text.endswith("more")
    assert editor.save(longest).status_code == 302
    assert refused(table.gm.api.post("texts/", subject=page, text="a" * 200_001)) == "text"


def test_the_preview_shows_what_would_be_saved_and_saves_nothing(table, page):
    show(table, page)
    editor = Editor(table, page)
    typed = {**editor.fields, "text": "See [[Oda]]. %%She lies.%%"}
    shown = table.gm.web.post(editor.url, typed, headers={"X-Preview": "1"}).text
    assert f'data-card="{table.oda}"' in shown
    assert "Moved 1 passage into the GM notes" in shown
    assert "Mara" in shown.partition("who-learns")[2]
    assert "%%" not in shown
    assert saved(table, page) == STORY
    other = table.gm.web.post(table.url("text-preview"), {"text": "**[[Oda]]**"}).text
    assert '<strong><a class="wikilink"' in other


def test_versions_show_their_differences_and_one_can_be_restored(table, page):
    table.edit("pages", page, description="One.\n\nTwo more.\n\nThree.")
    table.edit("pages", page, description="")
    blank, second, first = (each["entry"] for each in table.gm.api.rows(f"texts/{page}/versions/"))
    version = table.gm.api.get(f"texts/{page}/versions/{second}/").json()
    assert [each["change"] for each in version["differences"]].count("added") == 1
    history = table.url("text-history", page)
    assert "<ins>Two more</ins>" in table.gm.web.get(history, {"entry": second}).text
    table.gm.web.post(f"{history}?entry={first}")
    assert saved(table, page) == STORY
    assert table.gm.api.post("texts/restore/", subject=page, entry=blank).status_code == 201
    assert saved(table, page) == ""
    wrong = table.gm.api.post("texts/restore/", subject=page, field="gm_notes", entry=first)
    assert refused(wrong) == "entry"


def offered(table, typed, **more):
    answer = table.gm.web.get(table.url("link-names"), {"q": typed, **more})
    return re.findall(r'data-link="([^"]*)"><span>', answer.text), "Create the page" in answer.text


def test_completion_writes_the_known_name_or_the_path_and_offers_to_create(table):
    table.add("individuals", "Prince Aldric", known_as="The Stranger")
    assert offered(table, "aldr") == (["Prince Aldric"], True)
    assert offered(table, "aldr", known="on") == (["The Stranger"], True)
    assert offered(table, "the stranger", known="on") == (["The Stranger"], False)
    table.add("locations", "Oda")
    assert offered(table, "oda") == (["People/Oda", "Places/Oda"], False)
    table.add("individuals", "Queen Bess", known_as="The Stranger")
    assert offered(table, "bess", known="on")[0] == ["People/Queen Bess|The Stranger"]
    assert offered(table, "a#b") == ([], False)


def test_completion_does_not_write_a_new_name_that_players_were_not_told(table):
    show(table, table.pike)
    table.edit("individuals", table.pike, name="Lord Vane")
    assert offered(table, "vane", known="on")[0] == ["Lord Vane|Pike"]
    assert offered(table, "vane")[0] == ["Lord Vane"]


def test_a_gms_links_follow_a_rename_and_one_to_nothing_leads_to_creating_it(table):
    page = table.add("pages", "Log", gm_notes="[[Oda#Early life]] and [[Places/Harrow]]")
    table.edit("individuals", table.oda, name="Odalys")
    shown = table.gm.web.get(table.url("pages-show", page)).text
    assert f'href="{table.url("individuals-show", table.oda)}#h-early-life">Oda</a>' in shown
    missing = html.unescape(re.search(r'"wikilink missing" href="([^"]*)"', shown)[1])
    assert table.gm.web.get(missing).url == f"{table.url('locations-add')}?name=Harrow"


def test_more_texts_on_a_page_take_no_more_queries(table, page, count_queries):
    def queries():
        secrets = list(Text.objects.filter(kind="secret"))
        source = "{% for secret in secrets %}{% editable secret %}{% endfor %}"
        return count_queries(lambda: drawn(table, source, secrets=secrets))

    table.add("secrets", subject=page, text="[[Oda]]")
    queries()
    few = queries()
    for _ in range(3):
        table.add("secrets", subject=page, text="[[Pike]]")
    assert queries() == few


def test_a_new_secret_has_a_draft_of_its_own_and_needs_some_text(table, page):
    new = "?field=new_secret"
    Editor(table, page, query=new).type("Half a")
    assert Editor(table, page).text == STORY
    editor = Editor(table, page, query=new)
    assert editor.text == "Half a"
    assert editor.save(" ").status_code == 400
    table.edit("pages", page, description="Changed meanwhile.")
    assert editor.save("Half a truth.").status_code == 302
    (secret,) = table.gm.api.rows("secrets/")
    assert (secret["subject"], secret["text"]) == (page, "Half a truth.")
    assert Editor(table, page, query=new).text == ""
    for url in (table.url("text-history", page), table.url("text-edit", secret["id"])):
        assert table.gm.web.get(url + new).status_code == 404
