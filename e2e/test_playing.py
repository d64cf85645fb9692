"""Playing by mouse, touch and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from e2e.table import (
    PHONE,
    PLAYABLE,
    card,
    cards_in,
    expect_panel,
    figure,
    follow,
    open_table,
    play_deal,
    play_one,
    position,
    press,
    wait_for_player,
    write_save,
)
from tests.support import deck_with, match_with_points
from tests.web.harness import deck_link
from tests.web.saves import game_of, near_the_end, save_of, streak_games
from tressette_tools.bench.launch_probes import HURRY

pytestmark = pytest.mark.online_only
FAST = save_of(speed="fast")
DECK = deck_with("4d 3d Ac 2c 3c 5s Ks 6b 7b Jb", "5d 6d 7d 4c 5c 6c 4s 6s 4b 5b", "As Nb")
LINK = deck_link(DECK, leader=0)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def play_match(page, play, go_on, target):
    deals = 1
    while play_deal(page, play) == "deal-over":
        go_on()
        deals += 1
    scores = [figure(page, f"score-{side}") for side in ("you", "computer")]
    assert wait_for_player(page) == "match-over"
    assert (sum(scores), max(scores) >= target) == (11 * deals, True)
    expect(page.locator(".sheet h2")).to_be_visible()


def test_a_match_to_21_by_mouse(page, server):
    open_table(page, server, FAST)
    page.evaluate(HURRY)
    play_match(page, play_one, page.locator("#next").click, 21)


def test_a_match_by_touch(new_page, server):
    page = new_page(**PHONE)
    open_table(page, server, FAST, "target=11&level=hard")
    page.evaluate(HURRY)
    play_match(page, lambda _: page.locator(PLAYABLE).last.tap(), page.locator("#next").tap, 11)


def test_a_match_by_keyboard_never_loses_the_focus(page, server):
    open_table(page, server, FAST, "target=11&level=master")
    page.evaluate(HURRY)

    def play(_):
        hand = cards_in(page, "hand")
        if len(hand) % 2 and len(hand) < 10:
            first = page.locator(PLAYABLE).first.get_attribute("data-card")
            page.keyboard.press(f"Digit{hand.index(first) + 1}")
        else:
            page.keyboard.press("ArrowRight")
            page.keyboard.press("Enter")
        wait_for_player(page)
        assert len(set(hand) - set(cards_in(page, "hand"))) == 1
        assert page.evaluate("() => document.activeElement.matches('#hand *, #next')")

    play_match(page, play, lambda: page.keyboard.press("Enter"), 11)


def test_a_streak_is_won_and_then_lost(page, server):
    save = save_of(near_the_end(True, level="streak:1"), history=streak_games("W"), speed="fast")
    open_table(page, server, save)
    assert play_deal(page) == "match-over"
    assert (figure(page, "streak"), figure(page, "best")) == (2, 2)
    losing = save_of(near_the_end(False, level="streak:2", name="next"))
    open_table(page, server, {"state/table/streak": losing["state/table/streak"]})
    assert figure(page, "streak") == 2
    assert play_deal(page) == "match-over"
    assert (figure(page, "streak"), figure(page, "best")) == (0, 2)


def test_the_lead_alternates_after_a_reload_on_the_score_sheet(page, server):
    open_table(page, server, save_of(game_of(match_with_points(6)), speed="fast"))
    page.reload()
    assert (wait_for_player(page), figure(page, "score-you")) == ("deal-over", 6)
    page.click("#next")
    wait_for_player(page)
    expect(page.locator("#trick .at-1[data-card]")).to_have_count(1)


WATCH_HANDS = """() => {
  const table = document.getElementById("table");
  window.hands = [];
  new MutationObserver(() => table.hasAttribute("aria-busy") || hands.push(
    [...table.querySelectorAll("#hand [data-card]")].map((card) => card.dataset.card),
  )).observe(table, { subtree: true, childList: true, attributes: true });
}"""


def test_the_table_is_busy_while_its_hand_is_part_of_two_deals(new_page, server):
    page = new_page(**PHONE)
    open_table(page, server, FAST, LINK)
    before = cards_in(page, "hand")
    page.evaluate(WATCH_HANDS)
    page.evaluate("(link) => { location.hash = link }", deck_link(DECK[::-1], leader=1))
    expect(page.locator("#trick .at-1[data-card]")).to_have_count(1)
    wait_for_player(page)
    after = cards_in(page, "hand")
    seen = {tuple(hand) for hand in page.evaluate("hands")}
    assert seen - {tuple(before)} == {tuple(after)}


def test_a_triple_tap_plays_one_card(new_page, server):
    page = new_page(**PHONE)
    open_table(page, server, link=LINK)
    spot = centre(card(page, "3d"))
    session = page.context.new_cdp_session(page)
    tap = {"x": spot[0], "y": spot[1], "tapCount": 3, "duration": 20, "gestureSourceType": "touch"}
    session.send("Input.synthesizeTapGesture", tap)
    assert wait_for_player(page) == "your-turn"
    assert (page.inner_text("#stock"), "3d" in cards_in(page, "hand")) == ("18", False)


def test_the_second_tap_of_two_never_plays_a_card_or_presses_a_new_button(new_page, server):
    page = new_page(**PHONE)
    open_table(page, server, save_of(game_of(match_with_points(6, 5)), speed="fast"))
    # With the page's clock stopped, a busy machine cannot spread the two taps apart.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now }")

    def double_tap(locator):
        locator.dblclick(delay=100)
        expect(page.locator("dialog[open]")).to_have_count(0)
        assert wait_for_player(page) == "your-turn"
        assert (len(cards_in(page, "hand")), page.inner_text("#stock")) == (10, "20")

    double_tap(page.locator("#next"))
    press(page, "opponents")
    press(page, "new-match")
    press(page, "sit")
    page.click("#confirm")
    wait_for_player(page)
    press(page, "opponents")
    press(page, "new-match")
    button = page.locator("#sit")
    assert centre(button)[1] > page.locator("#hand").bounding_box()["y"]
    double_tap(button)


def test_a_finger_resting_on_the_felt_leaves_the_hand_working(new_page, server):
    page = new_page(**PHONE)
    open_table(page, server, FAST, LINK)
    touch = page.context.new_cdp_session(page)
    resting = {"id": 1, "x": 5, "y": 300}
    tapping = dict(zip("xy", centre(card(page, "3d")), strict=True), id=2)
    for kind, points in (("Start", [resting]), ("Start", [resting, tapping]), ("End", [tapping])):
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(card(page, "3d")).to_have_count(0)


def test_arrows_and_tab_agree_on_the_card_that_is_chosen(page, server):
    open_table(page, server, FAST, LINK)
    for key, chosen in (("ArrowRight", "3d"), ("Tab", "4d"), ("ArrowRight", "3c"), ("Tab", "2c")):
        page.keyboard.press(key)
        expect(page.locator("#hand .raised:focus")).to_have_attribute("data-card", chosen)
    page.keyboard.press("Enter")
    expect(card(page, "2c")).to_have_count(0)


def test_plurals_numbers_and_dates_are_the_players_own(new_page, server):
    page = new_page(locale="it-IT")
    open_table(page, server, FAST, "mode=daily&date=2026-03-05")
    play_one(page)
    follow(page, "open=home")
    expect_panel(page, "5 marzo 2026")
    follow(page, LINK)
    play_one(page)
    assert page.get_attribute("#pile-0", "aria-label") == "Tu: 1 presa"


def test_press_slide_and_release(page, server):
    open_table(page, server, FAST, LINK)
    page.mouse.move(*centre(card(page, "4d")))
    page.mouse.down()
    expect(card(page, "4d")).to_contain_class("raised")
    page.mouse.move(*centre(page.locator("#stock")))
    page.mouse.up()
    expect(page.locator("#hand .raised")).to_have_count(0)
    assert wait_for_player(page) == "your-turn"
    page.mouse.move(*centre(card(page, "4d")))
    page.mouse.down()
    page.mouse.move(*centre(card(page, "3c")), steps=4)
    page.mouse.up()
    wait_for_player(page)
    assert {"4d", "3c"} & set(cards_in(page, "hand")) == {"4d"}


def test_a_screen_readers_click_plays_a_card(page, server):
    open_table(page, server, FAST, LINK)
    card(page, "3d").dispatch_event("click")
    wait_for_player(page)
    said = " ".join(page.locator("#announcer p").all_inner_texts())
    assert said.replace(" Ready to play offline", "").endswith(
        "You played the 3 of coins. The Sarta played the 5 of coins. You take it. "
        "You drew the Ace of swords. The Sarta drew the Knight of clubs. Your turn."
    )


def test_n_while_the_computer_thinks_drops_its_reply(page, server):
    open_table(page, server, save_of(speed="slow"), deck_link(DECK, leader=0, level="hard"))
    page.keyboard.type("1n")
    expect_panel(page, "Abandon")
    page.wait_for_selector('#trick [data-card="3d"]')
    assert cards_in(page, "trick") == ["3d"]
    press(page, "confirm")
    assert wait_for_player(page) == "your-turn"
    assert (len(cards_in(page, "hand")), page.inner_text("#stock")) == (10, "20")
    assert page.locator("#opponent .slot").count() + len(cards_in(page, "trick")) == 10


def test_shortcuts_work_and_ctrl_keys_stay_the_browsers(page, server):
    open_table(page, server, FAST, LINK)
    page.evaluate("() => addEventListener('keydown', e => (window.taken ||= e.defaultPrevented))")
    opponent, picture = page.locator(".who"), page.locator("#hand img").first
    for keys in ("Control+l", "Control+d", "Meta+d", "Alt+1"):
        page.keyboard.press(keys)
    assert not page.evaluate("() => window.taken")
    expect(opponent).to_contain_text("Normal")
    assert "napoletane" in picture.get_attribute("src")
    page.keyboard.type("ld")
    expect(opponent).to_contain_text("Hard")
    expect(picture).to_have_attribute("src", re.compile("piacentine"))


def test_a_link_is_followed_once_and_asks_before_replacing_a_match(page, server):
    open_table(page, server, FAST, LINK)
    expect(page).to_have_url(server.url)
    play_one(page)
    before = position(page)
    page.goto(f"{server.url}#level=hard")
    expect_panel(page, "Abandon")
    page.keyboard.press("Escape")
    page.goto(f"{server.url}#{LINK.replace('deck=', 'deck=<b>3d</b>')}")
    expect(page.locator("#news")).to_contain_text("unknown card '<b'")
    expect(page).to_have_url(server.url)
    page.reload()
    wait_for_player(page)
    assert position(page) == before


def test_a_panel_that_redraws_as_the_browser_closes_it_stays_closed(page, server):
    open_table(page, server, save_of(game_of(match_with_points(6))))
    press(page, "review")
    expect(page.locator("dialog .study")).to_be_visible()
    # Android's Back closes the dialog at once, but the page hears of it only later.
    is_open = page.evaluate("""async () => {
        const dialog = document.querySelector("dialog");
        dialog.close();
        for (const way of ["back", "forward"]) dialog.querySelector(`[data-action=${way}]`).click();
        await new Promise((done) => dialog.addEventListener("close", done));
        return dialog.open;
    }""")
    assert not is_open
    page.click("#next")
    assert wait_for_player(page) == "your-turn"


def test_two_links_in_quick_succession_are_both_followed(page, server):
    open_table(page, server, FAST)
    page.evaluate("() => { location.hash = 'mode=streak'; location.hash = 'level=best' }")
    expect(page.locator("#news")).to_contain_text("cannot be 'best'")
    expect(page.locator(".who")).to_contain_text("Rung 1")
    expect(page).to_have_url(server.url)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_glide_by_transform_and_opacity_unless_motion_is_reduced(new_page, server, motion):
    page = new_page(reduced_motion=motion)
    page.add_init_script("""
        window.animated = new Set();
        addEventListener("transitionrun", (event) => animated.add(event.propertyName));
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (frames, timing) {
          frames.flatMap(Object.keys).forEach((name) => animated.add(name));
          return animate.call(this, frames, timing);
        };""")
    open_table(page, server, FAST, LINK)
    play_one(page)
    wanted = [] if motion == "reduce" else ["opacity", "transform", "translate"]
    assert page.evaluate("() => [...animated].sort()") == wanted
    expect(page.locator("#trick .gathered")).to_have_count(0)


def test_sounds_and_haptics_are_off_until_asked_for(page, server):
    page.add_init_script("""
        window.felt = new Set();
        navigator.vibrate = () => felt.add("haptic");
        OscillatorNode.prototype.stop = () => felt.add("sound");""")
    open_table(page, server, FAST, LINK)
    play_one(page)
    assert page.evaluate("() => felt.size") == 0
    follow(page, "open=settings")
    for name in ("sounds", "haptics"):
        press(page, "switch", name)
    page.keyboard.press("Escape")
    play_one(page)
    assert page.evaluate("() => [...felt].sort()") == ["haptic", "sound"]


@pytest.mark.parametrize("is_current", [True, False])
def test_a_tap_before_python_is_up_is_applied_only_to_its_own_position(
    new_page, server, is_current
):
    page = new_page()
    open_table(page, server, FAST, LINK)
    if not is_current:
        write_save(page, server, save_of(near_the_end(True, "free", plays=0), speed="fast"))
    held = []
    page.route("**/launch/boot.js", lambda route: held.append(route))
    page.goto(server.url, wait_until="commit")
    card(page, "4d").click()
    while not held:
        page.evaluate("() => new Promise(requestAnimationFrame)")
    assert page.get_attribute("body", "data-phase") == "loading"
    held[0].continue_()
    expect(page.locator("#launch")).to_have_count(0)
    if is_current:
        expect(page.locator("#stock")).to_have_text("18")
    assert wait_for_player(page) == "your-turn"
    assert ("4d" in cards_in(page, "hand")) != is_current
