"""The screen on which a hand is entered, and the two panels that open over it."""

from tressette_core.coach.asking.recollection import Entry, Recollection, Step
from tressette_web.model.learning.counsel import Counsel
from tressette_web.model.modes import FREE_PLAY
from tressette_web.screens import new_match
from tressette_web.screens.ask import choices, counsel, record
from tressette_web.screens.ask.choices import Offer
from tressette_web.screens.cards import Look
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.table.trumps import badge
from tressette_web.screens.widgets import button, buttons, icon, options, row
from tressette_web.words import asking, house_rules
from tressette_web.words.catalogue import Words


def entering(
    look: Look, offer: Offer, declarer: int, thought: Counsel, news: str, can_undo: bool
) -> Node:
    """The felt, which asks for the next entry. `news` answers the last tap."""
    words, told = look.words, offer.told
    grades = counsel.grades_now(look, told, thought)
    said = "" if offer.lead is None else told.entries[offer.lead].word
    is_playing = told.step in (Step.PLAY, Step.DRAW)
    return h(
        "div.replay.entering",
        _question(words, asking.question(told, words), can_undo),
        h("div.latest", _latest(look, told), _news(news)),
        is_playing and told.view.has_signals and choices.signals(words, offer, said),
        h("p.final", asking.outcome(told, words))
        if told.step is Step.OVER
        else choices.choices(look, offer, declarer, grades),
        id="entering",
    )


def _question(words: Words, text: str, can_undo: bool) -> Node:
    label = icon("undo"), h("span.word", words("tool.undo"))
    undo = button("take-back", label, kind="tool", aria_disabled=not can_undo)
    return h("div.question", h("p", text, aria_live="polite"), undo)


def _news(text: str) -> Node:
    return h("div.answer", text and h("p", text), role="status")


def _latest(look: Look, told: Recollection) -> Child:
    """The games, until there is a hand. Then the hand, until there is a trick."""
    words = look.words
    if told.step is Step.HAND:
        return _games(words, told)
    if not told.plays and told.step is not Step.PLAY:
        return record.hand(look, told)
    rounds = record.rounds(told) or [()]
    trumps = told.trumps is not None and badge(words, told.trumps)
    return record.trick(look, told, len(rounds) - 1, rounds[-1]), trumps


def _games(words: Words, told: Recollection) -> Node:
    games = [(game.name, words(f"mode.{mode.name}")) for game, mode in FREE_PLAY.items()]
    return options("game", games, told.rules.game, aria_label=words("rules.game"))


def notes(
    look: Look, told: Recollection, thought: Counsel, notice: str, can_share: bool, has_other: bool
) -> Node:
    words = look.words
    return h(
        "div.notes",
        h("div.said", counsel.advice(look, told, thought, notice), aria_live="polite"),
        counsel.odds(look, told, thought),
        told.step is Step.LEADER and _games(words, told),
        (bool(told.entries) or has_other)
        and buttons(
            can_share and button("share-hand", words("ask.share"), kind="primary"),
            bool(told.entries) and button("new-hand", words("ask.new")),
            has_other and button("other-hand", words("ask.other")),
        ),
        counsel.each_card(look, told, thought),
        counsel.earlier(look, told, thought),
        record.record(look, told),
        row("terms", words("ask.terms"), _terms(words, told)),
    )


def _terms(words: Words, told: Recollection) -> str:
    game = words(f"mode.{FREE_PLAY[told.variant].name}")
    rules = f"{game}. {house_rules.summary(told.rules, words)}"
    score = "–".join(map(str, told.score))
    return words("ask.terms.score", rules=rules, score=score) if any(told.score) else rules


def declined(words: Words, has_other: bool) -> Child:
    ways_on = (
        button("take-back", words("tool.undo")),
        button("new-hand", words("ask.new")),
        has_other and button("other-hand", words("ask.other")),
    )
    return h("div.notes", h("p", words("ask.declined"), role="status"), buttons(ways_on))


def correcting(
    look: Look, told: Recollection, was: Entry, offer: Offer, declarer: int, news: str
) -> Node:
    """`offer` is for what came before `was`."""
    words = look.words
    felt = h(
        "div.replay.entering",
        h("div.latest", h("p", words("ask.instead")), _news(news)),
        offer.lead is not None and choices.signals(words, offer, was.word),
        choices.choices(look, offer, declarer, was=was),
    )
    said = h("p.task", asking.described(told, was, words))
    return h(
        "div.study", h("div.notes", said, buttons(button("go-back", words("ask.go_back")))), felt
    )


def terms(words: Words, told: Recollection) -> Child:
    def score(side: int, name: str) -> Node:
        now = told.score[side]
        figures = sorted({*range(told.rules.target), now})
        listed = (h("option", str(n), selected="" if n == now else None) for n in figures)
        select = h("select", listed, data_action=f"score-{side}", data_key=told.rules.target)
        return h("label", name, select)

    sides = enumerate(asking.side_names(told.variant, words))
    scores = h("div.scores", (score(*each) for each in sides))
    return (
        h("fieldset", h("legend", words("ask.score")), scores),
        h("div.own-rules", new_match.one_by_one(words, told.rules)),
        h("div.go-ahead", button("done", words("ask.done"), kind="primary")),
    )
