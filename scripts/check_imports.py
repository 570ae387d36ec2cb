#!/usr/bin/env python3
"""Checks the import rules of docs/architecture.md on the engine's sources. Usage: check_imports.py [DIRECTORY]

Imports point down the layers, no files import each other in a circle, and only transport/ names its parts.
A name counts as imported from the file that defines it, whichever module passes it on.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

LAYERS = ["base", "tools", "bootstrap", "transport", "object", "datatype", "progress", "p2p", "coll", "rma"]
LAYERS += ["comm", "io", "shmem", "world"]
PRIVATE = {("transport", "shm"), ("transport", "ucx")}

Name = tuple[str, ...]

NOT_CODE = re.compile(r'//[^\n]*|\'(?:\\.|[^\'\\])\'|"(?:\\.|[^"\\])*"', re.DOTALL)
TESTS = re.compile(r"^#\[cfg\(test\)\]\nmod \w+ \{.*", re.DOTALL | re.MULTILINE)
USE = re.compile(r"\b(pub(?:\([\w: ]+\))? )?use ([^;<]+);")
INLINE = re.compile(r"(?<![:$\w])\w+(?:::\w+)+")


def expand(tree: str) -> Iterator[tuple[Name, str]]:
    """Each path of a `use` tree, with the name that it gets."""
    prefixes: list[Name] = [()]
    for item, mark in re.findall(r"([^{},]*)([{},]|$)", tree):
        path, _, alias = item.strip().partition(" as ")
        name = prefixes[-1] + tuple(part for part in path.split("::") if part)
        if mark == "{":
            prefixes.append(name)
            continue
        if path:
            name = name[:-1] if name[-1] == "self" else name
            yield name, alias or name[-1]
        if mark == "}":
            prefixes.pop()


class Crate:
    def __init__(self, root: Path) -> None:
        self.files: dict[Name, Path] = {}
        for path in sorted(root.rglob("*.rs")):
            parts = path.relative_to(root).with_suffix("").parts
            self.files[parts[:-1] if parts[-1] in ("mod", "lib") else parts] = path
        self.code = {module: TESTS.sub("", NOT_CODE.sub("", path.read_text())) for module, path in self.files.items()}
        self.uses = {
            module: [(bool(public), *use) for public, tree in USE.findall(code) for use in expand(tree)]
            for module, code in self.code.items()
        }

    def absolute(self, module: Name, path: Name) -> Name | None:
        """None for a path into another crate, or from a name that the file defines."""
        if path[0] == "crate":
            return path[1:]
        if path[0] == "self" or (*module, path[0]) in self.files:
            return module + path[path[0] == "self" :]
        if path[0] == "super":
            climbs = path.count("super")
            return module[:-climbs] + path[climbs:]
        for _, used, alias in self.uses[module]:
            if alias == path[0] != used[0]:
                return self.absolute(module, used + path[1:])
        return None

    def definer(self, path: Name) -> Name:
        module = max((path[:length] for length in range(len(path) + 1) if path[:length] in self.files), key=len)
        rest = path[len(module) :]
        passed_on = self.absolute(module, rest) if rest else None
        return module if passed_on is None else self.definer(passed_on)

    def imports(self, module: Name) -> set[Name]:
        """What the file uses. What it only passes on is not among that."""
        named = [path for public, path, _ in self.uses[module] if not public]
        named += [tuple(path.split("::")) for path in INLINE.findall(USE.sub("", self.code[module]))]
        return {found for path in named if (found := self.absolute(module, path)) is not None}


def faults(root: Path) -> Iterator[str]:
    crate = Crate(root)
    graph: dict[Name, set[Name]] = {}
    for module, file in crate.files.items():
        if not module:
            continue
        if module[0] not in LAYERS:
            yield f"{file}: {module[0]} is not a layer"
            continue
        graph[module] = set()
        for public, path, _ in crate.uses[module]:
            if public and path[-1] == "*":
                yield f"{file}: name what {'::'.join(path)} passes on, or circles through it stay hidden"
        for path in sorted(crate.imports(module)):
            source = crate.definer(path)
            if path[:2] in PRIVATE and module[0] != "transport":
                yield f"{file}: only transport/ may name {'::'.join(path)}"
            if source and source[0] in LAYERS[LAYERS.index(module[0]) + 1 :]:
                yield f"{file}: {'::'.join(path)} is in a higher layer"
            # Naming a directory imports nothing until a name in it is used.
            elif source != module and not (source == path and crate.files[source].name == "mod.rs"):
                graph[module].add(source)
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            circle: list[Name] = error.args[1][::-1]
            yield "a circle of imports: " + " -> ".join("/".join(module) for module in circle)
            graph[circle[-2]].remove(circle[-1])


def main() -> int:
    found = list(faults(Path(sys.argv[1] if len(sys.argv) > 1 else "src")))
    print(*found, sep="\n", end="\n" if found else "")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
