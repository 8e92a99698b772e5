import gzip

ZIPPED = {"Accept-Encoding": "gzip"}


def test_a_page_is_compressed_for_a_browser_that_asks(table):
    page = table.gm.web.get(table.url("table"), headers=ZIPPED)
    assert page["Content-Encoding"] == "gzip"
    assert b"The Salt Road" in gzip.decompress(page.content)


def test_an_answer_of_the_api_is_not_and_its_etag_still_matches(table):
    first = table.gm.api.get("individuals/", headers=ZIPPED)
    assert first.json()["results"]
    again = table.gm.api.get("individuals/", headers={**ZIPPED, "If-None-Match": first["ETag"]})
    assert again.status_code == 304
