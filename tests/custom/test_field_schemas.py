"""A custom deck's own JSON Schema."""

import json
import socket

import pytest

from pdf_reading import page_texts
from support import foxprint, write_deck

SCHEMA = """\
required: [name]
additionalProperties: False
properties:
  name: {type: string, maxLength: 12, examples: [Owl]}
  cost: {type: integer, minimum: 0, maximum: 9}
  kind: {enum: [day, night]}
  code: {type: string, pattern: "^[A-Z]{3}$", description: use three capital letters}
  tags: {type: array, items: {type: string}, uniqueItems: true, maxItems: 2}
  gone: false
patternProperties:
  ^note_: {type: string}
"""


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("cost: 1", "missing-key: `name` is missing | add `name: Owl`"),
        ("name: , cost: 1", "missing-key: `name` is missing"),
        ("nmae: Owl", "unknown-key: unknown key `nmae` | did you mean `name`?"),
        ("name: Owl, note_a: x, cots: 1", "unknown-key: unknown key `cots` | did you mean `cost`?"),
        ("name: Owl, cost: two", "invalid-value: `cost` must be a whole number, not `two`"),
        ("name: Owl, cost: 10", "invalid-value: `cost` must be at most 9"),
        ("name: Owl, kind: nigth", "invalid-value: `kind` can't be `nigth` | did you mean `night`?"),
        ("name: Owl, code: ab", "invalid-value: `code` can't be `ab` | use three capital letters"),
        ("name: Great Horned Owl", "invalid-value: `name` may have at most 12 characters"),
        ("name: Owl, tags: [a, a]", "invalid-value: `tags` has an entry twice"),
        ("name: Owl, tags: [a, b, c]", "invalid-value: `tags` needs at most 2 entries, found 3"),
        ("name: Owl, tags: [[a]]", "invalid-value: this entry of `tags` must be text, not a list"),
        ("name: Owl, gone: 1", "invalid-value: `gone` can't be `1` | remove it"),
    ],
)
def test_a_faulty_field_is_named_at_its_card(designer, fields, expected):
    assert f"cards/a.yaml:3 {expected}" in designer.cards("name: Tit", fields).schema(SCHEMA).problem()


def test_the_problem_points_at_the_value_and_at_the_rule(designer):
    (problem,) = designer.cards("name: Owl, cost: 10").schema(SCHEMA).problems()
    assert problem["column"] == len("  - {id: c1, fields: {name: Owl, cost: 1")
    assert [(each["file"], each["line"]) for each in problem["related"]] == [("fields.yaml", 5)]


def test_a_card_without_fields_lacks_the_required_ones(designer):
    designer.write({"cards/a.yaml": "cards:\n  - id: owl\n"}).schema(SCHEMA)
    assert designer.problem().startswith("cards/a.yaml:2 missing-key: `name` is missing")


@pytest.mark.parametrize(
    ("kind", "typed", "template", "printed"),
    [
        ("type: string", "12", "value * 2", "1212"),
        ("type: string", "03", "value * 2", "0303"),
        ("type: array, items: {type: string}", "[03]", "value[0] * 2", "0303"),
        ("type: integer", '"007"', "value * 2", "14"),
        ("type: number", "1.50", "value * 2", "3.0"),
        ("type: boolean", "no", "'on' if value else 'off'", "off"),
        ("type: [integer, string]", "12", "value * 2", "24"),
        ("type: [integer, string]", "X", "value * 2", "XX"),
        ("enum: [rare, common]", "Rare", "value", "rare"),
        ("type: string, enum: [1, 2]", "2", "value * 2", "22"),
        ("type: array, items: {type: integer}", "['01', '02']", "value | max", "2"),
    ],
)
def test_the_schema_types_the_fields(designer, kind, typed, template, printed):
    designer.element(f'box: 6, text: "={{{{ {template} }}}}="').cards(f"value: {typed}")
    designer.schema(f"properties:\n  value: {{{kind}}}\n")
    assert f"={printed}=" in page_texts(designer.printed())[0]


def test_a_layout_may_ask_for_a_field_that_no_card_has_yet(designer):
    designer.element('box: 6, when: cost, text: "{{ cost }}"')
    assert "unknown-field" in designer.problem()
    assert designer.schema(SCHEMA).problems() == []


@pytest.mark.parametrize("draft", ["draft-07/schema#", "draft/2019-09/schema", "draft/2020-12/schema"])
@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_json_with_references_inside_the_deck(designer, draft, indent):
    schema = {
        "$schema": f"https://json-schema.org/{draft}",
        "$id": "birds",
        "$defs": {"a/b": {"$ref": "parts/numbers.json#/small", "minimum": 1e0}},
        "properties": {"cost": {"$ref": "#/$defs/a~1b"}, "type": {"enum": ["ü"]}},
    }
    designer.cards("name: A, cost: '3', type: ü", "name: B, cost: 0", "name: C, cost: 4")
    parts = {"parts/numbers.json": json.dumps({"small": {"type": "integer", "maximum": 3}})}
    found = designer.schema(json.dumps(schema, indent=indent), "fields.json", parts).problems()
    assert [(each["line"], each["message"][:24]) for each in found] == [
        (3, "`cost` must be at least "),
        (4, "`cost` must be at most 3"),
    ]


def test_conditions_between_fields(designer):
    schema = "if: {properties: {kind: {const: spell}}}\nthen: {required: [cost]}\n"
    designer.cards("name: A, kind: bird", "name: B, kind: spell").schema(schema)
    assert designer.problem().startswith("cards/a.yaml:3 missing-key: `cost` is missing")


@pytest.mark.parametrize(
    ("part", "expected"),
    [
        ("{type: int}", "bad-schema: a JSON Schema can't have this as `type` | did you mean `integer`?"),
        ("string", "bad-schema: a JSON Schema can't have this as `name` | describe the field like"),
        ("{required: true}", "bad-schema: a JSON Schema can't have this as `required` | list the fields"),
        ("{minimum: few}", "bad-schema: a JSON Schema can't have this as `minimum`"),
        ("{pattern: '(a'}", "bad-schema: `(a` is no pattern"),
        ("{pattern: '(a)\\1'}", "bad-schema: `(a)\\1` is no pattern"),
        ("{pattern: '((a{999}){999}){999}'}", "bad-schema: `((a{999}){999}){999}` is no pattern"),
        ("{$ref: '#/nothing'}", "bad-schema: there is nothing at `#/nothing`"),
        ("{$ref: '#'}", "bad-schema: this `$ref` leads back to itself"),
        ("{$ref: '#/properties/name'}", "bad-schema: this `$ref` leads back to itself"),
        ("{$ref: []}", "bad-schema: this `$ref` names nothing"),
        ("{$dynamicRef: '#a'}", "bad-schema: foxprint doesn't check `$dynamicRef`"),
        ("{$ref: other.json}", "missing-file: there is no schema `other.json`"),
        ("{maxLenght: 3}", "unknown-keyword: `maxLenght` is no keyword of JSON Schema"),
        ("{a: b: c}", "yaml-syntax"),
    ],
)
def test_a_faulty_schema_is_located(designer, part, expected):
    assert f"fields.yaml:2 {expected}" in designer.schema(f"properties:\n  name: {part}\n").problem()


@pytest.mark.parametrize("text", ["", "[]", "name"])
def test_a_file_that_is_no_schema(designer, text):
    assert designer.schema(text).problem().startswith("fields.yaml:1 bad-schema: this is no JSON Schema")


@pytest.mark.parametrize("reference", ["../outer.json", "%2e%2e/outer.json", "{path}", "{uri}", "link.json"])
def test_a_reference_stays_in_the_deck(designer, reference):
    (outer := designer.home / "outer.json").write_text('{"const": "SECRET"}')
    (designer.folder / "link.json").symlink_to(outer)
    written = json.dumps(reference.format(path=outer, uri=outer.as_uri()))
    problem = designer.schema(f"properties:\n  name: {{$ref: {written}}}\n").problem()
    assert problem.startswith("fields.yaml:2 outside-deck") and "SECRET" not in problem


def test_no_address_is_fetched(designer):
    with socket.create_server(("127.0.0.1", 0)) as own:
        address = f"http://127.0.0.1:{own.getsockname()[1]}/s.json"
        problem = designer.schema(f"$schema: {address}\n$id: {address}\n$ref: {address}\n").problem()
        assert problem.startswith("fields.yaml:3 outside-deck")
        assert designer.schema(f"$schema: {address}\n$id: {address}\n").problems() == []
        own.setblocking(False)
        with pytest.raises(BlockingIOError):
            own.accept()


def test_a_pattern_that_would_backtrack_for_ever(designer):
    slow = "a" * 60 + "b"
    schema = "properties: {text: {pattern: ^(a+)+$}}\npatternProperties: {^(a+)+$: {}}\n"
    designer.cards(f"name: Owl, text: {slow}, {slow}: 1").schema(
        schema + "additionalProperties: {type: string}"
    )
    assert "invalid-value: `text` can't be" in designer.problem()


def test_references_that_double_at_each_level(designer):
    levels = [f"  d{n}: {{allOf: [$ref: '#/$defs/d{n + 1}', $ref: '#/$defs/d{n + 1}']}}\n" for n in range(60)]
    assert (
        " limit: " in designer.schema(f"$ref: '#/$defs/d0'\n$defs:\n{''.join(levels)}  d60: {{}}").problem()
    )


def test_an_expansion_inherits_the_schema(designer):
    designer.schema(SCHEMA)
    cards = "cards:\n  - {id: x, fields: {name: Kite, cost: 12}}\n"
    write_deck(
        designer.home / "more",
        {"deck.yaml": "format: 1\ntitle: More\nextends: ../birds", "cards/a.yaml": cards},
    )
    (problem,) = foxprint("lint", "more", "--format", "json", cwd=designer.home).json()
    assert (problem["file"], problem["message"]) == ("more/cards/a.yaml", "`cost` must be at most 9")
