"""foxprint explain"""

import click

from foxprint.checking.rulebook import all_rules, rule_groups
from foxprint.lint.manual import explanation, rules_page, traits
from foxprint.model.problem import CallError
from foxprint.model.wording import suggest


@click.command("explain")
@click.argument("name", metavar="[RULE]", required=False)
@click.option("--markdown", is_flag=True, help="Print all rules as one Markdown page.")
def command(name: str | None, markdown: bool) -> None:
    """Say why a lint rule exists, with a failing and a passing example. Without RULE, list the rules."""
    if name and markdown:
        raise click.UsageError("--markdown prints all rules, so leave out the name")
    if markdown:
        click.echo(rules_page(rule_groups()).encode())
    elif name is None:
        for title, rules in rule_groups().items():
            click.echo(click.style(title, bold=True))
            click.echo("".join(f"  {rule.name:<24} {traits(rule)}\n" for rule in rules))
        click.echo("`foxprint explain RULE` gives a rule's reason and examples.", err=True)
    elif rule := all_rules().get(name.lower()):
        click.echo(explanation(rule))
    else:
        hint = suggest(name, all_rules(), "`foxprint explain` lists them")
        raise CallError(f"there is no rule `{name}`: {hint}")
