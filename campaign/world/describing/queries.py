from campaign.core.refusals import NotFound
from campaign.world.wiki.pages import KnownPage, page_of_subject
from campaign.world.wiki.readers import Reader
from campaign.world.wiki.texts import as_markdown


def own_page(reader: Reader) -> KnownPage | None:
    """The page of the reader's one character, as that character knows it."""
    try:
        return page_of_subject(reader, reader.key)
    except NotFound:
        return None


def description_on(page: KnownPage | None) -> str:
    return as_markdown(page, page.description) if page and page.description else ""
