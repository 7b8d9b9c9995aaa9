#!/usr/bin/env python3
"""Fails if modules, or folders, under src/ or tools/ include each other in a cycle.

A module is foo.c together with foo.h. A folder is one directly under src/ or tools/, with all that it holds.

Usage: include_cycles.py [SOURCE_FOLDER]
"""

import re
import sys
from collections import defaultdict, deque
from collections.abc import Callable
from pathlib import Path

TREES = ("src", "tools")
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)

# A file, and one that it includes.
Include = tuple[Path, Path]
# For each node, those that it depends on, each with an include that shows it.
Graph = dict[Path, dict[Path, Include]]


def list_includes(root: Path) -> list[Include]:
    """Public, system and generated headers are in neither tree, and so play no part."""
    includes = []
    for tree in TREES:
        for file in sorted((root / tree).rglob("*.[ch]")):
            for name in INCLUDE.findall(file.read_text(encoding="utf-8")):
                places = [(folder / name).resolve() for folder in (file.parent, root / tree)]
                header = next((place for place in places if place.is_file()), None)
                if header:
                    includes.append((file.relative_to(root), header.relative_to(root)))
    return includes


def module_of(file: Path) -> Path:
    return file.with_suffix("")


def folder_of(file: Path) -> Path:
    return Path(*module_of(file).parts[:2])


def build_graph(includes: list[Include], node_of: Callable[[Path], Path]) -> Graph:
    graph: Graph = defaultdict(dict)
    for file, header in includes:
        if node_of(file) != node_of(header):
            graph[node_of(file)].setdefault(node_of(header), (file, header))
    return dict(graph)


def shortest_cycle(graph: Graph, start: Path) -> list[Include]:
    """The includes that lead from a node back to it, or none."""
    queue: deque[tuple[Path, list[Include]]] = deque([(start, [])])
    seen = set()
    while queue:
        node, path = queue.popleft()
        for target, include in graph.get(node, {}).items():
            if target == start:
                return [*path, include]
            if target not in seen:
                seen.add(target)
                queue.append((target, [*path, include]))
    return []


def main() -> None:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parents[1]).resolve()
    includes = list_includes(root)
    if not includes:
        sys.exit(f"{root} has no sources")
    count = 0
    for kind, node_of in (("modules", module_of), ("folders", folder_of)):
        graph = build_graph(includes, node_of)
        cycles = {frozenset(c): c for node in graph if (c := shortest_cycle(graph, node))}
        for cycle in cycles.values():
            print(f"A cycle of {kind}:")
            print("".join(f"  {file} includes {header}\n" for file, header in cycle), end="")
        count += len(cycles)
    print(f"{count} cycles among {len(includes)} includes")
    sys.exit(count > 0)


if __name__ == "__main__":
    main()
