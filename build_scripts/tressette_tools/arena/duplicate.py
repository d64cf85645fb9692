"""Playing pairs of games on the same decks, in one process or several."""

import contextlib
import multiprocessing
import signal
import sys
from collections.abc import Generator, Iterable, Mapping, Sequence
from multiprocessing.connection import Connection, wait
from operator import add
from random import Random
from typing import NamedTuple, cast

from tressette_core.house_rules import first_leader
from tressette_core.rules import Rules, Score
from tressette_core.table.match import Deal, Match
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import Variant, variant_of
from tressette_tools.arena.manners import Tally, verdicts
from tressette_tools.arena.players import DEFAULT_TIMEOUT, BotError, Player, Untold, open_player
from tressette_tools.arena.processes import end_with_parent
from tressette_tools.arena.results import Pair


class Contest(NamedTuple):
    a: str
    b: str
    rules: Rules = Rules()
    matches: bool = False
    seed: int = 0
    timeout: float = DEFAULT_TIMEOUT
    partner: str | None = None  # A's, where there are partners; another A if None
    score: Score = ()  # from which each game starts
    untold: bool = False  # B plays as if there were no `out` or `cappotto`


def play_pair(contest: Contest, a: Player, b: Player, partner: Player, number: int) -> Pair:
    """All luck comes from the seed and `number`, so it does not matter who plays which pair."""
    variant = variant_of(contest.rules)
    lead, deals, wins, manners = 0.0, 0, 0, Tally()
    for side in variant.sides:
        decks = Random(f"decks {contest.seed} {number}")
        luck = [Random(f"luck {contest.seed} {number} {side} {seat}") for seat in variant.seats]
        players = [partner if variant.side_of(seat) == side else b for seat in variant.seats]
        players[side] = a  # a side has the number of its first seat
        watched = {seat: manners for seat, player in enumerate(players) if player is a}
        match = _play_game(contest, players, decks, luck, watched)
        lead += sum(lead_of(side, _earned(deal), variant) for deal in match.deals)
        deals += len(match.deals)
        wins += contest.matches and match.winner == side
    # Thirds of a point that cancel must give a plain zero.
    return Pair(round(lead, 9) or 0, deals, wins, len(variant.sides), manners or None)


def _earned(deal: Deal) -> Score:
    """Accusi are the luck of the deal, but a marafona must be named and led."""
    declared = deal.variant.no_score if deal.rules.accusi else deal.accusi
    return tuple(map(add, deal.position.points, declared))


def lead_of(side: int, points: Score, variant: Variant) -> float:
    """By how much `side` did better in a deal than the other sides' mean."""
    others = (sum(points) - points[side]) / (len(points) - 1)
    return others - points[side] if variant.lowest_wins else points[side] - others


def _play_game(
    contest: Contest,
    players: Sequence[Player],
    decks: Random,
    luck: Sequence[Random],
    watched: Mapping[int, Tally],
) -> Match:
    """Play a deal or a match, counting the manners of the `watched` seats."""
    rules, deck = contest.rules, shuffled_deck(decks)
    leader = decks.choice(variant_of(rules).seats)
    if not any(contest.score):
        leader = first_leader(rules, deck, leader)
    match = Match(rules, (Deal.start(rules, leader, deck, contest.score),))
    while True:
        while seats := match.deal.may_throw_in:
            match = match.thrown_in(seats[0], shuffled_deck(decks))
        deal = match.deal
        if deal.must_name_trumps:
            namer = deal.leader
            deal = deal.name_trumps(players[namer].name_trumps(deal.view(namer), luck[namer]))
        while not deal.is_over:
            seat = deal.position.turn
            view = deal.view(seat)
            move = players[seat].choose(view, luck[seat])
            deal = deal.play(*move)
            if seat in watched:
                watched[seat].update(verdicts(view, move))
        match = match.with_deal(deal)
        if not contest.matches or match.winner is not None:
            return match
        match = match.start_deal(shuffled_deck(decks))


def play_pairs(contest: Contest, count: int, jobs: int) -> Generator[Pair, None, None]:
    """Each pair as it ends. Closing the generator stops every process that it started."""
    jobs = min(jobs, count)
    if jobs == 1:
        return _play_here(contest, range(count))
    return _play_in_workers(contest, [range(job, count, jobs) for job in range(jobs)])


def _play_here(contest: Contest, numbers: Iterable[int]) -> Generator[Pair, None, None]:
    with contextlib.ExitStack() as stack:

        def opened(text: str, name: str) -> Player:
            return stack.enter_context(contextlib.closing(open_player(text, name, contest.timeout)))

        a, b = opened(contest.a, "bot A"), opened(contest.b, "bot B")
        b = Untold(b) if contest.untold else b
        partner = a if contest.partner is None else opened(contest.partner, "the partner")
        for number in numbers:
            yield play_pair(contest, a, b, partner, number)


def _play_in_workers(contest: Contest, shares: list[range]) -> Generator[Pair, None, None]:
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        # Workers inherit deafness to Ctrl+C: this process alone decides when they stop.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for share in shares:
                receiver, sender = context.Pipe(duplex=False)
                worker = context.Process(target=_work, args=(contest, share, sender), daemon=True)
                worker.start()
                sender.close()
                workers.append(worker)
                pipes.append(receiver)
        finally:
            signal.signal(signal.SIGINT, handler)
        while pipes:
            for pipe in cast(list[Connection], wait(pipes)):
                try:
                    message = pipe.recv()
                except EOFError:
                    raise ChildProcessError("a process of the arena ended early") from None
                if isinstance(message, BotError):
                    raise message
                if message is None:
                    pipes.remove(pipe)
                else:
                    yield message
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _work(contest: Contest, numbers: range, sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()
    # Leaving by an exception closes the outside bots.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    fault = None
    with contextlib.suppress(BrokenPipeError):
        try:
            with contextlib.closing(_play_here(contest, numbers)) as pairs:
                for pair in pairs:
                    sender.send(pair)
        except BotError as error:
            fault = error
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
        sender.send(fault)
