"""A small wiki with one of everything, of which Mara and Dov know different parts."""

from campaign.world.pictures.uploading import upload
from tests.campaign.world.knowledge.wiki import show
from tests.campaign.world.pictures.files import PDF, add, encoded, named


def tell_mystery(table):
    table.prince = table.add(
        "individuals", "Prince Aldric", known_as="The Stranger", tags=["royal"], gm_notes="Fled."
    )
    table.face = add(table, table.prince, "teal")
    table.sketch = add(table, table.prince, "red", pasted=True)
    files = [named(encoded(saved_as=kind)) for kind in ("JPEG", "WEBP")] + [named(PDF)]
    table.gallery = upload(table.gm.actor, files, subject=table.pike).result["ids"]
    told = f"[[The Stranger]] is [[Prince Aldric]]. [[Nobody]] saw ![](picture:{table.sketch})"
    table.inn = table.add("pages", "The Eel", description=told)
    table.edit("individuals", table.prince, description="He drinks at [[The Eel]].")
    table.secret = table.add("secrets", subject=table.prince, text="He poisoned [[Oda]].")
    show(table, table.inn, table.mara, table.dov)
    show(table, table.prince, table.mara)
    show(table, table.secret, table.dov, true_name=True)
    show(table, table.gallery[2], table.dov)
