import gzip
import io
import re
from functools import cache
from importlib import resources
from itertools import combinations
from typing import get_args
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from tressette_core.cards import DECK, format_card
from tressette_core.errors import InputError
from tressette_tools import art
from tressette_tools.art.francesi.signs import indices
from tressette_tools.art.pack import picture as file_of
from tressette_tools.art.sheet import contact_sheet, portrait_sheet
from tressette_tools.art.svg import NAMESPACE, element, inked
from tressette_tools.site.pictures import pictures
from tressette_web.model.settings import PACKS
from tressette_web.model.table.cast import Who
from tressette_web.model.table.faces import FACES as PEOPLE
from tressette_web.screens.cards import pictures_of, pip
from tressette_web.screens.moods import Mood, portrait_in
from tressette_web.screens.widgets import portrait
from tressette_web.words.catalogue import Words, languages

SIZES = {
    "napoletane": (510, 820),
    "piacentine": (500, 940),
    "romagnole": (510, 870),
    "francesi": (570, 880),
}
FACES = [format_card(card) for card in DECK]
TABLE = (0x14, 0x53, 0x2D)
CHARACTERS = """oste cuoca contadino sarta falegname lattaia barbiere libraia orologiaio maestro
professoressa dottore garzone fornaia postino pescatore fioraia calzolaio farmacista capostazione
notaia"""
SITTERS = [*CHARACTERS.split(), *PEOPLE]

each_pack = pytest.mark.parametrize("pack", art.PACKS)
site_pictures = cache(pictures)


@cache
def root(pack, name):
    return ElementTree.fromstring(art.pictures(pack)[name])


def tag(element):
    return element.tag.removeprefix("{http://www.w3.org/2000/svg}")


def drawn(picture, element=None):
    """Every element that a browser paints to show the picture."""
    element = picture if element is None else element
    yield element
    if tag(element) == "use":
        (part,) = picture.findall(f".//*[@id='{element.get('href')[1:]}']")
        yield from drawn(picture, part)
    elif tag(element) != "defs":
        for child in element:
            yield from drawn(picture, child)


def picture(png):
    return Image.open(io.BytesIO(png)).convert("RGBA")


def render(svg, width):
    return picture(bytes(resvg_py.svg_to_bytes(svg_string=svg, width=width))).convert("RGB")


@each_pack
def test_a_pack_has_every_picture_that_the_page_asks_for_at_its_size(pack):
    sizes = {
        name: (int(root(pack, name).get("width")), int(root(pack, name).get("height")))
        for name in art.pictures(pack)
    }
    assert sizes == dict.fromkeys([*FACES, "back"], SIZES[pack])
    assert sorted(pictures_of(pack)) == sorted(f"packs/{pack}/{name}.svg" for name in sizes)


def test_the_page_offers_every_pack_by_name_and_in_its_shape():
    assert PACKS == art.PACKS
    styles = (resources.files("tressette_web") / "static/cards.css").read_text()
    for pack in PACKS:
        assert all(Words(language)(f"pack.{pack}") for language in languages())
        across, down = re.search(rf"\.{pack} {{ --shape: calc\((\d+) / (\d+)\)", styles).groups()
        assert (int(across) * 10, int(down) * 10) == SIZES[pack]


def test_the_page_holds_every_pip_that_it_points_to():
    symbols = [each for each in ElementTree.fromstring(art.pips()) if tag(each) == "symbol"]
    wanted = [pip(pack, suit).children[0] for pack in art.PACKS for suit in range(4)]
    assert {f"#{each.get('id')}" for each in symbols} == {use.attributes["href"] for use in wanted}


@each_pack
def test_sharing_parts_and_folding_groups_changes_no_picture(pack):
    for name, drawing in art.draw(pack).cards().items():
        view = {key: root(pack, name).get(key) for key in ("viewBox", "width", "height")}
        plain = element("svg", inked(drawing), xmlns=NAMESPACE, **view)
        difference = ImageChops.difference(render(plain, 80), render(art.pictures(pack)[name], 80))
        assert difference.convert("L").getextrema()[1] < 16, name


@each_pack
def test_number_cards_show_their_number_of_signs(pack):
    for name in (f"{rank}{suit}" for rank in "234567" for suit in "dcsb"):
        signs = [each for each in drawn(root(pack, name)) if "data-sign" in each.attrib]
        assert len(signs) == int(name[0]), name


@each_pack
def test_faces_differ_at_the_size_of_a_phone(pack):
    images = {name: render(art.pictures(pack)[name], 40) for name in FACES}
    for index, one in enumerate(FACES):
        for other in FACES[:index]:
            levels = ImageChops.difference(images[one], images[other]).convert("L").histogram()
            assert sum(levels[64:]) > 0.01 * sum(levels), (one, other)


@each_pack
def test_a_pack_is_small_and_its_cards_are_light(pack):
    assert sum(len(gzip.compress(svg.encode())) for svg in art.pictures(pack).values()) < 120_000
    for name in FACES:
        assert len(list(drawn(root(pack, name)))) < 300, name
    # Many backs are on the table at once.
    assert len(list(drawn(root(pack, "back")))) < 25


def coverage(drawing, width):
    """Where a drawing puts ink on a French card."""
    svg = file_of(drawing, *SIZES["francesi"])
    alpha = picture(bytes(resvg_py.svg_to_bytes(svg_string=svg, width=width))).getchannel("A")
    return alpha.point(lambda level: 255 * (level > 127))


@pytest.mark.parametrize(("width", "least"), [(70, 20), (50, 14), (36, 10)])
def test_french_ranks_are_tall_on_a_small_card(width, least):
    for rank in "A234567JNK":
        # Down to the gap above the index's pip.
        corner = coverage(indices(rank, "s"), width).crop((0, 0, width // 2, int(width * 0.365)))
        _, top, _, bottom = corner.getbbox()
        assert bottom - top >= least, rank


def test_nothing_on_a_french_card_touches_its_index():
    for name, face in art.draw("francesi").faces.items():
        index = indices(*name)
        assert index in face
        surround = coverage(index, 190).filter(ImageFilter.MaxFilter(5))
        rest = coverage(face.replace(index, ""), 190)
        assert ImageChops.multiply(surround, rest).getbbox() is None, name


@pytest.mark.parametrize("pack", ["napoletane", "piacentine", "romagnole"])
def test_italian_faces_have_plain_paper_at_their_edges(pack):
    for name in FACES:
        svg = art.pictures(pack)[name]
        png = resvg_py.svg_to_bytes(svg_string=svg, width=128, background="#fffdf6")
        image = picture(bytes(png)).convert("RGB")
        ink = ImageChops.difference(image, Image.new("RGB", image.size, "#fffdf6")).convert("L")
        left, top, right, bottom = ink.point(lambda level: level > 2).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 1, name


@pytest.mark.parametrize("suit", "dcsb")
def test_each_pack_has_its_own_small_sign_in_the_inks_of_its_cards(suit):
    def inks(drawing):
        return set(re.findall(r"#[0-9a-f]{3,6}\b", drawing))

    packs = [art.draw(pack) for pack in art.PACKS]
    assert len({pack.pips[suit] for pack in packs}) == len(packs)
    for pack in packs:
        assert inks(pack.pips[suit]) <= inks(inked(pack.faces[f"6{suit}"]))


def test_a_contact_sheet_puts_each_picture_in_its_cell():
    sheet = picture(contact_sheet("napoletane", 51, ["4d", "back", "pip-c"], columns=2))
    assert sheet.size == (108, 170)
    centres = [sheet.getpixel(at)[:3] == TABLE for at in ((27, 43), (80, 43), (27, 120), (80, 127))]
    assert centres == [False, False, False, True]


def test_the_site_has_a_small_square_opaque_portrait_of_each_character_and_person():
    files = {path: data for path, data in site_pictures().items() if path.startswith("portraits/")}
    del files["portraits/cup.svg"]
    for key in SITTERS:
        del files[f"portraits/moods/{key}.svg"]
    assert sorted(files) == sorted(f"portraits/{key}.svg" for key in SITTERS)
    assert sum(len(gzip.compress(data)) for data in files.values()) < 60_000
    for path, data in files.items():
        image = picture(bytes(resvg_py.svg_to_bytes(svg_string=data.decode(), width=56)))
        assert (image.size, image.getchannel("A").getextrema()) == ((56, 56), (255, 255)), path


@pytest.mark.parametrize("language", languages())
def test_each_face_for_people_has_a_description_of_its_own(language):
    assert len({Words(language)(f"face.{key}") for key in PEOPLE}) == len(PEOPLE)


def test_portraits_differ_at_forty_pixels():
    images = {key: render(svg, 40) for key, svg in art.portraits().items()}
    for one, other in combinations(images, 2):
        levels = ImageChops.difference(images[one], images[other]).convert("L").histogram()
        assert sum(levels[48:]) > 0.2 * sum(levels), (one, other)


def in_mood(key, mood, width):
    """The page's layers, one over the other, each seen through the view that its address names."""
    site, image = site_pictures(), Image.new("RGBA", (width, width))
    for layer in portrait_in(mood, Who(key)).children:
        path, _, name = layer.attributes["src"].partition("#")
        svg = site[path].decode()
        if name:
            view = ElementTree.fromstring(svg).find(f"{{*}}view[@id='{name}']").get("viewBox")
            svg = re.sub(r'viewBox="[^"]*"', f'viewBox="{view}"', svg, count=1)
        image.alpha_composite(picture(bytes(resvg_py.svg_to_bytes(svg_string=svg, width=width))))
    return image.convert("RGB")


@pytest.mark.parametrize("key", SITTERS)
def test_a_mood_shows_at_forty_pixels_and_changes_only_the_face(key):
    looks = [render(art.portraits()[key], 40), *(in_mood(key, mood, 40) for mood in get_args(Mood))]
    for one, other in combinations(looks, 2):
        change = ImageChops.difference(one, other).convert("L").point(lambda level: level > 32)
        left, top, right, bottom = change.getbbox()
        assert change.histogram()[1] >= 15
        assert (left >= 11, top >= 12, right <= 30, bottom <= 30) == (True,) * 4


def test_with_no_mood_or_no_face_a_portrait_is_plain():
    assert portrait_in(None, Who("oste")) == portrait(Who("oste"))
    assert portrait_in("glad", Who("guest", "Ada")) == portrait(Who("guest", "Ada"))


def test_the_moods_and_the_cup_are_small():
    assert max(len(gzip.compress(svg.encode())) for svg in art.moods().values()) < 1_500
    assert len(gzip.compress(site_pictures()["portraits/cup.svg"])) < 1_000


def test_the_sheet_of_portraits_crops_each_to_a_circle():
    sheet = picture(portrait_sheet(56, columns=21))
    corner, centre = (sheet.getpixel(at)[:3] for at in ((8, 8), (33, 33)))
    assert corner == TABLE != centre


def test_an_unknown_pack_is_named():
    with pytest.raises(InputError, match="trevigiane"):
        art.pictures("trevigiane")


@pytest.mark.parametrize("maskable", [False, True])
def test_the_icon_is_opaque_and_a_maskable_one_keeps_to_the_safe_zone(maskable):
    image = picture(bytes(resvg_py.svg_to_bytes(svg_string=art.icon(maskable), width=100)))
    assert image.size == (100, 100)
    assert image.getchannel("A").getextrema() == (255, 255)
    reach = max(
        abs(complex(x - 49.5, y - 49.5))
        for x in range(100)
        for y in range(100)
        if image.getpixel((x, y))[:3] != TABLE
    )
    assert (30 < reach <= 40) if maskable else (reach > 40)
