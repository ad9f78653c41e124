"""A custom deck as plain data, typed out in random styles, and random edits of both."""

import copy
import itertools
import json
import os
import re

import yaml

from foxprint.authoring.edits.kinds import (
    AddCard,
    InsertValue,
    MoveCard,
    MoveValue,
    RemoveCard,
    RemoveValue,
    SetValue,
)

SEEDS = int(os.environ.get("FOXPRINT_SEEDS", "40"))
SETTINGS = "format: 1\ngame: custom\ntitle: Probe # kept\n"
CATEGORIES = ("birds", "fish", "trees")
_ODD = ("{} # no comment", "a: {}", "{}, or [not]", 'it\'s "{}"', "{}\nnext line", "- {}", "{} größer 🦊")
# A comment names the text or the key whose line it is on.
COMMENT = re.compile(r"# (on|above)-(\w+)")


class Maker:
    """Every text and key that it makes is unique, so a comment can be traced."""

    def __init__(self, random):
        self.random, self.numbers = random, itertools.count(100)

    def word(self, letter="v"):
        return f"{letter}{next(self.numbers)}"

    def value(self, depth=0):
        roll = self.random.random()
        if roll < 0.6 or depth > 1:
            return self.random.choice(_ODD).format(self.word()) if roll < 0.15 else self.word()
        if roll < 0.8:
            return [self.value(depth + 1) for _ in range(self.random.randint(0, 3))]
        return self.mapping(depth + 1)

    def mapping(self, depth=0):
        return {self.word("k"): self.value(depth) for _ in range(self.random.randint(not depth, 3))}

    def card(self):
        pairs = [("id", self.word("c")), ("fields", self.mapping())]
        return dict(pairs[:: self.random.choice((1, 1, -1))])

    def comment(self, value, where="on"):
        name = re.search(r"[vkc]\d+", value) if isinstance(value, str) else None
        return f" # {where}-{name[0]}" if name and self.random.random() < 0.5 else ""

    def scalar(self, text):
        return text if text.isalnum() and self.random.random() < 0.8 else json.dumps(text, ensure_ascii=False)

    def flow(self, value, margin=None):
        if isinstance(value, str):
            return self.scalar(value)
        is_list = isinstance(value, list)
        pairs = [("", item) for item in value] if is_list else [(f"{k}: ", item) for k, item in value.items()]
        entries = [key + self.flow(item) for key, item in pairs]
        first, last = "[]" if is_list else "{}"
        if margin is None or not entries:
            return first + ", ".join(entries) + last
        commas = [","] * (len(entries) - 1) + [self.random.choice(("", ","))]
        rows = zip(entries, commas, pairs, strict=True)
        lines = [f"\n{margin}  {entry}{comma}{self.comment(item)}" for entry, comma, (_, item) in rows]
        return f"{first}{''.join(lines)}\n{margin}{last}"

    def after_sign(self, value, margin, key=""):
        """What follows a colon, or without a key a dash."""
        roll, inner = self.random.random(), margin + "  "
        if isinstance(value, str) and roll < 0.15:
            body = value.replace("\n", f"\n{inner}")
            return f" |-{self.comment(key)}\n{inner}{body}"
        if isinstance(value, str):
            return f" {self.scalar(value)}{self.comment(value)}"
        if not value or roll < 0.25:
            return f" {self.flow(value, inner if roll < 0.12 else None)}"
        if not key and roll < 0.9:
            return " " + self.block(value, inner, is_tight=True).lstrip()
        is_indentless = key and isinstance(value, list) and roll < 0.5
        return self.comment(key) + self.block(value, margin if is_indentless else inner)

    def block(self, value, margin, is_tight=False):
        if isinstance(value, dict):
            return "".join(f"\n{margin}{k}:{self.after_sign(item, margin, k)}" for k, item in value.items())
        lines = []
        for item in value:
            above = "" if is_tight or not isinstance(item, dict) else self.comment(item.get("id"), "above")
            lines += [f"\n{margin}{above[1:]}"] if above else []
            lines.append(f"\n{margin}-{self.after_sign(item, margin)}")
        return "".join(lines)

    def file(self, category, cards):
        ending = self.random.choice(("\n", "\n", ""))
        return f"category: {category}\ncards:{self.after_sign(cards, '', 'cards')}{ending}"

    def deck(self, folder):
        """Writes a deck, and returns its cards by category."""
        model = {name: [self.card() for _ in range(self.random.randint(0, 3))] for name in CATEGORIES[:2]}
        (folder / "cards").mkdir(parents=True)
        (folder / "deck.yaml").write_text(SETTINGS)
        for name, cards in model.items():
            (folder / f"cards/{name}.yaml").write_bytes(self.file(name, cards).encode())
        return {**model, CATEGORIES[2]: []}

    def edit(self, model):
        """Makes a random edit in the model, and returns it."""
        choice, roll = self.random.choice, self.random.random()
        held = [(cards, card) for cards in model.values() for card in cards]
        if roll < 0.3 or not held:
            is_new, category = roll < 0.12 or not held, choice(CATEGORIES)
            cards, card = ([], self.card()) if is_new else choice(held)
            cards[:] = [each for each in cards if each is not card]
            index = self.random.randint(0, len(model[category]))
            before = next((each["id"] for each in model[category][index:]), None)
            model[category].insert(index, card)
            return (
                AddCard(copy.deepcopy(card), category, before)
                if is_new
                else MoveCard(card["id"], category, before)
            )
        cards, card = choice(held)
        if roll < 0.37:
            cards.remove(card)
            return RemoveCard(card["id"])
        path, part = choice(list(_collections(card["fields"], ("fields",))))
        keys, value = list(part if isinstance(part, dict) else range(len(part))), self.value(len(path) - 1)
        if roll < 0.55 or not keys:
            if isinstance(part, dict):
                part[key := self.word("k")] = copy.deepcopy(value)
                return SetValue(card["id"], (*path, key), value, expected=None)
            part.insert(key := self.random.randint(0, len(part)), copy.deepcopy(value))
            return InsertValue(card["id"], (*path, key), value)
        key = choice(keys)
        if roll < 0.7:
            return RemoveValue(card["id"], (*path, key), part.pop(key))
        if roll < 0.85 and isinstance(part, list):
            part.insert(to := choice(keys), part.pop(key))
            return MoveValue(card["id"], (*path, key), to)
        old, part[key] = part[key], copy.deepcopy(value)
        return SetValue(card["id"], (*path, key), value, old)


def _collections(value, path):
    if not isinstance(value, str):
        yield path, value
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _collections(item, (*path, key))


def card_text(folder):
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("cards/*.yaml")))


def read_model(folder):
    """By PyYAML alone."""
    model = {name: [] for name in CATEGORIES}
    for path in sorted(folder.glob("cards/*.yaml")):
        content = yaml.load(path.read_bytes(), yaml.BaseLoader)
        model[content["category"]] += content["cards"] or []
    return model


def comments_in_place(text):
    """Those that stand on the line of what they name, or above it."""
    lines = text.split("\n")
    return {
        match[0]
        for line in lines
        for match in COMMENT.finditer(line)
        if match[1] == "above" or re.search(rf"(?<!on-){match[2]}\b", line)
    }


def assert_comments_kept(before, after, model):
    """A comment may go only with what it names."""
    alive = set(re.findall(r"[vkc]\d+", json.dumps(model)))
    wanted = {each for each in comments_in_place(before) if COMMENT.match(each)[2] in alive}
    assert wanted <= comments_in_place(after)
    found = [match[0] for match in COMMENT.finditer(after)]
    assert len(found) == len(set(found))
