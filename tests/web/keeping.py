"""Looking into the store, and making and restoring backups as a player does."""

import json
from pathlib import Path

from tressette_web.saving.game_format import game_from_json

FIXTURES = Path(__file__).parents[1] / "fixtures"
SUMMED_IN_1 = (
    *("id", "level", "time", "result", "score"),
    *("aided", "linked", "deals", "top_cards", "costs"),
)


def frozen(name):
    return (FIXTURES / name).read_text("utf-8")


def stored_game(entries, table="free"):
    return game_from_json(json.loads(entries[f"state/table/{table}"])["value"])


def stored_games(store):
    """Those on its tables and in its history."""
    kept = (
        text for key, text in store.entries.items() if key.startswith(("match/", "state/table/"))
    )
    return [game_from_json(json.loads(text)["value"]) for text in kept]


def history_of(tab):
    """The ids in the store's history."""
    return sorted(key[6:-1] for key in tab.store.entries if key.startswith("match/"))


def shelf_of(tab):
    return sorted(each.id for each in tab.state.shelf)


def tally(tab):
    return int(tab.text("streak")), int(tab.text("best").replace("—", "0"))


def close_panels(tab):
    while tab.panel:
        tab.press("close")


def backup_of(tab):
    tab.act("backup")
    close_panels(tab)
    return tab.host.files[-1][1]


def restore(tab, text):
    """Gives what the page says that it did."""
    tab.open_file(text)
    tab.press("confirm")
    said = tab.panel
    assert tab.session.panels.top.name == "restored", said
    close_panels(tab)
    return said


def in_version_1(game):
    """A game's JSON as the first release wrote it."""
    old = {name: value for name, value in game.items() if name not in ("order", "run", "aim")}
    if "aim" in game:
        old |= {"mode": "practice", "practice": {"kind": game["mode"]} | game["aim"]}
    return old


def backup_in_version_1(text):
    fields = json.loads(text)
    games = {name: list(map(in_version_1, fields[name])) for name in ("tables", "matches")}
    return json.dumps(
        {"format": fields["format"], "version": 1, "settings": fields["settings"]} | games
    )


def store_in_version_1(entries, current, best):
    old = {"state/streak": {"current": current, "best": best, "time": 0}}
    for key, text in entries.items():
        value = json.loads(text)["value"]
        if key.startswith(("match/", "state/table/")):
            old[key] = in_version_1(value)
        elif key.startswith("summary/"):
            old[key] = {name: value[name] for name in SUMMED_IN_1} | {"table": value["mode"]}
        elif key == "state/settings":
            old[key] = value
    wrapping = {"format": "tressette-save", "version": 1}
    return {key: json.dumps(wrapping | {"value": value}) for key, value in old.items()}
