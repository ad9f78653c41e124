"""The schemas as an editor uses them: with a plain validator and plain YAML."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from support import ROOT

pytestmark = pytest.mark.quick

SCHEMAS = {path.name.partition(".")[0]: json.loads(path.read_bytes()) for path in ROOT.glob("schemas/*.json")}
FILES = {
    "deck": "decks/*/deck.yaml",
    "phrase-cards": "decks/*/cards/*.yaml",
    "layout": "templates/layouts/*.yaml",
}


def accepts(name, data):
    return Draft7Validator(SCHEMAS[name]).is_valid(data)


@pytest.mark.parametrize(
    ("name", "path"), [(name, path) for name in FILES for path in sorted(ROOT.glob(FILES[name]))]
)
def test_bundled_files_are_valid_and_name_their_schema(name, path):
    text = path.read_text("utf-8")
    assert accepts(name, yaml.safe_load(text))
    assert (
        path.parent / text.splitlines()[0].partition("$schema=")[2]
    ).resolve().name == f"{name}.schema.json"


def test_no_bundled_text_is_cut_off_by_a_comma():
    def bare_keys(node):
        if isinstance(node, yaml.MappingNode):
            yield from (
                key.value for key, value in node.value if node.flow_style and value.tag.endswith(":null")
            )
            yield from (key for _, value in node.value for key in bare_keys(value))
        elif isinstance(node, yaml.SequenceNode):
            yield from (key for item in node.value for key in bare_keys(item))

    paths = [path for path in ROOT.glob("templates/**/*.yaml") if "starters" not in path.parts]
    assert paths
    assert [(path.name, key) for path in paths for key in bare_keys(yaml.compose(path.read_bytes()))] == []


@pytest.mark.parametrize(
    "spoil",
    [
        lambda card: card.update(colour="red"),
        lambda card: card["phrases"][1].pop("fox"),
        lambda card: card["phrases"].pop(),
        lambda card: card.update(theme="Tiere"),
    ],
)
def test_the_schema_itself_refuses_a_faulty_card(spoil):
    data = yaml.safe_load((ROOT / "decks/phrasenfuchs/cards/stolen-word.yaml").read_bytes())
    spoil(data["cards"][7])
    assert not accepts("phrase-cards", data)


def undescribed(schema):
    """Conditional branches only narrow keys that are described elsewhere."""
    for key, part in schema.get("properties", {}).items():
        if not part.keys() & {"description", "$ref"}:
            yield key
    parts = [schema.get("items"), schema.get("additionalProperties"), *schema.get("properties", {}).values()]
    for part in parts:
        if isinstance(part, dict):
            yield from undescribed(part)


@pytest.mark.parametrize("name", sorted(SCHEMAS))
def test_every_key_is_described(name):
    schema = SCHEMAS[name]
    Draft7Validator.check_schema(schema)
    closed = [
        part for part in schema.get("definitions", {}).values() if part.get("additionalProperties") is False
    ]
    assert [key for part in (schema, *closed) for key in undescribed(part)] == []
