from django.forms import model_to_dict
from django.http import HttpResponse

from campaign.core.rows.keys import key_of
from campaign.web.access import Context, SeatRequest
from campaign.web.paging import page_of
from worgav.champions.models import Champion
from worgav.life.guardians import services
from worgav.life.guardians.forms import GuardianForm
from worgav.life.guardians.models import Guardian
from worgav.life.guardians.pages import champion_panel, life_form, life_page
from worgav.life.guardians.player import guardians, known_event, life_of
from worgav.sides import beside, for_gm, for_players


@life_page("shared/worgav/life.html")
def life(request: SeatRequest, champion: Champion) -> Context:
    page = page_of(request, life_of(champion.character_id))
    events = list(map(known_event, page.rows))
    return {"page": page, "events": events}


def edit(request: SeatRequest, character: str) -> HttpResponse:
    row = Guardian.objects.filter(character=request.campaign.id_of(character)).first() or Guardian()
    return life_form(
        request,
        character,
        services.edit_guardian,
        GuardianForm,
        title="The Guardian of {}",
        initial=model_to_dict(row) | {"profession": key_of(row.profession_id or "")},
    )


def experience(request: SeatRequest, character: str) -> HttpResponse:
    return life_form(
        request,
        character,
        services.note_experience,
        title="A life experience for {}",
        submit="Add",
        then=beside(request, "life", character),
    )


champion_panel("life/guardians/of_champion.html", 30, guardian=guardians)

PAGES = {"champions/<key:character>/life/": ("life", life)}
player_urls = for_players(PAGES)
gm_urls = for_gm(
    {
        **PAGES,
        "champions/<key:character>/life/add/": ("life-add", experience),
        "champions/<key:character>/guardian/": ("guardian-edit", edit),
    }
)
