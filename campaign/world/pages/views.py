from campaign.web.plugs import LINKS, Chapter, Link
from campaign.world.pages.lists import PAGES

LINKS.add(Link(Chapter.WORLD, PAGES.plural, PAGES.slug, order=14))
