import pytest

from tressette_core.errors import InputError
from tressette_tools.site.sources import read_folder
from tressette_tools.site.writing import LEDGER, write_site

SITE = {"index.html": b"page", "runtime/a-1.js": b"one"}
NEXT_SITE = {"index.html": b"next page", "runtime/a-2.js": b"two"}


def test_a_rebuild_replaces_its_own_files_and_keeps_all_others(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(SITE, tmp_path)
    (tmp_path / "runtime" / "notes.txt").write_bytes(b"mine")
    write_site(NEXT_SITE, tmp_path)
    assert read_folder(tmp_path, "") == NEXT_SITE | {"CNAME": b"mine", "runtime/notes.txt": b"mine"}


@pytest.mark.parametrize("path", ["index.html", "runtime", "index.html/inner"])
def test_a_file_in_the_way_stops_the_build_before_it_writes(tmp_path, path):
    (tmp_path / path).parent.mkdir(exist_ok=True)
    (tmp_path / path).write_bytes(b"mine")
    with pytest.raises(InputError, match="is in the way"):
        write_site(SITE, tmp_path)
    assert read_folder(tmp_path, "") == {path: b"mine"}


def test_a_damaged_ledger_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "precious").write_bytes(b"mine")
    (tmp_path / "site" / LEDGER).write_text(f"../precious\n{tmp_path / 'precious'}\n\0\n")
    write_site(SITE, tmp_path / "site")
    assert (tmp_path / "precious").read_bytes() == b"mine"


@pytest.mark.parametrize("path", [LEDGER, "index.html", "runtime"])
@pytest.mark.parametrize("destination", ["../list", "../missing", "mine", None])
def test_a_link_in_the_way_stops_the_build_before_it_writes(tmp_path, path, destination):
    site = tmp_path / "site"
    (site / "mine").mkdir(parents=True)
    mine = {"list": b"notes.txt", "site/notes.txt": b"mine"}
    for name, data in mine.items():
        (tmp_path / name).write_bytes(data)
    (site / path).symlink_to(destination or path)
    with pytest.raises(InputError, match=f"{path} is in the way"):
        write_site(SITE, site)
    (site / path).unlink()
    assert read_folder(tmp_path, "") == mine


def test_a_rebuild_neither_removes_nor_writes_through_links_made_since(tmp_path):
    write_site(SITE | {"old/notes.txt": b"ours"}, tmp_path)
    (tmp_path / "old").rename(tmp_path / "mine")
    (tmp_path / "old").symlink_to("mine")
    (tmp_path / "mine" / "copy.html").hardlink_to(tmp_path / "index.html")
    write_site(NEXT_SITE, tmp_path)
    assert read_folder(tmp_path / "mine", "") == {"copy.html": b"page", "notes.txt": b"ours"}
