"""The lessons for Marafone. Seat 2 is the partner, and the first leader has named the trumps."""

from tressette_core.coach.lessons.exercise import Exercise, Lesson, Opening


def _deal(leader: int, trumps: str, *hands: str) -> Opening:
    return Opening((*hands, "", "", "")[:4], leader, game="marafone", trumps=trumps)


_LONG = _deal(0, "", "Kc Nc 7c 6c 4c 3d 7d 5s 6b 4b")
_CRICCA = _deal(0, "", "3s 2s As Kd 7d 5d 4d 6c Nb 5b")
_STRONG = _deal(
    0,
    "c",
    "3c 2c Kc 6c 5c Ad 3d 2d 5s 4b",
    "4c Nc Ks Ns Js 7s 6s 7b 6b 5b",
    "7c Kd 4d",
    "Ac Jc Nd 5d",
)
_DRAWN = _deal(0, "c", "3c 2c Kc Nc 5c 3d 6d 5s 7b 4b", "4c 4s 4d", "Ac 7c 6c 5d", "Jc 5b 7d")
_THEIRS = _deal(1, "s", "3s 6s Kd 7d 5d 4d 3c 6c Nb 5b", "4c 2s As Ks Ns Js", "5c 4s", "7c 7s 5s")
_RICH = _deal(1, "b", "3b 4b Kc 7c 6c 5c Js 6s 5s 4s", "3d 2b Ab Kb Nb", "4d", "Ad")
_PARTNERS = _deal(1, "b", "2b 5b Ac 7c 6c 4c Js 6s 5s 4s", "5d 3b Ab Kb Nb", "3d", "Kd")
_EMPTY = _deal(1, "b", "2b 6b 5b 4c Ks Js 7s 6s 5s 4s", "7d 3b Ab Kb Nb", "4d", "5d")
_LEADING = _deal(
    2,
    "b",
    "Ab 3b 7d Kb Ad 5c 6b 2d 3s 3d",
    "3c 4c 2c Ns 4s 7c Js Jd 6s 6c",
    "Nc 2b 7s Ks 6d 5b Jb 5s Nd Kd",
    "5d Nb As 4d Jc Ac Kc 4b 2s 7b",
)
_TO_LEAD = (
    "5s 2s 3s 4s 3b 6s 2b 4b Kb 4c Jb 7b Ab 6c 5b Nb"
    " Ad Jd Kd 4d 2d 7c Nd 5d 3d Js 6d Jc 7d Ns 7s Kc"
)
_TEMPTED = _deal(
    0,
    "s",
    "5b Jc 5d Nc Kd 6d 4s 5s 4b 3s",
    "7c As 2c Jb Ks Jd 4d Ns 5c 2d",
    "4c Nd Ab 2s 3c Nb Ad 3d 6s 6c",
    "6b 2b Ac Kb 7s 3b Kc 7d Js 7b",
)
_TO_TEMPT = (
    "3s Ns 6s 7s 5d 4d Nd 7d 2s Js 4s Ks 3d 6b Kd Jd"
    " 3c Kc Jc 5c 4c Ac Nc 7c 2b 4b Jb Nb 3b 5b As Ab 2c 6c 7b"
)

LESSONS = (
    Lesson(
        "naming",
        (
            Exercise(_LONG, "name", "c"),
            Exercise(_CRICCA, "name", "s"),
            Exercise(_CRICCA._replace(trumps="s"), "marafona", "As"),
        ),
        ("marafona",),
    ),
    Lesson(
        "drawing",
        (
            Exercise(_STRONG, "take", "3c", among="3c Ad", replies="4c 7c Jc 4d 5d"),
            Exercise(_DRAWN, "drawn", "3d", "3c 4c 6c Jc 2c 4s Ac 5b", "Kc 3d"),
            Exercise(_THEIRS, "their_trumps", "4d", "4c 5c 7c 3c", "6s 4d"),
        ),
        ("draw_trumps", "keep_trumps"),
    ),
    Lesson(
        "trumping",
        (
            Exercise(_RICH, "trump", "4b", "3d 4d Ad"),
            Exercise(_PARTNERS, "thirds", "Ac", "5d 3d Kd"),
            Exercise(_EMPTY, "void", "4c", "7d 4d 5d", "4c 4s"),
        ),
        ("trump_points", "spare_partner", "make_void"),
    ),
    Lesson(
        "last_trump",
        (
            Exercise(_LEADING, "finish", "5c", _TO_LEAD),
            Exercise(_TEMPTED, "finish", "6d", _TO_TEMPT),
        ),
        ("last_trump",),
    ),
)
