import pytest
from django.db import connection
from django.template import RequestContext, Template
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from campaign.core.subjects.models import Subject, Text
from tests.campaign.world.knowledge.wiki import names, show, texts


@pytest.fixture
def aldric(table):
    return table.add("individuals", "Prince Aldric", known_as="The Stranger", description="Tall.")


def said(table, *things):
    request = RequestFactory().get("/")
    request.campaign = table.campaign
    page = Template("{% for each in things %}{% known_by each button=False %}{% endfor %}")
    drawn = page.render(RequestContext(request, {"things": things}))
    return [line.strip() for line in strip_tags(drawn).strip().splitlines()]


def row(table, model, key):
    return model.objects.get(id=table.campaign.id_of(key))


def test_it_says_who_knows_a_subject_and_by_which_name(table, aldric):
    subject = row(table, Subject, aldric)
    assert said(table, subject) == ["known by nobody"]
    show(table, table.add("secrets", subject=aldric, text="He lied."), table.mara)
    show(table, aldric, table.dov, true_name=True)
    assert said(table, subject) == ["known by Dov; heard of by Mara as “The Stranger”"]
    show(table, aldric, table.mara, true_name=True)
    assert said(table, subject) == ["known by the whole party"]


def test_more_things_on_a_page_cost_no_more_queries(table, aldric):
    keys = [table.add("secrets", subject=aldric, text=text) for text in "abc"]
    show(table, keys[1], table.dov)
    secrets = [row(table, Text, key) for key in keys]
    with CaptureQueriesContext(connection) as one:
        said(table, secrets[0])
    with CaptureQueriesContext(connection) as three:
        assert said(table, *secrets) == ["known by nobody", "known by Dov", "known by nobody"]
    assert len(three) == len(one)


def test_the_form_reveals_shows_the_date_and_takes_back(table, aldric):
    url = table.url("reveal", aldric)
    assert "Tell them the true name, Prince Aldric" in table.gm.web.get(url).text
    table.gm.web.post(url, {"characters": "party"})
    assert texts(table, table.mara) == texts(table, table.dov) == ["Tall."]
    sheet = table.gm.web.get(url, headers={"X-Sheet": "1"}).text
    assert f"since {table.player.knows()['date']['label']}, as “The Stranger”" in sheet
    table.gm.web.post(url, {"characters": table.dov, "take_back": "on"})
    assert (names(table, table.mara), names(table, table.dov)) == (["The Stranger"], [])
