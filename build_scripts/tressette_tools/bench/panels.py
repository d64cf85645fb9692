"""The longest task in opening each panel for the first time, on a slowed processor."""

from collections.abc import Iterator
from random import Random

from playwright.sync_api import BrowserType
from tqdm import tqdm

from tressette_core.cards import format_cards
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import VARIANTS
from tressette_tools.bench import launch_probes as probes
from tressette_tools.bench.launch_browser import (
    FIRST_VISIT,
    SLOWDOWN,
    Host,
    new_profile,
    visit,
    wait_until_ready_offline,
)
from tressette_tools.site.assembly import assemble
from tressette_tools.site.live.broker import start_broker
from tressette_tools.site.sources import read_sources
from tressette_web.saving.links import review_link

# A step is a link, or the action of a button, with its value after "=". Each route starts from the
# bare table, and a step in brackets only leads on: another route has measured it.
_IN_PLAY = (
    "home game=two new-match",
    "(home) (game=two) ladder",
    "(home) (game=pairs) tournament",
    "(home) learn lessons lessons=cards",
    "(home) (learn) puzzles",
    "(home) (learn) which-card which-card=pairs",
    "(home) (learn) count-cards count-cards=two",
    "(home) (learn) glossary",
    "(home) (learn) ask",
    "(home) friends new-set",
    "(home) scorekeeper done",
    "(home) settings",
    "help",
    "opponents",
    "slate",
)
_AFTER_A_MATCH = ("count fairness", "review luck", "(home) progress", "(home) (settings) backup")
_LAST = ("(home) (friends) host=pairs",)
_TAKE_A_STEP = """async (step) => {
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const panel = () => document.querySelector("dialog[open]");
  const [action, value] = step.split("=");
  const button = `[data-action="${action}"]` + (value ? `[data-value="${value}"]` : "");
  await pause(0);
  longTasks.length = 0;
  if (step.startsWith("#")) location.hash = step;
  else if (step) (panel() ?? document).querySelector(button).click();
  else for (; panel(); await pause(100)) panel().querySelector('[data-action="close"]').click();
  const patience = performance.now() + 60_000;
  do {
    await pause(700);
    if (performance.now() > patience) throw new Error(`${step} opened no panel`);
  } while ((step && !panel()) || panel()?.querySelector(".working"));
  if (document.body.dataset.phase === "failed") throw new Error(document.body.innerText);
  return [panel()?.dataset.panel, Math.max(0, ...longTasks)];
}"""


def panel_tasks(chromium: BrowserType, runs: int) -> Iterator[str]:
    found: dict[str, list[float]] = {}
    with Host(assemble(read_sources(), [start_broker()]), "no-cache") as game:
        for _ in tqdm(range(runs), desc="panels", leave=False, disable=None):
            for name, longest in _open_each(chromium, game):
                found.setdefault(name, []).append(longest)
    for name, times in found.items():
        if any(times):
            yield f"opening {name}, {SLOWDOWN}x CPU: {', '.join(map(probes.task_time, times))}"
    worst = probes.task_time(max(map(max, found.values())))
    yield (
        f"longest task at {SLOWDOWN}x CPU, worst of {runs} openings of {len(found)} panels:"
        f" {worst} (budget 100, aim 50)"
    )


def _open_each(chromium: BrowserType, game: Host) -> Iterator[tuple[str, float]]:
    with new_profile(chromium) as profile, visit(profile, game.url + FIRST_VISIT, SLOWDOWN) as page:

        def follow(*routes: str) -> Iterator[tuple[str, float]]:
            for route in routes:
                for step in route.split():
                    panel, longest = page.evaluate(_TAKE_A_STEP, step.strip("()"))
                    if not step.startswith("("):
                        yield f"{panel} ({_in_short(route, step)})", longest
                page.evaluate(_TAKE_A_STEP, "")

        wait_until_ready_offline(page)
        page.evaluate(probes.WATCH_LONG_TASKS)
        yield from follow(*_IN_PLAY)
        page.evaluate(probes.HURRY)
        page.evaluate(probes.PLAY_ONE_MATCH)
        page.evaluate(probes.STOP_HURRYING)
        yield from follow(*_AFTER_A_MATCH, *_about_deals(), *_LAST)


def _about_deals() -> Iterator[str]:
    """In each game, a review of random play, and a hand that is asked about."""
    for name in VARIANTS:
        deal = _played_at_random(Rules(game=name))
        yield f"#{review_link(deal)} as-seen"
        trumps = "&trumps=d" * deal.variant.has_trumps
        yield f"#ask={format_cards(deal.dealt(0)).replace(' ', '')}&game={name}{trumps}"


def _played_at_random(rules: Rules) -> Deal:
    rng = Random(0)
    deal = Deal.start(rules, 0, shuffled_deck(rng))
    if deal.variant.has_trumps:
        deal = deal.name_trumps(0)
    while not deal.is_over:
        deal = deal.play(rng.choice(deal.position.legal))
    return deal


def _in_short(route: str, step: str) -> str:
    game = next((name for name in VARIANTS if f"game={name}" in route), "two")
    return f"{'link' if step.startswith('#') else step}, {game}" if "#" in route else step
