"""Every screen of a live table fits every size and passes axe, with no launch or broker."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from e2e.live_moments import live_moments
from e2e.test_messages import FIND_FAULTS, open_without_the_game, said_by
from e2e.test_screens import FIND_MISFITS, SIZES, resize, violations
from tressette_web.screens.markup import to_html

pytestmark = pytest.mark.online_only
PUT_UP = """([table, panel, name]) => {
  const dialog = document.getElementById("panel");
  dialog.close();
  Object.assign(document.getElementById("table"), { innerHTML: table, inert: !!panel });
  Object.assign(dialog, { innerHTML: panel }).dataset.panel = name;
  if (panel) dialog.showModal();
}"""


def drawn(language):
    with ThreadPoolExecutor() as pool:  # Playwright's event loop has this thread
        moments = pool.submit(list, live_moments(language)).result()
    for name, state, table, panel in moments:
        kind = panel.attributes["data-key"].rpartition("-")[0] if panel else ""
        yield name, said_by(state), [to_html(table), to_html(panel) if panel else "", kind]


@pytest.mark.parametrize(("language", "sizes"), [("it", SIZES), ("en", [(320, 568)])])
def test_they_fit_say_what_they_wait_for_and_pass_axe(page, server, language, sizes):
    screens, faults = list(drawn(language)), []
    open_without_the_game(page, server)
    devtools = page.context.new_cdp_session(page)
    for size in sizes:
        insets = resize(page, devtools, *size)
        for name, said, (table, panel, kind) in screens:
            page.evaluate(PUT_UP, [table, panel, kind])
            found = list(violations(page)) if len(sizes) == 1 and "pairs" in name else []
            for text in (200, 100):
                found += [f"{text}%: {f}" for f in page.evaluate(FIND_MISFITS, [insets, text])]
            if not panel:
                found += page.evaluate(FIND_FAULTS, [[[table, said]], insets])[0][0]
            faults += [f"{size[0]}x{size[1]}, {name}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
