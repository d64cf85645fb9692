"""`tressette build DIR`: writes the static site."""

import argparse
from pathlib import Path

from tressette_tools.site.assembly import assemble
from tressette_tools.site.live.relays import add_relay_option, checked_relays
from tressette_tools.site.sources import read_sources
from tressette_tools.site.writing import write_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help="where to write; other files there are left alone"
    )
    add_relay_option(parser, "with none, the site offers no live table")


def run(args: argparse.Namespace) -> int:
    site = assemble(read_sources(), checked_relays(args.relay))
    write_site(site, args.folder)
    megabytes = sum(map(len, site.values())) / 1e6
    print(f"Wrote {len(site)} files ({megabytes:.1f} MB) to {args.folder}")
    return 0
