from django.http import HttpResponse

from campaign.web.access import Context, SeatRequest
from rules.worgav.schools import School
from worgav.champions.models import Champion
from worgav.champions.player import sheets
from worgav.life.growth import forms, services
from worgav.life.growth.player import courses, offers
from worgav.life.growth.schools import Schools
from worgav.life.guardians.pages import champion_panel, known_of, life_button, life_form, life_page
from worgav.life.guardians.player import known_event, life_of
from worgav.sides import beside, for_gm, for_players


@life_page("shared/worgav/growth.html")
def growth(request: SeatRequest, champion: Champion) -> Context:
    sheet = known_of(request.campaign, champion, sheets)
    taking = known_of(request.campaign, champion, courses)
    assert sheet
    return {
        "xp": sheet["xp"],
        "courses": taking,
        "offers": offers(sheet, taking),
        "events": list(map(known_event, life_of(champion.character_id)[:1])),
    }


def apply(request: SeatRequest, character: str) -> HttpResponse:
    schools = Schools.of(request.campaign)
    return life_form(
        request,
        character,
        services.apply_to_school,
        forms.ApplyForm,
        title="{} applies to a school",
        lead="Once admitted, they have the new skill at level 0. Graduating raises it to level 1.",
        submit="Roll for admission",
        then=beside(request, "growth", character),
        previews=True,
        template="shared/worgav/apply.html",
        suggested=sorted({name for school in School for name in schools.offers(school)}),
    )


champion_panel("life/growth/of_champion.html", 10, courses=courses)

PAGES = {
    "champions/<key:character>/growth/": ("growth", growth),
    "champions/<key:character>/growth/raise/": ("skill-raise", life_button(services.raise_skill)),
    "champions/<key:character>/growth/quit/": ("course-quit", life_button(services.quit_course)),
    "champions/<key:character>/growth/school/": ("school-apply", apply),
}
gm_urls, player_urls = for_gm(PAGES), for_players(PAGES)
