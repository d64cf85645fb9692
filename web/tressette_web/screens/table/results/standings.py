"""A finished set's standings, on its score sheet."""

from tressette_web.model.friends.standings import SetResult, Standings
from tressette_web.model.table.cast import Who
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button
from tressette_web.words.catalogue import Words


def name_of(name: str, words: Words) -> str:
    return words.name(Who("guest", name or words("set.nameless")))


def standings(held: Standings | None, words: Words) -> Child:
    if not held:
        return None
    numbers = range(1, held.own.set.deals + 1)
    deals = (h("th", str(n), scope="col", abbr=words("deal.number", n=n)) for n in numbers)
    head = h("tr", h("td"), deals, h("th", words("points"), scope="col"))
    rows = (_row(each, words) for each in held.results)
    strangers = [name_of(each.name, words) for each in held.results if not each.is_same_computer]
    note = words("set.trust" if len(held.results) > 1 else "set.alone")
    if strangers:
        note = words("set.other_computer", names=words.listed(strangers))
    return h(
        "div.standings",
        h("table", h("thead", head), h("tbody", rows), id="standings"),
        h("p", note),
        tabindex=0,
        role="group",
        aria_labelledby="sheet-title",
    )


def send_result(held: Standings, words: Words) -> Node:
    return button("send-result", words("set.send"), id="result", data_link=held.link)


def _row(result: SetResult, words: Words) -> Node:
    name = name_of(result.name, words) + "*" * (not result.is_same_computer)
    other = button("compare", name, value=result.person, kind="link")
    return h(
        classes("tr", own=result.is_own),
        h("th", words.name(Who("you")) if result.is_own else other, scope="row"),
        (h("td", str(points)) for points in result.by_deal),
        h("td", h("b", str(result.points))),
        data_points=result.points,
        data_key=result.person,
    )
