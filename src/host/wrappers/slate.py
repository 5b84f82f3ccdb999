"""Lets many cases share one interpreter, as long as none leaves a trace in it."""

from __future__ import annotations

import ast
import builtins
import sys

# Whatever a solution can change in these shows in their names, or does no harm.
TRANSPARENT = {
    *"__future__ array bisect collections copy dataclasses fractions functools heapq".split(),
    *"itertools json math operator pprint queue random re string sys time typing".split(),
}
STREAMS = "stdin", "stdout", "stderr"
HEAP_TYPE = 1 << 9  # Only such a class can be patched.


def modules_named(tree: ast.Module) -> list[str]:
    names: list[str] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names.append(node.module or ".")
        elif isinstance(node, ast.Name) and node.id in ("__import__", "eval", "exec"):
            names.append("?")
    return names


def can_share(tree: ast.Module) -> bool:
    return TRANSPARENT.issuperset(modules_named(tree))


def renew_streams() -> None:
    """The last case may have replaced, closed or half read them."""
    for descriptor, name in enumerate(STREAMS):
        stream = open(descriptor, "w" if descriptor else "r", encoding="utf-8", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})


class Slate:
    """The names in the modules that a solution imports, and in their classes, before it has run."""

    def __init__(self, tree: ast.Module) -> None:
        modules = [builtins, *filter(None, map(sys.modules.get, modules_named(tree)))]
        members = [each for module in modules for each in vars(module).values()]
        classes = [
            each for each in members if isinstance(each, type) and each.__flags__ & HEAP_TYPE
        ]
        self.now = [vars(each) for each in (*modules, *classes) if each is not sys]
        self.before = [dict(names) for names in self.now]
        self.system = dict(vars(sys))

    def is_clean(self) -> bool:
        for name in (*STREAMS, *(f"__{each}__" for each in STREAMS), "argv"):
            self.system[name] = getattr(sys, name, None)
        try:
            return self.now == self.before and vars(sys) == self.system
        except Exception:  # Whatever it left behind may refuse to be compared.
            return False
