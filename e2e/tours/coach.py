"""The review, puzzles and lessons."""

from playwright.sync_api import expect

from e2e.table import follow, open_table, press, wait_for_player
from tests.support import IN_PAIRS, WITH_TRUMPS, match_with_points, random_deal
from tests.web.saves import game_of, save_of
from tressette_core.ai import endgame
from tressette_core.ai.thinking import finish
from tressette_core.cards import format_card
from tressette_core.coach.judging.moments import moments
from tressette_core.coach.review import review_deal
from tressette_web.saving.links import review_link


def _shown(page, selector):
    expect(page.locator(selector).first).to_be_visible()


def _go_to(page, verdicts, wanted):
    choices = [each for each in verdicts if each.grade]
    page.locator('[data-action="step"]').fill(str(choices.index(wanted)))


def tour(page, server):
    match = match_with_points(6, 3)
    verdicts = finish(review_deal(match.deal)).verdicts
    slip = next(each for each in moments(verdicts) if each.mistake and each.proof)
    open_table(page, server, save_of(game_of(match), speed="fast"))
    press(page, "review")
    _shown(page, ".verdict")
    _go_to(page, verdicts, slip)
    _shown(page, '[data-action="lines"]')
    yield "review"
    press(page, "luck")
    _shown(page, ".is-luck .tally")
    yield "luck"
    page.keyboard.press("Escape")
    press(page, "lines")
    _shown(page, ".forks")
    yield "lines"

    press(page, "play-out")
    _shown(page, '[data-action="solution"]')
    wait_for_player(page)
    yield "ending"
    values = finish(endgame.solve(match.deal.rewound(slip.play).position))
    page.locator(f'#hand [data-card="{format_card(min(values, key=values.get))}"]').press("Enter")
    _shown(page, '[data-action="take-back"]')
    wait_for_player(page)
    yield "slip"

    in_pairs = random_deal(3, rules=IN_PAIRS)  # its late mistake is a clear one
    follow(page, review_link(in_pairs))
    _shown(page, ".of-four")
    verdicts = finish(review_deal(in_pairs)).verdicts
    _go_to(page, verdicts, next(each for each in verdicts[20:] if each.mistake))
    _shown(page, ".hindsight")
    yield "review of four"
    press(page, "lines")
    _shown(page, ".example")
    yield "example"

    follow(page, review_link(random_deal(2, rules=WITH_TRUMPS)))
    _shown(page, ".replay .of-four :is(.named, .suits)")
    page.locator('[data-action="step"]').fill("0")
    _shown(page, ".suits")
    yield "review of trumps"
    press(page, "forward")
    _shown(page, ".named")
    yield "review of a first lead"

    follow(page, "open=lessons")
    _shown(page, ".syllabus")
    yield "lessons"
    press(page, "lessons", "cards")
    _shown(page, ".primer")
    yield "cards"
    page.keyboard.press("Escape")
    press(page, "lessons", "naming")
    expect(page.locator('[data-action="exercise"]')).to_be_focused()
    press(page, "exercise")
    _shown(page, "#name-trumps")
    yield "lesson on trumps"
    follow(page, "open=lessons")
    press(page, "lessons", "signals")
    expect(page.locator('[data-action="exercise"]')).to_be_focused()
    yield "lesson"
