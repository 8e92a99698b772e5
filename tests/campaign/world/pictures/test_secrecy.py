import pytest
from django.http import HttpResponse
from django.template import RequestContext, Template
from django.test import Client, RequestFactory

from campaign.core.subjects.models import Subject
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.pictures.faces import fill_in_faces
from campaign.world.pictures.models import Blob
from campaign.world.pictures.monograms import monogram
from campaign.world.pictures.services import edit_picture
from tests.campaign.world.knowledge.wiki import digest, show, take_back
from tests.campaign.world.pictures.files import PDF, add, named, post, sees


def drawn(table, source, **values):
    request = RequestFactory().get("/")
    request.campaign = table.campaign

    def view(request):
        return HttpResponse(Template(source).render(RequestContext(request, values)))

    return fill_in_faces(view)(request).text


def test_the_main_picture_comes_with_its_subject_and_others_one_by_one(table):
    main, other = add(table, table.oda), add(table, table.oda, "red")
    assert not sees(table, table.player, main)
    show(table, table.oda)
    assert sees(table, table.player, main)
    assert not sees(table, table.player, other)
    entry = show(table, other)
    assert sees(table, table.player, other)
    assert not sees(table, table.other_player, other)
    take_back(table, entry)
    assert not sees(table, table.player, other)


def test_a_pasted_picture_is_known_just_when_its_text_is(table):
    form = {"file": named(), "subject": table.oda}
    pasted = table.gm.web.post(table.url("paste-picture"), form).json()
    assert pasted["markdown"] == f"![](picture:{pasted['id']})"
    secret = table.add("secrets", subject=table.pike, text=f"Look: {pasted['markdown']}")
    show(table, table.oda)
    assert not sees(table, table.player, pasted["id"])
    assert not Fact.objects.filter(kind="picture").exists()
    show(table, secret)
    assert sees(table, table.player, pasted["id"])
    assert not sees(table, table.other_player, pasted["id"])
    table.edit("secrets", secret, text="Nothing to see.")
    assert not sees(table, table.player, pasted["id"])


def test_hidden_and_absent_are_the_same_even_to_a_browser_that_kept_it(table):
    key = add(table, table.oda)
    entry = show(table, table.oda)
    url = table.url("known-picture", key)
    first = table.player.web.get(url)
    kept = {"If-None-Match": first["ETag"]}
    again = table.player.web.get(url, headers=kept)
    assert again.status_code == 304
    assert first["Cache-Control"] == again["Cache-Control"] == "private, no-cache"
    take_back(table, entry)
    assert table.player.web.get(url, headers=kept).status_code == 404
    hidden, absent = (table.player.api.get(f"pictures/{k}/file/", kept) for k in (key, "a" * 12))
    assert (hidden.content, dict(hidden.headers)) == (absent.content, dict(absent.headers))


def test_a_removed_picture_is_the_gms_alone(table):
    key = add(table, table.oda, pasted=True)
    table.edit("individuals", table.oda, description=f"![](picture:{key})")
    show(table, table.oda)
    assert sees(table, table.player, key)
    edit_picture(table.gm.actor, key=key, archived=True)
    assert not sees(table, table.player, key)
    assert sees(table, table.gm, key)


def test_the_apis_url_takes_a_token_or_a_cookie_and_nothing_else(table):
    url = post(table.gm, subject=table.oda).json()["url"]
    assert table.gm.api.client.get(url)["Content-Type"] == "image/png"
    assert table.gm.web.get(f"{url}?size=thumb")["Content-Type"] == "image/webp"
    assert Client().get(url).status_code == 401
    for person in (table.player, table.stranger, table.other_gm):
        assert person.web.get(url).status_code == person.api.client.get(url).status_code == 404


def test_nothing_tells_a_player_the_file_name_or_that_two_subjects_share_a_file(table):
    keys = [add(table, table.oda), add(table, table.pike)]
    show(table, table.oda)
    show(table, table.pike)
    answers = [table.player.web.get(table.url("known-picture", key)) for key in keys]
    assert answers[0]["ETag"] != answers[1]["ETag"]
    told = str([*(dict(each.headers) for each in answers), *Fact.objects.values()])
    assert Blob.objects.get().hash[:8] not in told
    assert "true-face" not in told


def test_a_hidden_picture_becoming_the_main_one_changes_nothing_for_a_player(table):
    show(table, add(table, table.oda))
    before = digest(table.player)
    add(table, table.oda, "red", main=True)
    assert digest(table.player) == before


def test_a_pdf_is_a_download_that_can_run_nothing(table):
    row = post(table.gm, PDF, subject=table.oda).json()
    assert (row["pdf"], row["main"]) == (True, False)
    show(table, table.oda)
    assert not sees(table, table.player, row["id"])
    show(table, row["id"])
    answer = table.player.web.get(table.url("known-picture", row["id"]), {"size": "page"})
    assert answer.content == PDF
    assert answer["Content-Disposition"] == 'attachment; filename="handout.pdf"'
    assert "sandbox" in answer["Content-Security-Policy"]
    assert answer["X-Content-Type-Options"] == "nosniff"


def test_all_the_faces_on_a_page_take_one_query(table, count_queries):
    keys = add(table, table.oda), add(table, table.pike)
    rows = list(Subject.objects.all())
    source = "{% for row in rows %}{% face row %}{% endfor %}"
    assert count_queries(lambda: drawn(table, source, rows=rows)) == 1
    page = drawn(table, source, rows=rows)
    assert (page.count("<span"), page.count("<img")) == (len(rows), 2)
    assert all(table.url("picture-file", key) in page for key in keys)


def test_a_players_face_has_only_the_name_and_picture_that_they_know(table):
    table.edit("individuals", table.oda, known_as="The Grey Stranger")
    show(table, table.add("secrets", subject=table.oda, text="She limps."))
    known = KnownSubject.objects.get()
    before = drawn(table, "{% known_face known %}", known=known)
    assert 'data-letters="GS"' in before
    key = add(table, table.oda)
    show(table, table.oda, table.dov)
    assert drawn(table, "{% known_face known %}", known=known) == before
    show(table, table.oda)
    assert table.url("known-picture", key) in drawn(table, "{% known_face known %}", known=known)


@pytest.mark.parametrize(
    ("name", "letters"),
    [("Ilsabet de Crane", "IC"), ("The Eels", "E"), ("The", "T"), ("“Øde”", "Ø"), ("?!", "?")],
)
def test_a_monogram_has_the_first_and_last_initials(name, letters):
    assert monogram(name)[0] == letters
