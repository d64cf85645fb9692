"""Playing with friends: starting a live table, earlier ones, and a field for a link."""

from collections.abc import Sequence

from tressette_web.model.friends.addresses import why_no_tables
from tressette_web.model.table.players import LONGEST_NAME, Role
from tressette_web.model.table.sitting import Sitting
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, row, section
from tressette_web.words.catalogue import Words


def no_tables(words: Words, address: str) -> Node:
    return h("p.aside", words(f"live.trouble.{why_no_tables(address)}"))


def name_field(words: Words, name: str) -> Node:
    """Its action, "name", is given the text as it is typed."""
    field = h(
        "input",
        type="text",
        id="name",
        value=name,
        maxlength=LONGEST_NAME,
        autocomplete="nickname",
        placeholder=words("friends.optional"),
        data_action="name",
    )
    return h("label.field", h("span", words("friends.name")), field, data_key="name")


def paste(words: Words, refusal: str) -> Node:
    field = h(
        "input",
        type="text",
        id="pasted",
        autocomplete="off",
        autocapitalize="off",
        spellcheck=False,
        placeholder=words("friends.paste"),
        aria_label=words("friends.paste"),
        data_action="paste",
        data_enter="open-pasted",
    )
    return section(
        words("friends.invited"),
        h("div.field", field, button("open-pasted", words("friends.open"))),
        refusal and h("p.refusal", refusal, role="alert"),
    )


def earlier(words: Words, tables: Sequence[tuple[Sitting, str]]) -> Child:
    """Each with its date. A tap opens its review."""

    def line(sitting: Sitting, date: str) -> Node:
        seated = zip(sitting.cast, sitting.players, strict=True)
        names = words.listed(words.name(who) for who, each in seated if each.role is Role.ELSEWHERE)
        score = "–".join(map(str, sitting.score))
        marks = words.date(date, "short"), words(f"live.game.{sitting.variant.name}")
        title = f"{words(f'live.result.{sitting.result}')} {score}"
        return row("earlier", title, " · ".join((names, *marks)), value=sitting.id)

    return bool(tables) and section(words("friends.earlier"), (line(*each) for each in tables))
