"""foxprint add"""

import click

from foxprint.authoring.adding import add_card
from foxprint.authoring.edits.judging import Target, open_target
from foxprint.checking.leftovers import removal, untouched_examples
from foxprint.cli.helpers.changes import echo_changes, echo_next_step
from foxprint.model.problem import CallError, shown_path
from foxprint.source.files.discovery import find_deck


@click.command("add")
@click.argument("deck")
@click.option("--category", metavar="KEY", help="The card's category, such as painting.")
@click.option("--id", "card", metavar="ID", help="Its id, instead of the proposed one.")
@click.option(
    "--phrase", "text", multiple=True, help="Three times: a phrase, with _marks_ around underlines."
)
@click.option("--fox", multiple=True, help="Three times: the fox phrase, instead of the proposed one.")
@click.option("--english", multiple=True, help="Three times: the word-for-word English.")
@click.option("--meaning", multiple=True, help="Three times: the meaning.")
@click.option("--theme", help="What an other-words card's phrases share.")
@click.option("--field", multiple=True, metavar="NAME=VALUE", help="A custom card's field; repeatable.")
@click.option("--count", metavar="N", help="A custom card's number of copies.")
@click.option("--dry-run", is_flag=True, help="Show the card, and write nothing.")
def command(deck: str, dry_run: bool, **options: str | tuple[str, ...] | None) -> None:
    """Add a card to DECK. Without --phrase or --field it asks for the card."""
    given = {key: [value] if isinstance(value, str) else value for key, value in options.items() if value}
    target = open_target(find_deck(deck))
    dialog = None if given.keys() & {"text", "field"} else _Terminal(target)
    added = add_card(target, given, dialog, dry_run=dry_run)
    verdict = added.verdict
    for flaw in verdict.flaws:
        click.echo(f"{flaw.severity}[{flaw.rule}]: {added.message(flaw)}\n  help: {flaw.help}", err=True)
    if not verdict.is_sound or not verdict.proposal:
        click.echo("Nothing was changed.", err=True)
        raise click.exceptions.Exit(1)
    echo_changes(verdict.changes)
    files = ", ".join(map(shown_path, verdict.proposal.files))
    click.echo("Dry run: nothing was written." if dry_run else f"Added to {files}.", err=True)
    if not dry_run:
        echo_next_step(added.target, verdict)


class _Terminal:
    def __init__(self, target: Target) -> None:
        self.target = target

    def say(self, text: str) -> None:
        click.echo(text, err=True)

    def ask(self, question: str, default: str | None = None) -> str:
        try:
            while not (
                answer := click.prompt(question, default, show_default=bool(default), err=True).strip()
            ):
                if default is not None:
                    return default
        except click.Abort as abort:
            if isinstance(abort.__context__, KeyboardInterrupt):
                raise KeyboardInterrupt from None
            raise CallError(
                "the input ended before the card was whole, so nothing was changed. "
                "To add one without questions, see foxprint add --help"
            ) from None
        return str(answer)

    def is_taken(self, text: str) -> bool:
        from foxprint.authoring.finding import find_in, ranked

        deck = self.target.deck
        matches = ranked(find_in(deck, self.target.game.authoring(), text))
        alike = [match for match in matches if match.found.unique and match.kind in ("same", "variant")]
        if not alike:
            return False
        kind, _, holder, found = alike[0]
        verdict = "Taken: it is on" if kind == "same" else "Much like the phrase on"
        self.say(f"  {verdict} card {found.card.id} of {holder.name}: {found.text}")
        if holder is deck and any(card is found.card for card in untouched_examples(deck)):
            self.say(f"  That card is only an example. To free the phrase: {removal(deck, [found.card])}")
            # The deck is read again after the last question, so the example can go in the meantime.
            return not self.ask("  Use it, once that is deleted? y/n", "n").lower().startswith(("y", "j"))
        if kind == "same" and holder is deck:
            return True
        return not self.ask("  Use it anyway? y/n", "n").lower().startswith(("y", "j"))
