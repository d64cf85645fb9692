"""The runs that made the shipped weights."""

from tressette_core.errors import InputError
from tressette_core.variants import PAIRS, VARIANTS
from tressette_tools.training.loop import Plan
from tressette_tools.training.weights import is_for_two

_FOR_TWO = Plan(6_000_000, 1, 256, rate=(2e-3, 1e-5), temperature=(0.03, 0.006), trace=(0.7, 0.88))
_WITH_PARTNERS = Plan(4_500_000, 2, 256, temperature=(0.04, 0.006), trace=(0.7, 0.85))
_WITHOUT_PARTNERS = _WITH_PARTNERS._replace(deals=2_400_000)
_WITH_TRUMPS = Plan(
    1_600_000,
    4,
    256,
    rate=(2e-3, 1e-5),
    temperature=(0.035, 0.006),
    actor_share=0.7,
    waiting=0.01,
    adapts=PAIRS.name,
)
_TUNING = Plan(
    1_500_000,
    3,
    512,
    rate=(2e-3, 1e-5),
    temperature=(0.008, 0.006),
    trace=(0.8, 0.85),
    actor_share=0.15,
)
_RACE = _TUNING._replace(
    deals=1_200_000, temperature=(0.02, 0.006), trace=(0.75, 0.88), race=True, actor_share=0.5
)


def usual_plan(game: str, tune: bool = False, race: bool = False) -> Plan:
    if race and not {"out", "cappotto"} & set(VARIANTS[game].house_rules):
        raise InputError(f"the game {game} has no race: nobody goes out in it")
    if race or tune:
        plan = _RACE if race else _TUNING
    elif is_for_two(game):
        plan = _FOR_TWO
    elif VARIANTS[game].has_trumps:
        plan = _WITH_TRUMPS
    else:
        plan = _WITH_PARTNERS if VARIANTS[game].has_partners else _WITHOUT_PARTNERS
    return plan._replace(game=game)
