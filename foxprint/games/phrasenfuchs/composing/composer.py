"""A list's phrases as drafted cards, with what their author should know."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from foxprint.games.phrasenfuchs.authoring.columns import marked_text
from foxprint.games.phrasenfuchs.authoring.drafting import NEEDED, category_named
from foxprint.games.phrasenfuchs.authoring.matching import free_ids
from foxprint.games.phrasenfuchs.categories import CATEGORIES, PHRASES_PER_CARD
from foxprint.games.phrasenfuchs.composing.candidates import Candidate, card_wording, listed, sifted
from foxprint.games.phrasenfuchs.composing.clues import Clue
from foxprint.games.phrasenfuchs.composing.hands import Hand, Hands
from foxprint.games.phrasenfuchs.composing.track import fitting_spaces
from foxprint.games.phrasenfuchs.content import theme_of
from foxprint.games.phrasenfuchs.edition import phrase_language
from foxprint.games.phrasenfuchs.phrasebook import phrasebook
from foxprint.games.phrasenfuchs.setup import setup_of
from foxprint.language import language_named
from foxprint.model.contracts.authoring import Draft
from foxprint.model.contracts.composing import Composer, Composition, Doubt
from foxprint.model.contracts.sheet import Cell, CellFault, Row
from foxprint.model.deck import Deck
from foxprint.model.document import KeyPath
from foxprint.model.wording import counted, shortened

_MOST_NAMED = 6
_EVENING = 12  # cards, below which a game is over before it has begun


def _compose(deck: Deck, rows: Sequence[Row], wanted: Sequence[str]) -> Composition:
    language = phrase_language(deck)
    book = phrasebook(language)
    asked = {category_named(deck, name) for name in wanted}
    new, present, repeated = sifted(deck, list(listed(deck, rows, language)), language, book)
    hands = Hands(deck, new, [key for key in CATEGORIES if key in asked or not asked], language, book)
    dealt = hands.dealt()
    whole = [hand for hand in dealt if len(hand.tasks) == PHRASES_PER_CARD]
    ids = {key: free_ids(deck, key) for key in CATEGORIES}
    themes = Counter(str(theme_of(card)) for card in deck.cards)
    drafts, doubts = [], list[Doubt]()
    for hand in whole:
        drafts.append(draft := _draft(hand, next(ids[hand.category]), repeats_theme=bool(themes[hand.theme])))
        themes[hand.theme] += bool(hand.theme)
        doubts += _doubts(hand, draft)
    faults = [_unplayable(each, hands.categories) for each in hands.unplayable]
    if waiting := [each for hand in dealt if hand not in whole for each, _ in hand.tasks if each.cells]:
        faults.append(
            _waiting(waiting, sum(-len(hand.tasks) % PHRASES_PER_CARD for hand in dealt), bool(whole))
        )
    placed = [each for hand in whole for each, _ in hand.tasks]
    remarks = [
        *_named("Listed twice, and taken once", repeated),
        *_named("In the deck already" + " or in its base" * bool(deck.inherited), present),
        *_named("Added from the phrasebook, to fill a card", [c for c in placed if c.idiom and not c.cells]),
        *_named("On a second card, to fill it", [each for each in placed if each.is_repeat]),
        *_named("Without a meaning", [c for c in placed if not (c.meaning or c.is_repeat)]),
    ]
    settings = _fitted_track(deck, drafts, remarks) if drafts else {}
    return Composition(drafts, settings, faults, doubts, remarks)


def _draft(hand: Hand, card_id: str, *, repeats_theme: bool) -> Draft:
    first = hand.tasks[0][0]
    phrases, proposed = list[Any](), set[KeyPath]()
    places: dict[KeyPath, Cell] = {(): first.cells["text"]}
    for index, (candidate, clue) in enumerate(hand.tasks):
        values = {"text": clue.text, "fox": clue.fox, "english": clue.english, "meaning": candidate.meaning}
        values = {key: value for key, value in values.items() if value}
        phrases.append(values if len(values) > 1 else clue.text)
        for key in values:
            path: KeyPath = ("phrases", index) if key == "text" else ("phrases", index, key)
            places |= {path: candidate.cells[key]} if key in candidate.cells else {}
            is_own = (
                bool(candidate.cells) and clue.text == candidate.text.raw
                if key == "text"
                else key in candidate.given
            )
            proposed |= set() if is_own else {path}
    proposed |= {("theme",)} if hand.theme and "theme" not in first.given else set()
    ignored = ["similar-phrase"] * any(each.is_like for each, _ in hand.tasks)
    ignored += ["duplicate-theme"] * repeats_theme
    ignored += ["duplicate-phrase", "shared-phrase"] * any(each.is_repeat for each, _ in hand.tasks)
    entry = {"id": card_id, "theme": hand.theme, "ignore": ignored, "phrases": phrases}
    return Draft(hand.category, {k: v for k, v in entry.items() if v}, None, places, frozenset(proposed))


def _doubts(hand: Hand, draft: Draft) -> Iterator[Doubt]:
    for index, (candidate, clue) in enumerate(hand.tasks):
        if reasons := list(_reasons(candidate, clue, hand.category)):
            yield Doubt(draft.id, ("phrases", index), clue.fox or clue.text, "; ".join(reasons))


def _reasons(candidate: Candidate, clue: Clue, category: str) -> Iterator[str]:
    text, given = candidate.text, candidate.given
    if text.underlined and clue.text != text.raw:
        wanted = CATEGORIES[category].underlines or "none"
        yield f"its underlines were changed, since {category} takes {wanted}"
    elif clue.doubt and (clue.is_guess or not (text.underlined or "category" in given)):
        yield clue.doubt
    if given.get("category", category) != category:
        yield f"it can't be played as {given['category']}"
    for key in ("fox", "english"):
        if key in given and given[key] != getattr(clue, key):
            yield f"its `{key}` is not used"
    if candidate.is_repeat:
        yield "it comes twice in the game: have you another phrase for its place?"
    if candidate.is_like:
        yield f"it is much like `{candidate.is_like}`"
    if any(sign in text for sign in "/()[]"):
        yield "can it be read aloud as it stands?"


def _unplayable(candidate: Candidate, categories: Sequence[str]) -> CellFault:
    message = f"`{shortened(candidate.text)}` can't be played as {' or '.join(categories)}"
    needed = [key for key in NEEDED if any(CATEGORIES[each].needs == key for each in categories)]
    help = "add `--category painting` or `--category tongue-twister`, which take any phrase"
    help += "".join(f"; or give it a column `{key}` with {NEEDED[key]}" for key in needed)
    return CellFault((candidate.cells["text"],), "missing-key", message, help)


def _waiting(candidates: Sequence[Candidate], lacking: int, has_cards: bool) -> CellFault:
    named = ", ".join(f"`{shortened(each.text)}`" for each in candidates)
    message = (
        f"no card has {named} yet: a card holds {PHRASES_PER_CARD}, and foxprint knows no phrase to fill it"
    )
    help = f"add {counted(lacking, 'phrase')} to the list, and compose it again"
    cells = tuple(each.cells["text"] for each in candidates)
    return CellFault(cells, "phrase-count", message, help, "warning" if has_cards else "error")


def _named(what: str, candidates: Sequence[Candidate]) -> Iterator[str]:
    if len(candidates) > _MOST_NAMED and candidates[0].cells:
        yield f"{what}: {counted(len(candidates), 'phrase')}."
    elif candidates:
        yield f"{what}: {', '.join(f'`{each.text}`' for each in candidates)}."


def _fitted_track(deck: Deck, drafts: Sequence[Draft], remarks: list[str]) -> dict[KeyPath, int]:
    """A track or a length that the author has chosen stays."""
    setup, stated = setup_of(deck), deck.settings.value("rules", "spaces")
    piles = Counter(setup.piles) + Counter(draft.category for draft in drafts)
    spaces, now = fitting_spaces(setup, piles), len(setup.track)
    if piles.total() < _EVENING:
        more = ": `foxprint suggest` names more phrases" if phrasebook(phrase_language(deck)) else ""
        remarks.append(f"With {counted(piles.total(), 'card')} the game is short{more}.")
    if track := deck.settings.value("rules", "track"):
        if missing := [key for key in piles if key not in track]:
            remarks.append(f"The deck's `rules.track` has no space for {', '.join(missing)}: add some.")
    elif spaces != now and (stated is None or stated == fitting_spaces(setup, setup.piles)):
        again = " Print the rules and the board again." * bool(deck.cards)
        remarks.append(
            f"The track gets {counted(spaces, 'space')}, so that the cards last until FINISH.{again}"
        )
        return {("rules", "spaces"): spaces}
    if spaces < min(now, fitting_spaces(setup, {})):
        remarks.append(
            f"The cards may run out before FINISH: they last for about {counted(spaces, 'space')}."
        )
    return {}


def _explains(code: str, phrase: str, line: str) -> bool:
    language = language_named(code)
    idiom = card_wording(phrase, language)[1]
    return bool(idiom and set(language.stems(line)) & set(language.stems(f"{idiom.meaning} {idiom.theme}")))


COMPOSER = Composer(
    typed=marked_text,
    is_known=lambda code, text: card_wording(text, language_named(code))[1] is not None,
    explains=_explains,
    compose=_compose,
)
