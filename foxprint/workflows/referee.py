"""Brings decks and records before the referee."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from foxprint import bundled
from foxprint.games import GAMES
from foxprint.lint.runner import in_file_order
from foxprint.lint.settings import settled
from foxprint.model.deck import Deck
from foxprint.model.engine import IllegalAction
from foxprint.model.problem import CallError, ContentError, Problem, has_errors, shown_path
from foxprint.model.record import Record, Ruling, wrong_value
from foxprint.model.refereeing import Checkpoint, Conditions, Referee, Study
from foxprint.model.rule import Rule
from foxprint.model.translation import Translator
from foxprint.referee.replay import Judge, Verdict, verdicts
from foxprint.referee.review import Review
from foxprint.referee.simulation import Simulation, run_study
from foxprint.source.decoding import decode
from foxprint.source.writing import refuse_installed, write_files
from foxprint.workflows.load import Loaded, load


def review(folder: Path) -> Review | None:
    """None for a game that has no referee."""
    try:
        loaded = load(folder)
    except ContentError as error:
        return Review(folder.name, None, error.problems)
    deck, game, _ = loaded
    if game.referee is None:
        return None
    referee = game.referee()
    if deck.damaged:  # only lint's rules know how to keep quiet about what is missing
        linted = game.rules()
        return Review(deck.name, None, _problems(loaded, [rule for rule in referee.rules if rule in linted]))
    checklist = referee.checklist(deck)
    points = [_unless_off(deck, point) for point in checklist.points]
    problems = _problems(loaded, [point.rule for point in points if not point.skipped])
    return Review(deck.name, checklist._replace(points=points), problems)


def _unless_off(deck: Deck, point: Checkpoint) -> Checkpoint:
    off = deck.settings.value("lint", "rules", point.rule.name) in ("off", False)
    return point._replace(skipped="switched off in deck.yaml") if off and not point.rule.mandatory else point


def _problems(loaded: Loaded, rules: Sequence[Rule]) -> list[Problem]:
    """The reader's errors and these rules' findings, as severe as the deck's lint settings make them."""
    problems = [problem for problem in loaded.problems if problem.severity == "error"]
    problems += [rule.problem(found) for rule in rules if rule.check for found in rule.check(loaded.deck)]
    return in_file_order(settled(loaded.deck, problems, {rule.name: rule for rule in rules}))


def _playable(folder: Path, must_hold: Callable[[Rule], bool]) -> tuple[Deck, Referee]:
    loaded = load(folder)
    deck, game, found = loaded
    if game.referee is None:
        raise CallError(f"{deck.name} is a {game.name} deck, whose rules the referee doesn't know")
    if has_errors(found):
        raise ContentError(*found)
    referee = game.referee()
    if has_errors(problems := _problems(loaded, list(filter(must_hold, referee.rules)))):
        raise ContentError(*problems)
    return deck, referee


class Plan(NamedTuple):
    """A simulation whose decks are sound: the deck's study, then that of the one it is set against."""

    studies: list[tuple[Deck, Study]]
    games: int

    @property
    def total(self) -> int:
        return self.games * sum(len(study.batches) for _, study in self.studies)

    def run(self, seed: int, advance: Callable[[int], None]) -> Simulation:
        runs = [run_study(study, _names(deck), self.games, seed, advance) for deck, study in self.studies]
        if len(runs) == 2 and runs[0].deck == runs[1].deck:
            runs[1] = runs[1]._replace(deck=f"the other {runs[1].deck}")
        return Simulation(self.studies[0][0].game, seed, *runs)


def plan(folders: Sequence[Path], conditions: Conditions, games: int) -> Plan:
    sound = [_playable(folder, lambda rule: rule.severity == "error") for folder in folders]
    (deck, _), (other, _) = sound[0], sound[-1]
    if deck.game != other.game:
        raise CallError(f"--against needs another {deck.game} deck, but {other.name} is a {other.game} deck")
    return Plan([(deck, referee.study(deck, conditions)) for deck, referee in sound], games)


def check_report_path(path: Path) -> None:
    """Only an earlier report may be replaced."""
    from foxprint.press.plots import own_first_page
    from foxprint.referee.report import FOOTER

    if path.suffix.lower() != ".pdf":
        raise CallError(f"--report writes a PDF, so its name must end in .pdf, unlike {path}")
    refuse_installed(path)
    if path.exists() and not path.is_dir() and not (path.is_file() and FOOTER.search(own_first_page(path))):
        raise CallError(
            f"{shown_path(path)} is there already and is no report of the referee's: "
            "give --report another name, or delete that file first"
        )


def write_report(simulation: Simulation, path: Path) -> None:
    from foxprint.press.plots import report_pdf
    from foxprint.referee.report import report_of
    from foxprint.source.layouts import house_palette

    check_report_path(path)  # again, since the games may have taken minutes
    write_files([(path, report_pdf(report_of(simulation), house_palette()))])


def _names(deck: Deck) -> tuple[str, str]:
    return deck.name, str(Translator(deck, deck.language).title)


def replay(content: bytes, path: Path, folder: Path | None) -> Iterator[Verdict]:
    """Judges by this deck, or else by the bundled deck of each record's game."""
    try:
        text = decode(content, path).text
    except ContentError:  # one garbled line must not stop the others
        text = content.decode("utf-8", "replace")
    given = _judge_of(folder) if folder else None
    bundled_judge = cache(lambda game: _judge_of(bundled.DECKS / game))
    known = [name for name, game in GAMES.items() if game.referee]

    def judge(record: Record) -> Ruling:
        stated = record.get("game", given and given[0])
        if stated not in known:
            raise wrong_value(stated, "`game`", " or ".join(f'"{name}"' for name in known))
        game, by_the_rules = given or bundled_judge(stated)
        if stated != game:
            raise IllegalAction(f"this is a record of {stated}, but --deck names a {game} deck")
        return by_the_rules(record)

    return verdicts(text, judge)


def _judge_of(folder: Path) -> tuple[str, Judge]:
    deck, referee = _playable(folder, lambda rule: rule.mandatory)
    return deck.game, referee.judge(deck)
