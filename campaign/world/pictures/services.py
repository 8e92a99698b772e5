from collections.abc import Sequence
from typing import Annotated, TypedDict

from django.db.models import Count

from campaign.core.journal.actions import AFTER_ACTION, BEFORE_COMMIT, action
from campaign.core.journal.arguments import Ask, Key, Omittable, OneLine, Version
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid, NotFound
from campaign.core.subjects.models import Subject
from campaign.world.pictures.models import PDF, Blob, Picture
from rules.steps import listed


class StoredFile(TypedDict):
    blob: str
    name: str


class Added(TypedDict):
    ids: list[str]


@action("picture.add", "Added a picture")
def add_pictures(
    work: UnitOfWork,
    *,
    files: Sequence[StoredFile],
    subject: Key | None = None,
    caption: OneLine = "",
    main: bool | None = None,
    pasted: bool = False,
    as_map: bool = False,
) -> Added:
    """`uploading.upload` calls this. Unless `main` says, a subject's first picture is its main."""
    if not (subject or pasted):
        raise Invalid("Say which subject this is a picture of.", "subject")
    about = work.find(Subject, subject, "subject") if subject else None
    pictures = [_new_picture(work, file, about, caption, pasted) for file in files]
    for picture in pictures:
        picture.map = as_map
    if pasted and any(picture.pdf for picture in pictures):
        raise Invalid("A PDF cannot go inside a text. Add it to the page's pictures.", "file")
    if main is None and not pasted:
        gallery = Picture.objects.filter(subject=about, archived=False, pasted=False, pdf=False)
        main = not gallery.exists() and not all(picture.pdf for picture in pictures)
    if main:
        _make_main(work, next((each for each in pictures if not each.pdf), pictures[0]))
    work.save(*pictures)

    what = pictures[0] if len(pictures) == 1 else f"{len(pictures)} files"
    if pasted:
        work.say(f"Pasted {what} into a text" + (f" about {about}" if about else ""))
    else:
        work.say(f"Added {what} to {about}" + (", which has a new main picture" if main else ""))
    return {"ids": [picture.key for picture in pictures]}


@action("picture.edit", "Changed or removed a picture")
def edit_picture(
    work: UnitOfWork,
    *,
    key: Key,
    caption: Annotated[Omittable[OneLine], Ask(help="Players read it with the picture.")] = None,
    main: Annotated[Omittable[bool], Ask(help="It comes with its subject's reveal.")] = None,
    archived: Annotated[Omittable[bool], Ask(help="True removes it. False puts it back.")] = None,
    version: Version = None,
) -> None:
    """Change a picture's caption, make it the main one, remove it or put it back."""
    picture = _unerased(work, key)
    work.expect(picture, version)
    did = "Edited {}"
    if caption is not None:
        picture.caption = caption
    if archived is not None and archived != picture.archived:
        # It comes back as an ordinary picture, so that putting it back reveals nothing new.
        picture.archived, picture.main = archived, False
        did = "Removed {}" if archived else "Put back {}"
    if main and not picture.main and not archived:
        _make_main(work, picture)
        did = "Made {} the main picture"
    elif main is False:
        picture.main = False
    work.save(picture)
    work.say(did.format(picture) + (f" ({picture.subject})" if picture.subject else ""))


@action("picture.erase", "Erased a picture for good", undoable=False)
def erase_picture(work: UnitOfWork, *, key: Key) -> None:
    """Erase a picture for good. Its file is deleted, unless another picture uses the same one."""
    picture = _unerased(work, key)
    others = Picture.objects.filter(campaign=work.campaign, blob=picture.blob).exclude(
        id=picture.id
    )
    places = [name or "a text" for name in others.values_list("subject__name", flat=True)]
    if not places:
        Blob.objects.filter(id=picture.blob_id).delete()
    still = f". The same file is still used for {listed(sorted({*places}), 3)}" if places else ""
    work.say(f"Erased {picture} for good{still}")
    # The row stays, since a map may refer to it.
    picture.blob = picture.file_name = picture.caption = ""
    picture.archived, picture.main = True, False
    work.save(picture)


@AFTER_ACTION.add
def keep_main_in_a_merge(work: UnitOfWork) -> None:
    """A picture that moves to a subject with a main picture of its own joins the gallery."""
    for old, new in list(work.changes.values()):
        if not (isinstance(old, Picture) and isinstance(new, Picture) and new.main):
            continue
        if old.subject_id != new.subject_id and work.read(_other_mains(new)):
            new.main = False
            work.save(new)


@BEFORE_COMMIT.add
def refuse_two_mains(work: UnitOfWork) -> None:
    """Only an undo can lead to this. A constraint would also stop a merge from moving one."""
    written = (new for _, new in work.changes.values())
    if subjects := {row.subject_id for row in written if isinstance(row, Picture) and row.main}:
        mains = Picture.objects.filter(subject__in=subjects, main=True)
        if mains.values("subject").annotate(count=Count("id")).filter(count__gt=1).exists():
            raise Conflict("Another picture has become the main one since. Undo that first.")


def _new_picture(
    work: UnitOfWork, file: StoredFile, subject: Subject | None, caption: str, pasted: bool
) -> Picture:
    blobs = Blob.objects.filter(id=work.campaign.id + file["blob"])
    found = blobs.values_list("media_type", "width", "height").first()
    if found is None:
        raise Conflict("That file was erased just now. Add it again.", "file")
    picture = work.new(Picture, subject=subject, caption=caption, pasted=pasted)
    picture.blob, picture.file_name = file["blob"], file["name"]
    media_type, picture.width, picture.height = found
    picture.pdf = media_type == PDF
    return picture


def _unerased(work: UnitOfWork, key: str) -> Picture:
    picture = work.find(Picture, key, live=False)
    if not picture.blob:
        raise NotFound()
    return picture


def _make_main(work: UnitOfWork, picture: Picture) -> None:
    if picture.pdf or picture.pasted:
        what = "A PDF" if picture.pdf else "A picture in a text"
        raise Invalid(f"{what} cannot be the main picture.", "main")
    if picture.archived:
        raise Invalid("This picture was removed. Put it back first.", "main")
    for former in _other_mains(picture):
        former.main = False
        work.save(former)
    picture.main = True


def _other_mains(picture: Picture) -> list[Picture]:
    mains = Picture.objects.filter(subject=picture.subject_id, main=True)
    return list(mains.exclude(id=picture.id))
