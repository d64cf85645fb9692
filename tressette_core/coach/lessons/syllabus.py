"""The lessons, as data. Their sentences are in the catalogues, under `lesson.KEY.STEP`."""

from tressette_core.coach.lessons import for_marafone, for_pairs
from tressette_core.coach.lessons.exercise import Ending, Exercise, Lesson, Opening

_DRAWS = Opening(
    ("Kd 4d Ac 5c As 2s 3s 3b 6b 4b", "7d 6d 5d Jd 4c 6c 7c 4s 5s 6s"), 1, stock="Nd 3c Js Ab"
)
_ACCUSI = Opening(
    ("Ab 2b 3b Kb Kc 2c 5s 4d 5d 6s", "Ad Ac As 7d 4c 5c 4s 4b 5b 6b"), 0, accusi=True
)
_THREES = Opening(
    ("Kd 2d 3d Ks 2s 5c 6c 4s 4b 5b", "3c 3s 3b 4d 5d 4c 7c 5s 6s 6b"), 0, accusi=True
)
_UNSAID = Opening(
    ("Kb 2b 3b Kc 2c 3c 4d 5d 4s 5s", "Ad Ac As 6d 4c 5c 6s 7s 4b 5b"), 0, accusi=True
)
_DUCKING = Opening(
    ("2d Nd 4d As Js 4s Kc 7c 3b 2b", "6d Jd 3s 5s", "Kd 3d Ks 6s", "7d 5d Ad 2s 7s Ns"),
    1,
    game="perdere",
)
_SHEDDING = Opening(
    ("As Js 4s Kd 6d 5d 4d Nb 5b 4b", "4c 7c Jc", "Kc 5c 3c Ac", "6c Nc 2c"), 1, game="perdere"
)

LESSONS = (
    Lesson("cards", ()),  # in pictures, away from the table
    Lesson(
        "aim",
        (
            Exercise(Ending(("Kd 5d", "7d 4c"), 1), "take", "Kd", "7d"),
            Exercise(Ending(("2c Kc 7c", "Ac 5d 4d"), 1), "take", "2c", "Ac"),
            Exercise(Ending(("3s As Ks", "2s 5b 4b"), 1), "take", "3s", "2s"),
            Exercise(Ending(("Ad 4c", "3d 3b"), 0), "take", "4c"),
        ),
    ),
    Lesson(
        "points",
        (
            Exercise(Ending(("Ad Kd 5d", "3d 5c 4c"), 1), "thirds", "5d", "3d"),
            Exercise(Ending(("Ac Kc 4c", "Jc 5b 4b"), 1), "thirds", "Ac", "Jc"),
            Exercise(Ending(("3s 3b", "As 6b"), 0), "thirds", "3s"),
        ),
    ),
    Lesson(
        "following",
        (
            Exercise(Ending(("Ks 4d 5d", "3s 5b 4b"), 1), "follow", "Ks", "3s"),
            Exercise(Ending(("3d Ac 6c", "4b 5s 4s"), 1), "thirds", "6c", "4b"),
            Exercise(Ending(("3b 7b", "2b Nb"), 0, 16), "finish", "7b"),
        ),
        ("last_trick", "keep_last"),
    ),
    Lesson(
        "stock",
        (
            Exercise(_DRAWS, "take", "Kd", "7d", is_about_draws=True),
            Exercise(_DRAWS, "sure", "As", "7d Kd", among="Ac As"),
            Exercise(_DRAWS, "thirds", "3b", "7d Kd 4b 4c", among="3b 6b"),
        ),
    ),
    Lesson(
        "aces",
        (
            Exercise(Ending(("Ad 4d 5c", "3s 2d 6d"), 1, 14), "finish", "5c", "3s"),
            Exercise(Ending(("3c 6c", "Ac Kd"), 0, 14), "finish", "3c"),
            Exercise(Ending(("Ks Js 7c", "Kd 2s Ns"), 1, 16), "finish", "7c", "Kd"),
        ),
        ("guard_ace", "catch_ace", "keep_guard"),
    ),
    Lesson(
        "winners",
        (
            Exercise(Ending(("3c Nc Jc", "Kc Jd Js"), 0, 11), "finish", "3c"),
            Exercise(Ending(("Ad Kd 2b Nb", "7s Ab Kb 7b"), 1, 9), "finish", "Nb", "7s"),
            Exercise(Ending(("2c 5c 2s", "Ad Kc Nc"), 0, 13), "finish", "2s"),
        ),
        ("cash_winners", "keep_winner", "force_discards"),
    ),
    Lesson(
        "long_suit",
        (
            Exercise(Ending(("Kd Nd Jd 3c 5s", "Ad 4d Kc Nc Js"), 0, 11), "finish", "Kd Nd Jd"),
            Exercise(Ending(("3d 2d 5d 3c Jc", "3s 7d Jd Kc Ac"), 1, 10), "finish", "Jc", "3s"),
        ),
        ("long_suit",),
    ),
    Lesson(
        "lead",
        (
            Exercise(Ending(("Kd 7d Ns", "Ad Nd Ks"), 0, 14), "finish", "Ns"),
            Exercise(Ending(("2d Kd Jc", "Ad Jd Kc"), 0, 11), "finish", "Jc"),
        ),
        ("throw_in",),
    ),
    Lesson(
        "way_back",
        (
            Exercise(Ending(("Nc 7c 2s Ks", "Kc As Ns 7s"), 0, 16), "finish", "Nc 7c"),
            Exercise(Ending(("Kc 3s 2s Ns", "4s As Ks 7s"), 1, 13), "finish", "Ns", "4s"),
        ),
        ("way_back", "stop_their_suit"),
    ),
    Lesson(
        "counting",
        (
            Exercise(
                Ending(("7c 6c Ns Js", "Ks 7s 7b 6b"), 0, 17), "finish", "Ns Js", is_counted=True
            ),
            Exercise(
                Ending(("As Ks 7s 4s", "Kc 3s 2s Ns"), 0, 20), "finish", "As Ks", is_counted=True
            ),
        ),
        ("count_thirds",),
    ),
    Lesson(
        "accusi",
        (
            Exercise(_ACCUSI, "declared", "Ab 2b 3b"),
            Exercise(_THREES, "sure", "2d", among="2d 2s"),
            Exercise(_UNSAID, "sure", "Kb", among="Kb Kc"),
        ),
    ),
    *for_pairs.LESSONS,
    *for_marafone.LESSONS,
    Lesson(
        "perdere",
        (
            Exercise(_DUCKING, "duck", "Nd", "6d Kd 7d"),
            Exercise(_SHEDDING, "shed", "As", "4c Kc 6c"),
            Exercise(_DUCKING._replace(leader=0), "exit", "4s", among="4s 3b 2b"),
        ),
        ("duck", "shed_high", "empty_suit", "keep_exit"),
    ),
)
LESSON_OF_IDEA = {idea: lesson.key for lesson in LESSONS for idea in lesson.ideas}
