import time
import tracemalloc

import pytest

from campaign.core.refusals import Invalid
from campaign.core.rows.markdown import check, prose
from campaign.core.rows.models import TEXT_LENGTH
from campaign.core.subjects.models import Text
from campaign.transfer.exports.exporting import export
from tests.exports import restored
from tests.table import refused

WIDE_TABLES = ("|" * 257 + "\n" + "|-" * 256 + "\n" + "a\n" * 258 + "\n") * 15
COSTLY = {
    "wide tables": WIDE_TABLES,
    "one address many times": f"[a]: /{'x' * 10_000}\n\n" + "[a]" * 3_000,
    "one title many times": f'[a]: / "{"<" * 8_000}"\n\n' + "[a]" * 3_000,
    "a deep and long quotation": ">" * 100 + "a\n" * 9_000,
}


@pytest.mark.parametrize("text", COSTLY.values(), ids=COSTLY)
def test_a_costly_text_is_refused_and_is_shown_quickly_as_it_was_typed(text):
    with pytest.raises(Invalid, match="too much formatting"):
        check(text)
    began = time.process_time()
    html = prose(text)
    assert time.process_time() - began < 1
    assert len(html) < 6 * len(text)
    assert not any(tag in html for tag in ("<table", "<a ", "<blockquote"))


def test_the_costliest_text_takes_little_memory():
    tracemalloc.start()
    prose(WIDE_TABLES)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 30_000_000


@pytest.mark.parametrize(
    ("start", "line", "tag"),
    [
        ("|a|b|c|d|e|f|g|h|\n" + "|-" * 8 + "|\n", "|1|2|3|4|5|6|7|8|\n", "<tr>"),
        ("Item|Price\n-|-\n", "[Sword](https://example.com/sword) | **12** gp\n", "<a "),
        ("[map]: https://example.com/map\n\n", "See the [map].\n", "<a "),
        ("", "- Oda\n", "<li>"),
    ],
)
def test_ordinary_markdown_is_kept_at_the_greatest_length(start, line, tag):
    lines = (TEXT_LENGTH - len(start)) // len(line)
    check(start + line * lines)
    assert prose(start + line * lines).count(tag) >= lines


def test_a_form_a_call_and_an_import_each_refuse_it(table):
    answer = table.gm.api.patch(f"characters/{table.mara}/", gm_notes=WIDE_TABLES)
    assert refused(answer) == "gm_notes"
    typed = {"name": "Ash", "description": COSTLY["one address many times"]}
    page = table.gm.web.post(table.url("individuals-add"), typed)
    assert "too much formatting" in page.context["form"].errors["description"][0]
    pasted = f'Name,Description\nAsh,"{typed["description"]}"\n'
    report = table.gm.api.post("imports/", text=pasted, separator="comma", commit=True)
    assert report.status_code == 400
    [line] = report.json()["refused"]
    assert (line["row"], line["column"]) == (2, "Description")


def test_one_that_was_stored_earlier_is_shown_and_blocks_no_edit_or_restore(table):
    stored = f"{WIDE_TABLES}<script>"
    table.edit("characters", table.mara, description="Short")
    Text.objects.filter(subject=table.campaign.id_of(table.mara)).update(text=stored)
    table.edit("characters", table.mara, gm_notes="New")
    page = table.gm.web.get(table.url("characters-show", table.mara))
    assert "|-|-|-" in page.text
    assert "&lt;script&gt;" in page.text
    copy = restored(export(table.campaign))
    assert copy.gm.api.get(f"characters/{table.mara}/").json()["description"] == stored
