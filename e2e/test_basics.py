"""What never goes, line by line, in free play and in Streak, tested by what can be seen."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import Locator, expect

from e2e.releases import wait_until_ready_offline
from e2e.table import (
    PHONE,
    PICTURES_ARE_LOADED,
    card,
    cards_in,
    follow,
    open_table,
    play_deal,
    play_one,
    press,
    wait_for_player,
)
from tests.support import PLAIN, deck_for_four, deck_with, play_out
from tests.web.harness import deck_link
from tests.web.saves import game_of, near_the_end, save_of
from tressette_core.cards import format_card
from tressette_core.table.match import Match
from tressette_tools.bench.launch_probes import HURRY

TABLES = ("free", "streak")
DECK = deck_with("4d 3d Ac 2c 3c 5s Ks 6b 7b Jb", "5d 6d 7d 4c 5c 6c 4s 6s 4b 5b", "As Nb")
STILL = PHONE | {"reduced_motion": "reduce"}
#: Nothing lies over the first corner, where a card has its index and a line its first word.
IS_IN_SIGHT = """(e) => {
  const box = e.getClientRects()[0];
  if (!box || Math.min(box.width, box.height) < 6 || !e.checkVisibility({ checkOpacity: true }))
    return false;
  return e.contains(document.elementFromPoint(box.x + Math.min(box.width / 2, 10), box.y + 6));
}"""
online_only = pytest.mark.online_only


def both_tables(plays="", leader=0):
    match = Match(PLAIN).start_deal(DECK, leader)
    match = match.with_deal(play_out(match.deal, plays))
    return save_of(*(game_of(match, name, name) for name in TABLES))


def sit_at_each(page, server, save):
    open_table(page, server, save)
    page.evaluate(HURRY)
    for table in TABLES:
        follow(page, f"mode={table}")
        expect(page.locator(".streak.current")).to_have_count(int(table == "streak"))
        yield table


def seen(page, selector):
    """The text of that element, which must be in sight."""
    element = page.locator(selector).first
    assert element.evaluate(IS_IN_SIGHT), f"{selector} cannot be seen"
    return " ".join(element.inner_text().split())


def picture(page):
    page.wait_for_function(f"() => {PICTURES_ARE_LOADED}")
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def looks(page):
    """By card of the hand: the colour just above it, and how light its paper is."""
    shot, found = picture(page), {}
    for name in cards_in(page, "hand"):
        box = card(page, name).locator(".card").bounding_box()
        x, y = int(box["x"]), int(box["y"])
        paper = shot.crop((x + 8, y + 4, x + 40, y + 30)).convert("L").getextrema()[1]
        found[name] = shot.getpixel((x + 25, y - 3)), paper
    return found


def assert_lit(page, *playable):
    def is_bright_green(red, green, blue):
        return green > 190 and green - max(red, blue) > 70

    found = looks(page)
    assert {name for name, (ring, _) in found.items() if is_bright_green(*ring)} == {*playable}
    for name, (_, paper) in found.items():
        assert paper > 245 if name in playable else 170 < paper < 220, name


@online_only
def test_1_playable_cards_have_a_green_outline_and_the_others_are_dimmed(new_page, server):
    page = new_page(**STILL)
    for _ in sit_at_each(page, server, both_tables("4c", leader=1)):
        assert_lit(page, "Ac", "2c", "3c")
    page.emulate_media(forced_colors="active")
    assert_lit(page, "Ac", "2c", "3c")


@online_only
def test_at_a_table_of_four_the_lead_is_marked_and_cards_lie_as_played(new_page, server):
    page = new_page(**STILL)
    deck = deck_for_four("4d 5c 6c 7c 5s 6s 7s 5b 6b 7b", "Ad 2d 3d Kd Nd Jd 7d 6d 5d 4c")
    open_table(page, server, save_of(speed="fast"))
    page.evaluate(HURRY)
    for game in ("perdere", "pairs"):
        follow(page, deck_link(deck, game=game, leader=1))
        led, _, last = cards_in(page, "trick")
        assert_lit(page, *(name for name in cards_in(page, "hand") if name[1] == led[1]))
        assert seen(page, f'#trick [data-led][data-card="{led}"] .tag') == "led"
        on_top = page.evaluate("""() => {
          const { x, y, width, height } = document.querySelector("#trick .at-3[data-card]")
            .getBoundingClientRect();
          return document.elementFromPoint(x + 0.88 * width, y + 0.3 * height)
            .closest("[data-card]").dataset.card;
        }""")
        assert on_top == last


@online_only
def test_2_a_line_above_the_hand_names_the_draws_until_the_next_card(new_page, server):
    page = new_page(**STILL)
    for table in sit_at_each(page, server, both_tables()):
        card(page, "4d").tap()
        wait_for_player(page)  # the computer has won the trick, and led again
        who = {"free": "Sarta", "streak": "Garzone"}[table]
        assert seen(page, "#drawn") == f"You drew the Knight of clubs, the {who} the Ace of swords."
        line, hand = (page.locator(each).bounding_box() for each in ("#drawn", "#hand"))
        assert 0 <= hand["y"] - line["y"] - line["height"] < 40
        play_one(page)
        assert "Knight of clubs" not in seen(page, "#drawn")


@online_only
def test_3_the_computers_drawn_and_declared_cards_lie_face_up_until_played(new_page, server):
    def assert_face_up(*names):
        assert set(cards_in(page, "opponent")) == set(names)
        for name in names:
            seen(page, f'#opponent [data-card="{name}"]')
            expect(page.locator(f'#opponent img[src$="/{name}.svg"]')).to_be_visible()

    page = new_page(**STILL)
    for _ in sit_at_each(page, server, both_tables("3d 5d")):
        assert_face_up("Nb")
        card(page, "Ac").tap()
        wait_for_player(page)
        assert_face_up("Nb", format_card(DECK[23]))
    deck = deck_with("3d 4c", "Ac 2c 3c 4d 5s 6s 7s 5b 6b 7b", "4s 4b")
    page.evaluate("(link) => { location.hash = link }", deck_link(deck, accusi=1, leader=0))
    page.click("#confirm")
    wait_for_player(page)
    assert_face_up("Ac", "2c", "3c")
    card(page, "4c").tap()
    wait_for_player(page)
    assert len({"Ac", "2c", "3c"} & set(cards_in(page, "opponent"))) < 3


@online_only
def test_4_streak_and_best_are_on_the_table_and_the_computer_sees_further(new_page, server):
    page = new_page(**STILL)
    for _ in sit_at_each(page, server, save_of(near_the_end(True))):
        assert [seen(page, ".streak > " + each) for each in (":first-child", ":last-child")] == [
            "Streak 0",
            "Best —",
        ]
    assert "Rung 1 " in seen(page, ".who small")
    play_deal(page)
    page.click("#next")
    wait_for_player(page)
    assert "Rung 2 " in seen(page, ".who small")
    for table in TABLES:
        follow(page, f"mode={table}")
        assert (seen(page, "#streak"), seen(page, "#best")) == ("1", "1")


@online_only
def test_5_free_play_has_levels_and_accusi_and_every_match_is_to_21(new_page, server):
    page = new_page(**STILL)
    for _ in sit_at_each(page, server, both_tables("3d 5d")):
        assert seen(page, ".match .target") == "to 21"
    page.keyboard.press("l")
    assert "fixed" in seen(page, "#remark")
    follow(page, "mode=free")
    for level in ("Hard", "Master", "Easy", "Normal"):
        page.keyboard.press("l")
        expect(page.locator(".who small")).to_have_text(level)
        seen(page, ".who small")
    follow(page, "open=new-match")
    press(page, "rules", "own")
    press(page, "rule", "accusi")
    press(page, "sit")
    page.click("#confirm")
    wait_for_player(page)
    expect(page.locator(".pile:not(.empty)")).to_have_count(0)
    press(page, "slate")
    expect(page.locator("dialog[open]")).to_contain_text(re.compile("with accusi", re.I))
    page.reload()  # at the table's own pace again
    wait_for_player(page)
    rich = deck_link(deck_with("4d 5d 4c 5c 4s 5s 4b 5b 6b 7b", "Ac 2c 3c"), accusi=1, leader=0)
    page.evaluate("(link) => { location.hash = link }", rich)
    expect(page.locator("#laid .speech")).to_be_visible()
    assert re.match("Napoletana.* cups", seen(page, "#laid .speech"))


@online_only
def test_6_taps_clicks_and_keys_play_and_n_l_and_d_do_their_work(new_page, server):
    page = new_page(**STILL)

    def by_digit(chosen):
        place = cards_in(page, "hand").index(chosen.get_attribute("data-card"))
        page.keyboard.press("1234567890"[place])

    def by_arrows(chosen):
        while "raised" not in chosen.get_attribute("class"):
            page.keyboard.press("ArrowLeft")
            expect(page.locator("#hand .raised:focus")).to_have_count(1)
        page.keyboard.press("Enter")

    for table in sit_at_each(page, server, both_tables()):
        for play in (Locator.tap, Locator.click, by_digit, by_arrows):
            hand, chosen = cards_in(page, "hand"), page.locator("#hand .playable").last
            name = chosen.get_attribute("data-card")
            play(chosen)
            wait_for_player(page)
            assert set(hand) - set(cards_in(page, "hand")) == {name}
        page.keyboard.press("l")
        assert ("Hard" if table == "free" else "fixed") in seen(page, "#remark")
        page.keyboard.press("n")
        page.click("#confirm")
        wait_for_player(page)
        expect(page.locator(".pile:not(.empty)")).to_have_count(0)
        assert seen(page, "#stock .count") == "20"


@online_only
def test_7_d_goes_through_the_neapolitan_piacentine_and_french_packs(new_page, server):
    page = new_page(**STILL)
    for _ in sit_at_each(page, server, both_tables()):
        king, faces = card(page, "Ks"), set()
        for pack in ("piacentine", "romagnole", "francesi", "napoletane"):
            page.keyboard.press("d")
            expect(king.locator("img")).to_have_attribute("src", f"packs/{pack}/Ks.svg")
            page.wait_for_function(f"() => {PICTURES_ARE_LOADED}")
            faces.add(king.screenshot())
        assert len(faces) == 4


@online_only
def test_8_help_has_rules_points_strategy_controls_history_and_questions(new_page, server):
    page = new_page(**STILL)
    for _ in sit_at_each(page, server, both_tables()):
        assert seen(page, '.bar [data-action="help"]') == "Help"
        press(page, "help")
        for part in ("rules", "scoring", "strategy", "controls", "history", "questions"):
            page.locator(f"#{part} h2").evaluate("(e) => e.scrollIntoView({ block: 'center' })")
            assert seen(page, f"#{part} h2")
            assert len(page.inner_text(f"#{part}")) > 200
        page.keyboard.press("Escape")


def test_9_without_signing_up_it_installs_and_plays_offline(new_profile, server):
    page = new_profile(**STILL)
    assert open_table(page, server) == "your-turn"
    expect(page.locator("dialog[open], input:visible")).to_have_count(0)
    wait_until_ready_offline(page)
    faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert faults == {"installabilityErrors": []}
    server.stop()
    for _ in sit_at_each(page, server, None):
        play_one(page)
        picture(page)
        assert seen(page, "#stock .count") == "18"
