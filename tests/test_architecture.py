import ast
from graphlib import TopologicalSorter

import pytest

from support import ROOT

pytestmark = pytest.mark.quick

_STAGES = {"model", "source", "language", "typeset", "lint", "games", "pdf"}
MAY_IMPORT = {
    "model": set(),
    "source": {"model"},
    "language": {"model"},
    "typeset": {"model", "source", "language"},
    "lint": {"model", "source", "language"},
    "games": {"model", "source", "language"},
    "pdf": {"model", "typeset"},
    "checking": _STAGES,
    "outputs": {*_STAGES, "checking"},
    "referee": {*_STAGES, "checking"},
    "authoring": {*_STAGES, "checking", "outputs"},
    "studio": {*_STAGES, "checking", "outputs", "referee", "authoring"},
    "cli": {*_STAGES, "checking", "outputs", "referee", "authoring", "studio"},
}
TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_bytes()
    )
    for path in sorted((ROOT / "foxprint").rglob("*.py"))
}


def imported(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name in TREES)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in TREES else node.module for name in names if node.module in TREES)


def running(node):
    """Every node, those in functions too, but for what only a type checker reads."""
    yield node
    is_typing = isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"
    for child in node.orelse if is_typing else ast.iter_child_nodes(node):
        yield from running(child)


def stage(module):
    return module.split(".")[1] if "." in module else ""


def test_every_folder_has_its_place():
    assert {path.parent.name for path in ROOT.glob("foxprint/*/__init__.py")} == MAY_IMPORT.keys()


@pytest.mark.parametrize("name", MAY_IMPORT)
def test_imports_point_one_way(name):
    allowed = {name, "", "bundled", *MAY_IMPORT[name]}
    trees = {module: tree for module, tree in TREES.items() if stage(module) == name}
    pairs = [(module, other) for module, tree in trees.items() for other in imported(ast.walk(tree))]
    assert [pair for pair in pairs if stage(pair[1]) not in allowed] == []


def test_no_stage_uses_the_public_api():
    assert [module for module, tree in TREES.items() if "foxprint.api" in imported(ast.walk(tree))] == []


def test_no_modules_import_each_other():
    graph = {module: set(imported(running(tree))) for module, tree in TREES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(TREES)


def test_only_games_know_a_game_by_name():
    comparisons = [
        (module, node.lineno)
        for module, tree in TREES.items()
        if stage(module) != "games"
        for node in ast.walk(tree)
        if isinstance(node, ast.Compare | ast.MatchValue)
        and any(
            getattr(part, "value", None) in ("phrasenfuchs", "forest", "custom") for part in ast.walk(node)
        )
    ]
    assert comparisons == []
