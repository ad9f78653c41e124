"""Shows what a command changes in a deck, and what to do next."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from foxprint.authoring.edits.judging import Target, Verdict
from foxprint.authoring.edits.remarks import deck_remarks
from foxprint.model.contracts.authoring import Draft
from foxprint.model.deck import Card
from foxprint.model.document import KeyPath
from foxprint.model.problem import Problem
from foxprint.model.wording import counted, typed_path
from foxprint.outputs.last_build import last_build
from foxprint.source.yaml.yaml_text import as_typed

_MOST_SHOWN = 40


def echo_changes(drafts: Sequence[Draft]) -> None:
    click.echo("".join(f"{line}\n" for draft in drafts for line in _lines(draft)), nl=False)
    if proposed := sum(len(draft.proposed) for draft in drafts):
        lines, them = counted(proposed, "line"), "it" if proposed == 1 else "them"
        click.echo(f"Read over the {lines} marked (proposed): foxprint wrote {them}.", err=True)


def echo_removals(cards: Sequence[Card]) -> None:
    for card in cards:
        click.echo(f"- {card.id}" + (f" ({card.category})" if card.category else ""))
        for path, text in _flat(as_typed(card.source.data), ()):
            if text and path != ("id",):
                click.echo(f"    {_label(path)}: {text}".replace("\n", " / "))


def _lines(draft: Draft) -> Iterator[str]:
    card, new = draft.replaces, dict(_flat(as_typed(draft.entry), ()))
    old = dict(_flat(as_typed(card.source.data) if card else {"id": draft.id}, ()))
    moved = f"{card.category or 'no category'} -> " if card and card.category != draft.category else ""
    yield f"{'~' if card else '+'} {draft.id}" + (f" ({moved}{draft.category})" if draft.category else "")
    old["size",], new["size",] = card.size_name if card else "", draft.size_name
    for path in dict.fromkeys((*new, *old)):
        before, after = old.get(path, ""), new.get(path, "")
        if before != after:
            change = f"{before} -> {after or '(removed)'}" if before else after
            note = " (proposed)" if path in draft.proposed else ""
            yield f"    {_label(path)}: {change}{note}".replace("\n", " / ")


def _flat(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    """An item's `text` counts as the item itself, since a phrase is written either way."""
    if isinstance(value, dict):
        for key, item in value.items():
            is_item_text = key == "text" and bool(path) and isinstance(path[-1], int)
            yield from _flat(item, path if is_item_text else (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _flat(item, (*path, index))
    else:
        yield path, value


def _label(path: KeyPath) -> str:
    return " ".join(
        str(key + 1 if isinstance(key, int) else key) for key in path[len(path) > 1 and path[0] != "ignore" :]
    )


def echo_cell_problems(problems: Sequence[Problem]) -> None:
    """Without source lines, which a workbook doesn't have."""
    for severity, color in (("warning", "yellow"), ("error", "red")):
        found = [problem for problem in problems if problem.severity == severity]
        for problem in found[:_MOST_SHOWN]:
            label = click.style(f"{severity}[{problem.rule}]", fg=color, bold=True)
            click.echo(f"{problem.location}: {label}: {problem.message}\n  help: {problem.help}", err=True)
        if len(found) > _MOST_SHOWN:
            click.echo(f"… and {counted(len(found) - _MOST_SHOWN, f'more {severity}')}", err=True)


def echo_refusal(problems: Sequence[Problem]) -> None:
    echo_cell_problems(problems)
    errors = sum(problem.severity == "error" for problem in problems)
    click.echo(f"{counted(errors, 'error')}; nothing was changed.", err=True)


def echo_remarks(remarks: Iterable[str]) -> None:
    for remark in remarks:
        click.echo(remark, err=True)


def echo_next_step(target: Target, verdict: Verdict) -> None:
    folder, other_errors = target.deck.folder, verdict.other_errors
    if other_errors:
        first, stop = other_errors[0], "stops" if len(other_errors) == 1 else "stop"
        click.echo(
            f"The deck has {counted(len(other_errors), 'error')} elsewhere, which {stop} a build:", err=True
        )
        click.echo(f"  {first.location}: {first.message}\n  help: {first.help}", err=True)
    echo_remarks(deck_remarks(target, verdict))
    if other_errors:
        click.echo(f"Next: foxprint lint {typed_path(folder)}", err=True)
    elif not echo_build_hint(folder):
        click.echo(f"Next: foxprint build {typed_path(folder)}", err=True)


def echo_build_hint(folder: Path) -> bool:
    """Only for a deck that was printed: a full build would replace the record of what is on paper."""
    if last := last_build(folder):
        options = f" --for {typed_path(Path(last.shop))}" if last.shop else ""
        options += f" --out {typed_path(last.out)}" * (last.out.resolve() != Path("build").resolve())
        options += f" --changed-since {typed_path(last.manifest)}"
        click.echo(
            f"Next: foxprint build {typed_path(folder)}{options}\n"
            "  prints only what changed since the last build; add the options that you gave then. Without "
            "--changed-since all cards print, and the record of the last build is replaced.",
            err=True,
        )
    return last is not None
