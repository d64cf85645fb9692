"""The lessons for four in pairs. Seat 2 is the partner, and seat 3 plays just before seat 0."""

from tressette_core.coach.lessons.exercise import Exercise, Lesson, Opening


def _deal(leader: int, *hands: str, is_race: bool = False) -> Opening:
    return Opening(hands, leader, game="pairs", is_race=is_race)


_LONG = _deal(0, "Kc Nc 7c 5c 4c Ad 6d Js 5s 6b", "6c Jd 7s 7b", "3c Ac 2d 2s 2b", "Jc 2c Kd Ks Kb")
_ACE = _deal(0, "Ad Kd 6d 5d 7c 4c Js 5s Nb 6b", "3d 4d", "2d Jd", "Nd 7d")
_THREE = _deal(0, "3b Kb 6b 4b Jd 5d 7c 4c Ns 5s", "5b Jb", "Ab 7b", "2b Nb")
_VOID = _deal(
    2,
    "3s Js 4s Kc 6c 5c Nd 6d 7b 4b",
    "7s 2s Ks 4c",
    "5s 3c Ac 2d Kd 5d Kb Nb 6b 5b",
    "6s As Ns 7c",
)
_BUSSO = _deal(
    2, "2c Kc 4c Kd 6d 5d Js 5s Nb 6b", "Ac 7c 3d 3s", "3c Nc 5c 2d 2s 2b", "Jc 6c Ad As Ab 3b"
)
_CALLING = _deal(0, "3d Kd 7d 5d Nc 6c Js 5s Kb 6b", "Ad 4d 3c 2s", "2d Jd Ac As 2b", "Nd 6d 3s 3b")
_WEAK = _deal(0, "7s 6s 5s 4s Kd 6d Nc 6c 4c 5b", "Js Ks 4b", "As Ns 6b", "3s 2s 7b")
_SECOND = _deal(3, "2c 7c 4c Kd 6d 5d Js 5s Nb 6b", "Ac Jc", "3c Nc", "Kc 6c 5c")
_THIRD = _deal(2, "Kd 7d 4d Nc 6c 4c Js 5s Nb 6b", "Nd Jd", "3d Ad 5d", "2d 6d")
_FOURTH = _deal(1, "3s As 4s Kd 6d 5d Nc 6c 7b 4b", "Ks 7s", "5s 6s", "2s Ns Js")
_LOADING = _deal(1, "Ab 6b Kd 7d 5d Nc 6c Js 5s 4s", "4b 7b Ad 3c", "3b Jb 2d 2s", "5b 2b Kb Nb")
_THEIRS = _deal(3, "Ac Jc 5c Kd 6d 5d Js 5s Nb 6b", "4c Kc", "6c 7c", "3c 2c Nc")
_BARE = _deal(2, "Ad Kc Nc 7c 6c 4c Jb 7b 6b 4b", "5s 6s Js", "3s 2s Ks", "4s 7s Ns As")
_SAYING = _deal(3, "3c 2c 6c 5c 7d 5d 4d Kb Nb Jb", "4s 7s Js", "5s 6s Ns", "3s 2s As Ks")
_READING = _deal(
    0,
    "3s Js 7s Kd 6d 5d Kc 6c 5c 4b",
    "4s 2s Ks 4c 7d",
    "4d Jd 3c 2c Ac Kb Nb 7b 6b 5b",
    "5s 6s As Ns 7c 3d",
)
_GUARD = _deal(3, "Ad 6d 5d Kc Nc Jc Jb 7b 5b 4b", "4s 7s Js", "5s 6s Ns", "3s 2s As Ks")
_LAST_TWO = _deal(0, "3c 2c 7c 4c Kd 6d Js 5s Nb 6b", "5c Nc 3d", "6c Ac 4d", "Jc Kc 5d")
_FALLEN = _deal(1, "As 7s 6s Ad 3d Kc 6c 4c Nb 6b", "3s 2s 4d 2d Ks", "4s Js 5d 7d", "5s Ns 6d Jd")
_SHOWN_OUT = _deal(
    0,
    "3d Ad 7d 6d 4d As 5s Kc Nb 6b",
    "4c 5c 6c 3s 2s 4s 6s 3b 7b 5b",
    "5d 2d Kd Nd Jd 7s",
    "4b 7c Jc Nc 2c Js Ns Jb Kb 2b",
)
_ALMOST = _deal(0, "3c 6c 3s 6s 5s Kd 6d 5d Nb 6b", "4c As 4s", "Ac 7s", "Jc 2s Js", is_race=True)
_DANGER = _deal(
    1, "Jd Nd 2s 4s Kc 6c 4c Nb 6b 4b", "3d 2d 5s As", "4d 5d 6s 3s", "Ad Kd Js", is_race=True
)

LESSONS = (
    Lesson(
        "opening",
        (
            Exercise(_LONG, "long", "7c 5c 4c"),
            Exercise(_ACE, "keep_ace", "5d", among="Ad 5d", replies="Ad>3d 4d 2d 7d"),
            Exercise(_THREE, "hold_three", "4b", among="3b 4b", replies="5b 7b Nb"),
            Exercise(
                _VOID, "help", "5c", "5s:volo 6s 3s 7s", "4s 5c", replies="Ks 5d 5b As 4c 3c 7c"
            ),
        ),
        ("lead_long", "ace_in_danger", "hold_three", "keep_tops", "choose_suit"),
    ),
    Lesson(
        "signals",
        (
            Exercise(_BUSSO, "answer", "2c", "5c:busso 6c", replies="2c>7c Ac"),
            Exercise(_BUSSO, "return", "Kc 4c", "5c:busso 6c 2c 7c"),
            Exercise(_CALLING, "say", "7d 5d", "", "7d 5d", "busso", replies="4d busso>2d Jd Nd"),
            Exercise(_WEAK, "say", "4s", among="4s", signal="liscio", replies="Js liscio>Ns As 2s"),
            Exercise(_WEAK, "say", "5b", among="5b", signal="volo"),
        ),
        ("return_suit",),
    ),
    Lesson(
        "hands",
        (
            Exercise(_SECOND, "second", "7c 4c", "5c", replies="Jc Nc"),
            Exercise(_THIRD, "third", "Kd", "5d 6d", replies="Jd"),
            Exercise(_FOURTH, "thirds", "As", "Ks 5s Ns"),
        ),
        ("spare_tops", "third_hand_high", "take_points"),
    ),
    Lesson(
        "loading",
        (
            Exercise(_LOADING, "thirds", "Ab", "4b 3b 5b"),
            Exercise(_THEIRS, "thirds", "5c", "3c", replies="4c 6c"),
            Exercise(_BARE, "thirds", "Ad", "3s 4s", replies="5s"),
        ),
        ("load_partner", "save_ace", "give_nothing"),
    ),
    Lesson(
        "discards",
        (
            Exercise(_SAYING, "unwanted", "4d", "3s", "5c 4d"),
            Exercise(_READING, "heed", "5c", "3s 4s 4d 5s", "5d 5c", replies="4c 3c 7c 7d Jd 3d"),
            Exercise(_GUARD, "guard", "4b", "3s", "5d 4b"),
        ),
        ("keep_good", "ace_guard"),
    ),
    Lesson(
        "suit_count",
        (
            Exercise(
                _LAST_TWO, "counted", "4c", "3c 5c 6c Jc 2c Nc Ac Kc", "4c Kd", replies="Kd>3d"
            ),
            Exercise(
                _FALLEN,
                "counted",
                "As",
                "3s 4s 5s 6s 2s Js Ns 7s 4d 5d 6d 3d",
                "As Ad",
                replies="Ad>2d",
            ),
            Exercise(_SHOWN_OUT, "counted", "Ad", "3d 4c 5d 4b", "Ad As", replies="As>2s 5c Jd 7c"),
        ),
        ("cash_in_time",),
    ),
    Lesson(
        "going_out",
        (
            Exercise(
                _ALMOST, "go_out", "3s", "3c 4c Ac Jc", "3s 5s", replies="4s 7s Js", is_counted=True
            ),
            Exercise(_DANGER, "stop", "2s", "3d 4d Ad Jd 2d 5d Kd Nd 5s 6s Js", is_counted=True),
        ),
    ),
)
