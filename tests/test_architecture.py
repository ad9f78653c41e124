import ast
import re
from graphlib import TopologicalSorter

import pytest

from foxprint.checking.rulebook import all_rules
from foxprint.games import GAMES
from foxprint.games.phrasenfuchs.categories import CATEGORIES
from foxprint.lint.rules import RULES, spreadsheets

from support import ROOT

pytestmark = pytest.mark.quick

_STAGES = {"model", "source", "language", "typeset", "lint", "games", "workers", "pdf"}
MAY_IMPORT = {
    "model": set(),
    "source": {"model", "language"},
    "language": {"model"},
    "typeset": {"model", "source", "language"},
    "lint": {"model", "source", "language"},
    "games": {"model", "source", "language"},
    "workers": {"model"},
    "pdf": {"model", "typeset", "workers"},
    "checking": _STAGES,
    "outputs": {*_STAGES, "checking"},
    "referee": {*_STAGES, "checking"},
    "authoring": {*_STAGES, "checking", "outputs"},
    "studio": {*_STAGES, "checking", "outputs", "referee", "authoring"},
    "cli": {*_STAGES, "checking", "outputs", "referee", "authoring", "studio"},
}
GAME_KEYS = """phrases fox english meaning phrase_language fox_words cards_per_category suits ranks ability
decree trump tricks""".split()
GERMAN = re.compile(
    r"\w*[äöüß]\w*|der|das|nicht|eine?|wahr|falsch|karten?|anzahl|bedeutung|thema|kategorie|redewendung"
)
ALLOWED = {
    # What a spreadsheet may hold, in a dozen languages at once.
    "foxprint.authoring.spreadsheets.headers": {"karte", "französisch", "rückseite", "übersetzung"},
    "foxprint.games.custom.authoring.column_values": {"anzahl", "der", "häufigkeit", "karten"},
    "foxprint.model.field_values": {"wahr", "falsch"},
    "foxprint.source.files.code_pages": {"öø", "äöüÄÖÜß", "äöüÄÖÜßéÉ"},  # letters, not words
    "foxprint.bundled": {"forest", "phrasenfuchs"},  # the decks of these names
    "foxprint.model.contracts.composing": {"meaning"},  # what any list has beside its entries
    "foxprint.referee.plots": {"fox"},  # a colour
    "foxprint.typeset.leaflet.glyphs": {"ÄÖÜäöüß"},  # letters that the font is known to have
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


def values_in(tree):
    """The strings that code works with, which docstrings are not."""
    prose = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    strings = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and id(node) not in prose)
    return {node.value for node in strings if isinstance(node.value, str)}


def game_words():
    """The games' names, and the rules, categories and keys that only one of them has."""
    shared_rules = {rule.name for rule in (*RULES, *spreadsheets.RULES)}
    return {*GAMES, *CATEGORIES, *GAME_KEYS, *(all_rules().keys() - shared_rules)}


def game_leaks(module, tree):
    """A command names its options after a game's keys, the languages know the fox, and examples are decks."""
    if stage(module) == "games":
        return set()
    words = game_words()
    if stage(module) == "cli":
        words -= set(GAME_KEYS)
    elif stage(module) == "language":
        words -= {*GAME_KEYS, *(word for word in words if word.startswith("fox-"))}
    elif module.startswith("foxprint.lint.rules."):
        words -= {*GAMES, *CATEGORIES}
    imports = {name for name in imported(ast.walk(tree)) if name.startswith("foxprint.games.")}
    return (values_in(tree) & words) | imports


def language_leaks(module, tree):
    """The rules' examples are decks, and so in some language."""
    if stage(module) == "language":
        return set()
    imports = {name for name in imported(ast.walk(tree)) if re.match(r"foxprint\.language\.\w\w\b", name)}
    values = values_in(tree)
    codes = {value for value in values if re.fullmatch(r"(de|en|fr)(-[A-Z]+)?", value)}
    words = {word for value in values for word in re.findall(r"\w+", value) if GERMAN.fullmatch(word)}
    return imports | codes | (set() if ".lint." in module else words)


@pytest.mark.parametrize("leaks", [game_leaks, language_leaks])
def test_games_and_languages_keep_to_their_folders(leaks):
    found = {module: leaks(module, tree) - ALLOWED.get(module, set()) for module, tree in TREES.items()}
    assert {module: words for module, words in found.items() if words} == {}


def test_nothing_is_allowed_in_vain():
    for module, allowed in ALLOWED.items():
        assert allowed <= game_leaks(module, TREES[module]) | language_leaks(module, TREES[module]), module


@pytest.mark.parametrize(
    ("leaks", "code", "found"),
    [
        (game_leaks, 'if deck.game == "forest": pass', "forest"),
        (game_leaks, 'kept = [each for each in problems if each.rule != "phrase-count"]', "phrase-count"),
        (game_leaks, 'wanted = settings.value("cards_per_category")', "cards_per_category"),
        (game_leaks, 'COLORS = {"stolen-word": 1}', "stolen-word"),
        (game_leaks, "from foxprint.games.forest import cards", "foxprint.games.forest.cards"),
        (language_leaks, 'if prose.language == "de": pass', "de"),
        (language_leaks, "from foxprint.language.de.stems import stem", "foxprint.language.de.stems"),
        (language_leaks, 'NAMES = {"grün": "green"}', "grün"),
        (language_leaks, 'LIGHT = "der die das".split()', "der"),
    ],
)
def test_a_leak_is_seen(leaks, code, found):
    assert found in leaks("foxprint.checking.new", ast.parse(code))
    assert not leaks("foxprint.checking.new", ast.parse(repr(found)))  # a docstring
