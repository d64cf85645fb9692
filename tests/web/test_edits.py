from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from tressette_web.screens.edits import edits
from tressette_web.screens.markup import h, to_html


def nodes(children):
    return st.builds(
        lambda kind, key, title, inside: h(kind, inside, data_key=key, title=title),
        st.sampled_from(["p", "p.a", "p.a.b", "b"]),
        st.sampled_from([None, "1", "2"]),
        st.sampled_from([None, "", '"<&']),
        children,
    )


FORESTS = st.recursive(
    st.lists(st.sampled_from(["x", "<y>"]), max_size=1),
    lambda children: st.lists(nodes(children), max_size=4),
    max_leaves=12,
)


def parsed(html):
    return ElementTree.fromstring(f"<root>{html}</root>")


def edited(root, changes):
    for path, kind, text, name in changes:
        parent, element = None, root
        for index in path:
            parent, element = element, element[index]
        if kind == "set":
            element.set(name, text)
        elif kind == "unset":
            del element.attrib[name]
        elif kind == "remove":
            parent.remove(element)
        elif kind == "prepend":
            element.insert(0, *parsed(text))
        elif kind == "follow":
            parent.insert(path[-1] + 1, *parsed(text))
        else:
            element.text, element[:] = parsed(text).text, parsed(text)
    return root


def canonical(root):
    return ElementTree.canonicalize(ElementTree.tostring(root))


@given(FORESTS, FORESTS)
def test_the_edits_turn_the_old_markup_into_the_new(old, new):
    result = edited(parsed(to_html(*old)), edits(old, new))
    assert canonical(result) == canonical(parsed(to_html(*new)))


def test_an_element_that_keeps_its_key_is_not_made_again():
    old = [h("p.slot", "a", data_card="1"), h("p.slot", "b", data_card="2")]
    new = [h("p.slot.taken", "b", data_key="2"), h("p.slot", "c", data_card="3")]
    root = parsed(to_html(*old))
    kept = root[1]
    assert edited(root, edits(old, new))[0] is kept
