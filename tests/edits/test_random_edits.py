"""Seeded runs of random edits against a model of the deck."""

from random import Random

import pytest

from foxprint.authoring.edits.proposals import change

from deck_model import SEEDS, Maker, assert_comments_kept, card_text, read_model


@pytest.mark.parametrize("seed", range(SEEDS))
def test_edits_give_the_models_values_and_keep_each_comment_on_its_line(tmp_path, seed):
    maker = Maker(random := Random(seed))
    model = maker.deck(tmp_path)
    for _ in range(12):
        before = card_text(tmp_path)
        edits = [maker.edit(model) for _ in range(random.choice((1, 1, 2, 5)))]
        print(before, *edits, sep="\n")
        change(tmp_path, edits, "edit")
        assert read_model(tmp_path) == model
        assert_comments_kept(before, card_text(tmp_path), model)
