"""Seeded runs of edits, hand edits, undos, redos and kills against a model of the deck."""

import copy
import itertools
import json
import os
import re
import signal
from collections import Counter
from dataclasses import dataclass, field
from random import Random

import pytest

from foxprint.authoring.edits.proposals import change
from foxprint.model.problem import CallError
from foxprint.source.history.journal import take_back

from deck_model import SEEDS, Maker, assert_comments_kept, card_text, read_model
from support import foxprint

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="kills a forked process")


def killed(work, nth):
    """Runs it in a process that dies at its nth step on the disk."""
    if (child := os.fork()) == 0:
        calls = itertools.count(1)

        def mortal(real):
            return lambda *args: os.kill(os.getpid(), signal.SIGKILL) if next(calls) == nth else real(*args)

        for name in ("fsync", "replace", "unlink", "link"):
            setattr(os, name, mortal(getattr(os, name)))
        try:
            work()
        finally:
            os._exit(0)
    os.waitpid(child, 0)


@dataclass
class Step:
    """What taking it back must give."""

    model: dict
    text: str
    text_after: str
    typed_since: set = field(default_factory=set)


class Run:
    def __init__(self, folder, seed):
        self.folder, self.random = folder, Random(seed)
        self.maker = Maker(self.random)
        self.model = self.maker.deck(folder)
        self.stacks = {"undo": [], "redo": []}
        self.seen = Counter()

    @property
    def text(self):
        return card_text(self.folder)

    def perform(self, work):
        """Whether it has happened, as a command that only reads finds the deck."""
        before = self.text
        if self.random.random() < 0.6:
            work()
            return True
        killed(work, self.random.randint(1, 12))
        torn = self.text
        assert foxprint("find", "x", self.folder).code == 0
        self.seen["finished" if torn != self.text else "killed"] += 1
        return self.text != before

    def edit(self):
        model, text = copy.deepcopy(self.model), self.text
        edits = [self.maker.edit(model) for _ in range(self.random.randint(1, 4))]
        if model != self.model and self.perform(lambda: change(self.folder, edits, "edit")):
            assert_comments_kept(text, self.text, model)
            assert set(re.findall(r"# hand\d+", text)) <= set(re.findall(r"# hand\d+", self.text))
            self.stacks = {"undo": [*self.stacks["undo"], Step(self.model, text, self.text)], "redo": []}
            self.model = model

    def edit_by_hand(self):
        path = self.random.choice(sorted(self.folder.glob("cards/*.yaml")))
        text, new = path.read_text(encoding="utf-8"), self.maker.word("hand")
        words = re.findall(r"(?<!on-)v\d+", text)
        old = self.random.choice(words) if words and self.random.random() < 0.7 else None
        path.write_bytes((re.sub(rf"(?<!on-){old}\b", new, text) if old else f"# {new}\n{text}").encode())
        for holder in (self, *self.stacks["undo"], *self.stacks["redo"]):
            holder.model = json.loads(re.sub(rf"{old}\b", new, json.dumps(holder.model)))
        for step in (*self.stacks["undo"], *self.stacks["redo"]):
            step.typed_since.add(new)

    def take_back(self, stack):
        text = self.text
        try:
            files = take_back(self.folder, stack, dry_run=True).files
        except CallError:
            assert not self.stacks[stack] or self.stacks[stack][-1].typed_since, "refused without a cause"
            self.seen["refused"] += bool(self.stacks[stack])
            with pytest.raises(CallError):
                take_back(self.folder, stack)
            assert self.text == text
            return
        if files and self.perform(lambda: take_back(self.folder, stack)):
            step = self.stacks[stack].pop()
            assert all(word in self.text for word in step.typed_since if word in text)
            assert self.text == step.text or text != step.text_after
            self.seen["merged" if text != step.text_after else stack] += 1
            self.stacks["redo" if stack == "undo" else "undo"].append(Step(self.model, text, self.text))
            self.model = step.model


def test_no_card_value_or_comment_is_lost(tmp_path):
    seen = Counter()
    for seed in range(SEEDS // 4):
        run = Run(tmp_path / str(seed), seed)
        moves = (run.edit, run.edit_by_hand, lambda: run.take_back("undo"), lambda: run.take_back("redo"))  # noqa: B023
        for move in run.random.choices(moves, (5, 2, 4, 2), k=30):
            move()
            assert read_model(run.folder) == run.model, f"seed {seed}"
        seen += run.seen
    assert seen.keys() == {"undo", "redo", "merged", "refused", "killed", "finished"}
