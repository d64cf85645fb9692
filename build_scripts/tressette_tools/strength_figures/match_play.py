"""What knowing the score is worth in a deal that decides the match."""

from tressette_core.ai import features, network
from tressette_tools import intervals

LEADS = (0, 4, -4)


def report(pairs: int, seed: int) -> str:
    import numpy as np

    from tressette_tools.training import duel, model

    weights = model.unpack(network.WEIGHTS.read_bytes())
    lines = ["| lead | points a deal | matches won |", "|---|---|---|"]
    for lead in LEADS:
        aware, blind = (
            duel.points_against_itself(weights, stakes, lead, pairs, seed)
            for stakes in (features.LAST_DEAL, features.FOR_POINTS)
        )
        wins = [100.0 * (lead + 2 * points > 11) for points in (aware, blind)]
        gains = (np.asarray(aware - blind), wins[0] - wins[1])
        figures = [f"{intervals.mean(gain):+.3f}" for gain in gains]
        lines.append(f"| {lead:+} | {figures[0]} | {figures[1]} in 100 |")
    return "\n".join(lines)
