"""Second tries, and swapped seats."""

from tressette_web.flow.learning import practising
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model import modes
from tressette_web.model.table.aims import Aim, Practice


@action("again")
def try_again(session: Session, _: str) -> None:
    """The practice deal just finished, once more. A daily deal has only one scored try."""
    sitting = session.state.sitting
    if sitting.aim and sitting.is_deal_over:
        mode, aim = sitting.mode, sitting.aim.repeated
        if sitting.day:
            mode, aim = modes.RETRY, Aim.against(sitting.deal)
        # From the very start, trumps are named again too.
        deal = sitting.deal if aim.start or mode.is_guided else sitting.deal.as_dealt()
        earlier = sitting.open.deals[:-1]
        practising.start(session, Practice(mode, deal, *sitting.opponents[-1], aim, earlier))


@action("swap")
def swap_seats(session: Session, _: str) -> None:
    sitting = session.state.sitting
    if sitting.is_deal_over:
        swapped, seed = sitting.deal.swapped(), session.host.chance.getrandbits(48)
        aim = Aim.against(swapped)
        practising.start(session, Practice(modes.SWAP, swapped, sitting.deal_level, seed, aim))
