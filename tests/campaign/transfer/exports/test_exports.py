from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.core.accounts.models import Token
from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.jobs.tasks import sweep
from campaign.core.journal.services import undo
from campaign.core.players.player import FEED_LENGTH
from campaign.people.invites.models import Invite
from campaign.people.invites.services import accept, create_invite
from campaign.transfer.exports.exporting import export
from campaign.web.lists.forms import RowForm
from campaign.world.cast.lists import CHARACTERS
from campaign.world.story.services import end_act
from standing.reputation.review.models import Item
from standing.reputation.services import record_event
from tests.exports import content, members, packed, restored, upload
from tests.table import Api, Person, account, refused


def test_the_api_exports_a_campaign_and_restores_it_as_a_new_one(table):
    award = table.change(table.mara, table.ferrymen, points=650)
    exported = table.gm.api.get("export/", headers={"Accept": "application/zip"})
    assert "the-salt-road-" in exported["Content-Disposition"]

    made = upload(table.stranger.api, exported.getvalue())
    assert (made.status_code, made.json()["role"]) == (201, "gm")
    copy = table.stranger.api
    copy.campaign_id = made.json()["id"]
    assert copy.rows("standing/") == table.gm.api.rows("standing/")
    assert copy.post(f"journal/{award.key}/undo/").status_code == 201
    assert {row["score"] for row in copy.rows("standing/")} == {0}
    assert table.standing(table.mara, table.ferrymen) == "Neutral 650"


def test_the_pages_do_the_same_and_a_double_tap_restores_one(table):
    file = table.gm.web.post(table.url("export")).getvalue()
    for _ in range(2):
        sent = {"file": SimpleUploadedFile("it.tablekeep", file), "request_key": "once"}
        page = table.stranger.web.post("/campaigns/restore/", sent, follow=True)
    assert "Now invite the players back" in page.text
    assert Campaign.objects.count() == 2


def test_the_page_says_what_is_wrong_with_a_file(table):
    for sent, told in (
        ({}, "required"),
        ({"file": SimpleUploadedFile("cast.csv", b"Name\nOda")}, "not a campaign"),
    ):
        page = table.gm.web.post("/campaigns/restore/", sent)
        assert (page.status_code, told in page.text) == (400, True)


def test_a_limited_token_restores_nothing(table):
    file = export(table.campaign)
    for limits in ({"read_only": True}, {"campaign": table.campaign}):
        assert upload(table.gm.token(**limits), file).status_code == 403
    assert upload(Api("tk_wrong"), file).status_code == 401
    assert refused(table.gm.api.post("/campaigns/restore/")) == "file"


def test_the_file_has_the_secrets_and_no_credentials(table):
    table.edit("individuals", table.pike, gm_notes="She is the heir.")
    table.gm.user.set_password("salt and lanterns")
    table.gm.user.save()
    table.gm.api.post("invites/", headers={"Idempotency-Key": "a request key"})
    text = b"".join(members(export(table.campaign)).values()).decode()
    assert "She is the heir." in text
    kept_back = Invite.objects.get().code, Token.objects.get().digest, table.gm.user.password
    for secret in (*kept_back, "a request key", table.player.user.username):
        assert secret not in text


def test_any_text_comes_back_as_it_was(table):
    notes = 'Tab\there, \\N, \\., a "quote",\r\n a line\u2028, 100% and 🜂'
    table.edit("individuals", table.pike, gm_notes=notes)
    copy = restored(export(table.campaign))
    assert copy.gm.api.get(f"individuals/{table.pike}/").json()["gm_notes"] == notes


def test_the_seats_are_empty_until_the_players_are_invited_back(table):
    table.track(table.mara, table.ferrymen, "score")
    copy = restored(export(table.campaign))
    assert Person(table.player.user, copy.campaign).api.get("me/").status_code == 404
    assert "Mara" in copy.gm.web.get(copy.url("members")).text

    create_invite(copy.gm.actor, character=table.mara)
    pia = account("pia")
    back = Person(pia, copy.campaign, accept(pia, Invite.objects.get().code))
    assert back.knows()["characters"] == table.player.knows()["characters"]


def test_a_review_that_was_being_prepared_is_finished_in_the_copy(table):
    saved = {"character": table.mara, "target": table.ferrymen, "save_for_act_end": True}
    record_event(table.gm.actor, effect="helped", **saved)
    review = end_act(table.gm.actor).result["review"]
    copy = restored(export(table.campaign))
    sweep()
    assert copy.gm.api.get(f"reviews/{review}/").json()["status"] == "draft"
    assert Item.objects.filter(campaign=copy.campaign).count() == 1


def test_a_table_or_field_that_is_newer_than_the_file_takes_its_default(table):
    edit = table.edit("individuals", table.pike, gm_notes="Later.")
    older = content(export(table.campaign))
    del older["standing.pin"]
    snapshots = [
        touch[side] or {} for touch in older["campaign.touch"] for side in ("before", "after")
    ]
    for row in older["campaign.castmember"] + snapshots:
        for field in ("member_acts", "member_terms", "culture", "searchable"):
            row.pop(field, None)
    copy = restored(packed(older))
    rows = content(export(copy.campaign))["campaign.castmember"]
    assert rows == content(export(table.campaign))["campaign.castmember"]
    undo(copy.gm.actor, entry=edit.key)
    assert copy.gm.api.get(f"individuals/{table.pike}/").json()["gm_notes"] == ""


def test_a_player_downloads_all_that_they_were_told_and_nothing_else(table):
    table.edit("affiliations", table.ferrymen, name="<b>Ferrymen</b>", gm_notes="Smugglers.")
    table.track(table.mara, table.ferrymen, "score")
    table.track(table.dov, table.barges, "score")
    for _ in range(FEED_LENGTH + 1):
        table.change(table.mara, table.ferrymen, points=7)

    page = table.player.web.get(table.url("what-i-know"))
    assert page["Content-Disposition"] == 'attachment; filename="the-salt-road-pia.html"'
    assert page.text.count("<time") > FEED_LENGTH
    assert "&lt;b&gt;Ferrymen" in page.text
    for unseen in ("<b>", "Smugglers", "Night Barges", "<script", "<link"):
        assert unseen not in page.text
    assert table.player.api.get("me/download/").text.count("<time") == page.text.count("<time")
    assert table.gm.api.get("me/download/").status_code == 200


def test_a_restore_leaves_one_entry_of_its_own(table):
    journal = restored(export(table.campaign)).gm.api.rows("journal/")
    assert journal[0]["summary"] == "Restored the campaign from an export"
    assert [row["id"] for row in journal[1:]] == [r["id"] for r in table.gm.api.rows("journal/")]


def test_a_player_who_is_invited_back_has_their_old_seat_and_only_that_character(table):
    table.edit("characters", table.dov, player=table.player.seat.key)
    edit = table.edit("characters", table.mara, name="Mara Vane")
    copy = restored(export(table.campaign))
    create_invite(copy.gm.actor, character=table.mara)
    seat = accept(pia := account("pia"), Invite.objects.get().code)
    assert (seat.key, seat.name) == (table.player.seat.key, "Pia")
    undo(copy.gm.actor, entry=edit.key)
    known = Person(pia, copy.campaign, seat).api.get("me/").json()["characters"]
    assert [each["name"] for each in known] == ["Mara"]


def test_a_characters_form_keeps_the_player_who_has_yet_to_come_back(table):
    copy = restored(export(table.campaign))
    form = RowForm(
        None,
        campaign=copy.campaign,
        listing=CHARACTERS,
        row=Character.objects.get(id=copy.campaign.id_of(table.mara)),
    )
    assert f'value="{table.player.seat.key}" selected>Pia' in str(form["player"])
    assert "Raf" not in str(form["player"])
