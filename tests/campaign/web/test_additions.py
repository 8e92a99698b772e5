import re

from campaign.games.base_system.vitals import services as vitals


def parts(table, route, key):
    """A page's headings, and the lines of its Add menu with their addresses."""
    page = table.gm.web.get(table.url(route, key)).text
    menu = page.partition('id="additions"')[2].partition("</nav>")[0]
    lines = {label: url for url, label in re.findall(r'<a href="([^"]+)">([^<]+)', menu)}
    headings = re.findall(r"<h2[^>]*>(?:<a[^>]*>)?([^<]+)", page)
    return {heading.strip() for heading in headings}, lines


def test_a_characters_empty_sections_are_lines_of_the_add_menu(table):
    headings, lines = parts(table, "characters-show", table.mara)
    assert not headings & {"Professions", "Health", "Reputation", "Renown Points", "Combat sheet"}
    assert {"A profession", "Stamina and Critical Points", "Renown Points"} <= lines.keys()
    for url in lines.values():
        assert table.gm.web.get(url).status_code == 200, url


def test_a_section_appears_once_it_has_something(table):
    vitals.set_pools(table.gm.actor, who=table.mara, stamina=24, critical=12)
    assert "Health" in parts(table, "characters-show", table.mara)[0]


def test_each_kind_of_page_offers_only_what_it_can_have(table):
    lines = parts(table, "affiliations-show", table.ferrymen)[1]
    assert "New member" in lines
    assert not {"A profession", "A mission", "Stamina and Critical Points"} & lines.keys()
