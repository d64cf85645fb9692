"""What `tressette_core` offers to other programs: its modules, their names and their arguments.

To freeze a release's: python tests/surface.py > tests/fixtures/surface-<release>.json
"""

import ast
import importlib
import inspect
import json
import pkgutil
from pathlib import Path

import tressette_core

_LITERALS = (type(None), bool, int, float, str, tuple)


def parameters(thing):
    """Each as `name`, `name=default`, `*name` or `**name`; a keyword-only one starts with `:`."""
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": ":"}
    listed = []
    for each in inspect.signature(thing).parameters.values():
        default = repr(each.default) if type(each.default) in _LITERALS else "…"
        given = "" if each.default is each.empty else f"={default}"
        listed.append(f"{marks.get(each.kind.name, '')}{each.name}{given}")
    return listed


def describe(thing):
    """The parameters of a function, method or class of ours; None for any other value."""
    is_function = inspect.isroutine(inspect.unwrap(thing)) if callable(thing) else False
    is_class = inspect.isclass(thing) and inspect.isfunction(
        thing.__new__ if issubclass(thing, tuple) else thing.__init__
    )
    is_ours = getattr(thing, "__module__", "").startswith(tressette_core.__name__)
    return parameters(thing) if is_ours and (is_function or is_class) else None


def set_on_instances(cls):
    """The attributes that a class's methods assign to `self`."""
    nodes = ast.walk(ast.parse(inspect.getsource(cls)))
    stores = [n for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)]
    return {node.attr for node in stores if ast.unparse(node.value) == "self"}


def _defined(module):
    """The names that the module makes itself, and does not merely import."""
    for node in ast.parse(Path(module.__file__).read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, isinstance(node, ast.ClassDef)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for each in ast.walk(node):
                is_set = isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
                if is_set and hasattr(module, each.id):
                    yield each.id, False


def surface():
    found = {}
    for info in pkgutil.walk_packages(tressette_core.__path__, "tressette_core."):
        module = importlib.import_module(info.name)
        names = found[info.name] = {}
        for name, is_class in _defined(module):
            if name.startswith("_"):
                continue
            thing = getattr(module, name)
            names[name] = describe(thing)
            for member in sorted({*vars(thing), *set_on_instances(thing)} if is_class else ()):
                if not member.startswith("_"):
                    names[f"{name}.{member}"] = describe(getattr(thing, member, None))
    return found


if __name__ == "__main__":
    modules = [f" {json.dumps(name)}: {json.dumps(names)}" for name, names in surface().items()]
    print("{", ",\n".join(modules), "}", sep="\n")
