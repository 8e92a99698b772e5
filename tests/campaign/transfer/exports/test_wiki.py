"""Pictures and the wiki come back as they were, and a file that is wrong about them is refused."""

import hashlib
from copy import deepcopy

import pytest

from campaign.core.journal.services import undo
from campaign.core.rows.keys import new_key
from campaign.core.subjects.models import DEEPEST, DESCRIPTION, PROFILE
from campaign.people.invites.models import Invite
from campaign.people.invites.services import accept, create_invite
from campaign.transfer.exports.exporting import export
from campaign.world.links.models import WikiTarget
from campaign.world.pictures.services import erase_picture
from tests.campaign.world.knowledge.wiki import names, show, texts
from tests.campaign.world.pictures.files import PDF, add, encoded, sees
from tests.exports import content, packed, pictures_in, restored
from tests.table import Person, account


def invited_back(copy, character):
    create_invite(copy.gm.actor, character=character)
    code = Invite.objects.filter(campaign=copy.campaign).latest("serial").code
    return Person(user := account("back"), copy.campaign, accept(user, code))


def all_that_is_read(person, played):
    keys = (played.prince, played.inn, played.pike, played.oda)
    pictures = (played.face, played.sketch, *played.gallery)
    paths = [
        "me/known/",
        *(f"me/known/{key}/" for key in keys),
        *(f"search/?q={word}" for word in ("aldric", "stranger", "poisoned", "fled")),
        *(f"pictures/{key}/file/?size={size}" for key in pictures for size in ("full", "thumb")),
    ]
    answers = [person.api.client.get(person.api.url(path)) for path in paths]
    return [(r.status_code, r.content.replace(person.campaign.id.encode(), b"")) for r in answers]


def test_each_character_knows_the_same_in_the_copy(played, db):
    copy = restored(played.file)
    assert names(copy, played.mara) == ["The Eel", "The Stranger"]
    assert names(copy, played.dov) == ["Pike", "Prince Aldric", "The Eel"]
    for character, player in ((played.mara, played.player), (played.dov, played.other_player)):
        back = invited_back(copy, character)
        assert texts(copy, character) == texts(played, character)
        assert all_that_is_read(back, played) == all_that_is_read(player, played)
        assert sees(copy, back, played.face) == (character == played.mara)
    assert all_that_is_read(copy.gm, played) == all_that_is_read(played.gm, played)
    assert pictures_in(export(copy.campaign)) == played.pictures
    assert len(played.pictures) == 4 * 3 + 1


def test_the_journals_pictures_are_exported_and_an_erased_one_is_not(played, db):
    copy = restored(played.file)
    erase_picture(copy.gm.actor, key=played.face)
    add(copy, played.oda, "gold")
    undo(copy.gm.actor, entry=copy.gm.api.rows("journal/")[0]["id"])
    file = export(copy.campaign)
    again = restored(file)
    assert again.gm.api.get(f"pictures/{played.face}/file/").status_code == 404
    assert len(pictures_in(file).keys() - played.pictures.keys()) == 3
    assert len(played.pictures.keys() - pictures_in(file).keys()) == 3


def test_a_reveal_of_what_has_been_undone_is_restored(played, db):
    copy = restored(played.file)
    secret = copy.add("secrets", subject=played.pike, text="She knows [[Oda]].")
    for entry in (show(copy, secret, played.mara).key, copy.gm.api.rows("journal/")[1]["id"]):
        undo(copy.gm.actor, entry=entry)
    assert names(restored(export(copy.campaign)), played.mara) == ["The Eel", "The Stranger"]


def test_pages_nested_deeper_than_a_save_allows_are_restored(played, db):
    tables, above = content(played.file), played.inn
    for depth in range(DEEPEST + 2):
        page = {"id": new_key(), "serial": 1, "parent": above}
        tables["campaign.page"].append(page | dict.fromkeys(["name", "folded"], f"level {depth}"))
        above = page["id"]
    copy = restored(packed(tables, played.pictures))
    assert copy.gm.web.get(copy.url("pages-show", above)).status_code == 200


def as_picture(full, ending="png", **sizes):
    name, small = f"pictures/{hashlib.sha256(full).hexdigest()}", encoded(saved_as="WEBP")
    sizes = {} if ending == "pdf" and not sizes else {"page": small, "thumb": small, **sizes}
    return {f"{name}.{ending}": full} | {f"{name}.{k}.webp": v for k, v in sizes.items() if v}


UNFIT = {
    "a page of HTML": (as_picture(b"<script>alert(1)</script>"), "not the PNG"),
    "another kind": (as_picture(encoded(), "jpg"), "not the JPEG"),
    "half a PNG": (as_picture(encoded()[:-20]), "not the PNG"),
    "half a JPEG": (as_picture(encoded(saved_as="JPEG")[:-5], "jpg"), "cut short"),
    "half a WebP": (as_picture(encoded(saved_as="WEBP")[:-20], "webp"), "not the WEBP"),
    "half a PDF": (as_picture(PDF[:-9], "pdf"), "not a whole PDF"),
    "a PDF with a thumbnail": (as_picture(PDF + b"\n", "pdf", page=None), "one file for each"),
    "no thumbnail": (as_picture(encoded(), thumb=None), "one file for each"),
    "a false thumbnail": (as_picture(encoded(), thumb=b"<svg/>"), "not the WEBP"),
    "a heavy thumbnail": (as_picture(encoded(), thumb=bytes(2 * 10**6)), "larger than any"),
    "a wide thumbnail": (
        as_picture(encoded(), thumb=encoded(size=(999, 1), saved_as="WEBP")),
        "too many pixels",
    ),
    "a long picture": (as_picture(encoded(1, (70_000, 1), mode="1")), "too many pixels"),
}


@pytest.mark.parametrize(("pictures", "told"), UNFIT.values(), ids=UNFIT)
def test_a_picture_that_is_not_what_it_claims_is_refused(played, refusal, pictures, told):
    assert told in refusal(packed(content(played.file), played.pictures | pictures))


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_picture_under_anothers_hash_or_of_too_many_pixels_is_refused(played, refusal):
    tables, name = content(played.file), next(n for n in played.pictures if n.endswith(".png"))
    assert "match its name" in refusal(packed(tables, played.pictures | {name: encoded("gold")}))
    huge = as_picture(encoded(1, (10_001, 10_000), mode="1"))
    assert "too many pixels" in refusal(packed(tables, huge))


def test_a_picture_cannot_name_a_file_of_another_campaign(played, db):
    copy = restored(packed(content(played.file)))
    assert copy.gm.api.get(f"pictures/{played.face}/file/").status_code == 404
    assert copy.gm.web.get(copy.url("table")).status_code == 200


@pytest.mark.parametrize("in_journal", [False, True], ids=["row", "snapshot"])
@pytest.mark.parametrize(
    ("label", "values", "told"),
    [
        ("wikitarget", {"source_model": "campaign.user"}, "holds no text"),
        ("wikitarget", {"source_model": "campaign.seat"}, "holds no text"),
        ("wikitarget", {"source_model": "campaign.deed.x"}, "holds no text"),
        ("wikitarget", {"source_model": "campaign.pagetemplate"}, "that the file lacks"),
        ("wikitarget", {"source": "../"}, "not a key"),
        ("wikitarget", {"source": "z" * 12}, "that the file lacks"),
        ("wikitarget", {"subject": None}, "whose page"),
        ("reveal", {"thing": "A B"}, "not a key"),
        ("reveal", {"thing": "z" * 12}, "nothing that can be known"),
        ("reveal", {"thing": "mara"}, "nothing that can be known"),
        ("text", {"subject": "mara"}, "that its page looks for"),
        ("text", {"kind": "description"}, "that its page looks for"),
        ("profile", {"subject": "mara"}, "that its page looks for"),
        ("picture", {"blob": "../x"}, "not a hash"),
        ("picture", {"width": 0}, "no width"),
        ("picture", {"subject": None}, "neither on a page"),
    ],
    ids=str,
)
def test_what_no_foreign_key_guards_is_checked(played, refusal, label, values, told, in_journal):
    tables, label = content(played.file), f"campaign.{label}"
    snapshots = (t["after"] for t in tables["campaign.touch"] if t["model"] == label)
    row = next(snapshots) if in_journal else tables[label][0]
    row |= {name: played.mara if value == "mara" else value for name, value in values.items()}
    assert told in refusal(packed(tables, played.pictures))


def test_no_row_can_take_the_key_of_a_blank_description_or_profile(played, refusal):
    sound = content(played.file)
    secret = next(text for text in sound["campaign.text"] if text["kind"] == "secret")
    for label, row in (
        ("campaign.text", secret | {"id": DESCRIPTION.id_for(played.oda)}),
        ("campaign.page", {"id": PROFILE.id_for(played.oda), "name": "Forged", "serial": 1}),
    ):
        tables = deepcopy(sound)
        tables[label].append(row)
        assert "keeps for its own text" in refusal(packed(tables, played.pictures))


def test_a_picture_must_agree_with_its_file_and_be_the_only_main_one(played, refusal):
    for values, told in (({"pdf": True}, "not that of its file"), ({"id": new_key()}, "another")):
        tables = content(played.file)
        tables["campaign.picture"][1] = tables["campaign.picture"][0] | {"id": played.sketch}
        tables["campaign.picture"][1] |= values
        assert told in refusal(packed(tables, played.pictures))


def test_a_link_in_a_row_that_has_gone_is_dropped(played, db):
    tables = content(played.file)
    tables["campaign.text"] = [t for t in tables["campaign.text"] if t["id"] != played.secret]
    links = WikiTarget.objects.filter(campaign=restored(packed(tables)).campaign)
    assert links.count() == len(tables["campaign.wikitarget"]) - 1
    assert not links.filter(source=played.secret).exists()
