"""Spreadsheets for the tests, and what a campaign holds once they are in."""

import csv
from io import BytesIO, StringIO
from xml.sax.saxutils import escape
from zipfile import ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from xlsxwriter import Workbook

from campaign.world.cast.models import CastMember

HEADER = ["Name", "Kind", "Affiliation", "Friends", "Rivals", "Location", "Description", "GM notes"]
ROWS = [
    ["Lamplighters", "Affiliation", "", "Zoë Åkesson", "Moth Court", "Highgate", "Oil, wicks.", ""],
    ["Moth Court", "Affiliation", "", "", "Lamplighters; Tam Reed, Sr.", "Undercroft", "", "=1+1"],
    ["Zoë Åkesson", "Individual", "Lamplighters", "", "", "Highgate", 'Says "no".', "One.\nTwo."],
    ["Tam Reed, Sr.", "Individual", "", "Zoë Åkesson", "", "", "It’s “his” café.", "- in debt"],
]
CAST = {
    "Lamplighters": ("affiliation", "", {"Zoë Åkesson"}, {"Moth Court"}, "Highgate", *ROWS[0][6:]),
    "Moth Court": (
        *("affiliation", "", set(), {"Lamplighters", "Tam Reed, Sr."}, "Undercroft"),
        *ROWS[1][6:],
    ),
    "Zoë Åkesson": ("individual", "Lamplighters", set(), set(), "Highgate", *ROWS[2][6:]),
    "Tam Reed, Sr.": ("individual", "", {"Zoë Åkesson"}, set(), "", *ROWS[3][6:]),
}


def cast_of(table):
    def tied(row, bond):
        return {tie.other.name for tie in row.ties.all() if tie.bond == bond}

    rows = CastMember.objects.filter(campaign=table.campaign).prefetch_related("ties__other")
    return {
        row.name: (
            *(row.kind, str(row.affiliation or ""), tied(row, "friend"), tied(row, "rival")),
            *(str(row.location or ""), row.description, row.gm_notes),
        )
        for row in rows
    }


def member(table, name):
    return CastMember.objects.get(campaign=table.campaign, name=name)


def upload(table, content, name="cast.csv", headers=None, **fields):
    file = SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)
    api = table.gm.api
    return api.client.post(api.url("imports/"), {"file": file, **fields}, headers=headers)


def dry_run(table, content, **fields):
    response = upload(table, content, **fields)
    assert response.status_code == 200, response.json()
    return response.json()


def commit(table, content, **fields):
    response = upload(table, content, commit="true", **fields)
    assert response.status_code == 201, response.json()
    return response.json()


def places(lines):
    return [(line["row"], line["column"]) for line in lines]


def delimited(rows, **dialect):
    text = StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def xlsx(touch_up=lambda page: None, **sheets):
    content = BytesIO()
    with Workbook(content, {"in_memory": True, "strings_to_formulas": False}) as book:
        for name, rows in sheets.items():
            page = book.add_worksheet(name)
            for number, row in enumerate(rows):
                page.write_row(number, 0, row)
            touch_up(page)
    return content.getvalue()


def ods(rows):
    def cell(text):
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.splitlines())
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'

    urn = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{urn}:{name}:1.0"' for name in ("office", "table", "text"))
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    # LibreOffice fills out the sheet with blank rows.
    body += (
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    )
    content = BytesIO()
    with ZipFile(content, "w") as package:
        package.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        package.writestr("META-INF/manifest.xml", f'<m:manifest xmlns:m="{urn}:manifest:1.0"/>')
        package.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet1">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return content.getvalue()
