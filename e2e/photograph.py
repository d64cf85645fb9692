"""Pictures of every stop of some tours: `python -m e2e.photograph FOLDER TOUR... [options]`."""

import argparse
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.hosting import Host
from e2e.lending import BORROW_MEMORY
from e2e.screens import TOURS
from e2e.table import PICTURES_ARE_LOADED, set_size
from tressette_tools.site.assembly import assemble
from tressette_tools.site.chromium import launch_options
from tressette_tools.site.sources import read_sources


def photograph(browser, server, tour, language, sizes, folder):
    page = browser.new_page(locale=language, reduced_motion="reduce", service_workers="block")
    page.add_init_script(BORROW_MEMORY)
    for stop in TOURS[tour](page, server):
        for size in sizes:
            set_size(page, *map(int, size.split("x")))
            page.wait_for_function(f"() => {PICTURES_ARE_LOADED}")
            path = folder / f"{tour}-{stop}-{language}-{size}.png".replace(" ", "_")
            page.screenshot(path=path)
            print(path)
    page.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tours", nargs="+", choices=TOURS)
    parser.add_argument("--languages", nargs="+", default=["en", "it"])
    parser.add_argument("--sizes", nargs="+", default=["390x844", "1280x720"])
    args = parser.parse_args()
    server = Host(assemble(read_sources()))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        for tour in args.tours:
            for language in args.languages:
                photograph(browser, server, tour, language, args.sizes, args.folder)
    server.stop()


if __name__ == "__main__":
    main()
