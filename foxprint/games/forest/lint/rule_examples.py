"""Builds the rules' examples: variants of the bundled deck."""

from foxprint.model.contracts.rule import Example

_OPENING = "format: 1\nextends: forest\ntitle: Variant\n"


def variant(failing: str, passing: str) -> Example:
    return Example("deck.yaml", _OPENING + failing, _OPENING + passing)


def with_entries(failing: str, passing: str, key: str = "ranks") -> Example:
    """Each line is an entry of the list under the key."""
    lists = (
        f"{key}:\n" + "".join(f"  - {line}\n" for line in each.split("\n")) for each in (failing, passing)
    )
    return variant(*lists)


def table(*rows: tuple[str, int], hand: int | None = None) -> str:
    lines = "".join(f"    - {{tricks: {tricks}, points: {points}}}\n" for tricks, points in rows)
    return "rules:\n" + (f"  hand: {hand}\n" if hand else "") + "  scoring:\n" + lines
