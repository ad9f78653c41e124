"""Turns the YAML parser's errors into an author's words."""

import re
from pathlib import Path

import yaml

from foxprint.model.problem import Location, Problem
from foxprint.source.yaml.remedies import quoting_help, whole_text

_LINE = re.compile(r" *(?:(?:- +)+(?:[a-z_]+: +)?|[\w-]+: +)?(?P<value>.*)")
_WHOLE_QUOTE = re.compile(r"""("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')\s*(#.*)?""")
_FLOW_KEY = re.compile(r"[{,] *[\w-]+: +")
_INDENT_HELP = "indent it with spaces, exactly as deep as the lines that it belongs with"


def syntax_problem(error: yaml.MarkedYAMLError, text: str, path: Path) -> Problem:
    lines = text.split("\n")
    found = error.problem_mark or error.context_mark
    line, column = (min(found.line, len(lines) - 1), found.column) if found else (0, 0)
    context, problem = error.context or "", error.problem or ""
    if entry := _text_in_braces(lines[line], column):
        message = "inside `{ }` this text needs quotes, since YAML gives one of its signs a meaning"
        help = quoting_help(whole_text(lines, line, entry))
        return Problem(Location(path, line + 1, entry + 1), "yaml-syntax", message, help)
    # The parser notices an open quote or bracket, or a missing colon, only on a later line.
    if error.context_mark and any(word in context for word in ("quoted scalar", "flow", "simple key")):
        line, column = min(error.context_mark.line, len(lines) - 1), error.context_mark.column
    elif (opened := _open_quote_above(lines, line)) is not None:
        line = opened
    line, column, message, help = _diagnose(lines, line, column, f"{context}: {problem}")
    return Problem(Location(path, line + 1, column + 1), "yaml-syntax", message, help)


def _value(line: str) -> tuple[int, str]:
    match = _LINE.fullmatch(line)
    return (match.start("value"), match["value"].rstrip()) if match else (0, line)


def _text_in_braces(line: str, column: int) -> int:
    """Where the value starts that the parser stumbled in, if the line is like `{id: a, text: Note: b}`."""
    start, value = _value(line)
    if (
        not _FLOW_KEY.match(value)
        or value.count("{") != value.count("}")
        or value.count("[") != value.count("]")
    ):
        return 0
    entry = max((key.end() for key in _FLOW_KEY.finditer(line, start) if key.end() <= column), default=0)
    is_inside = (
        entry and line[entry : entry + 1] not in "'\"" and column < entry + len(whole_text([line], 0, entry))
    )
    return entry if is_inside else 0


def _open_quote_above(lines: list[str], line: int) -> int | None:
    """An unclosed quote swallows all up to the next one, where the parser then stumbles."""
    for index in range(line - 1, -1, -1):
        value = _value(lines[index])[1]
        if value[:1] in ("'", '"') and value.count(value[0]) == 1 and value[0] in lines[line]:
            return index
        if '"' in value or "'" in value:
            break
    return None


def _diagnose(lines: list[str], line: int, column: int, said: str) -> tuple[int, int, str, str]:
    source = lines[line]
    start, value = _value(source)
    indent, whole = len(source) - len(source.lstrip()), whole_text(lines, line, start)
    if "\t" in source[:indent] or source.lstrip().startswith("-\t"):
        return line, source.index("\t"), "YAML allows no tab in the indentation", "replace each tab by spaces"
    if source.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return line, 0, "a merge conflict is still open here", "keep one version and delete the markers"
    if "escape" in said or "hexdecimal" in said:
        return line, column, "in double quotes a backslash starts an escape", quoting_help(whole.strip('"'))
    if value[:1] in ("'", '"') and not _WHOLE_QUOTE.fullmatch(value):
        if value.count(value[0]) == 1:
            return line, start, "this quote is never closed", f"end the text with {value[0]} too"
        return line, start, "a text that starts with a quote must end with it", quoting_help(whole)
    if value[:1] in ("[", "{") and value.count("[") + value.count("{") > value.count("]") + value.count("}"):
        return line, start, f"this `{value[0]}` is never closed", f"close it, or {quoting_help(whole)}"
    is_dashed = value.partition(" ")[0] == "-" and ":" in source[:start]
    if (value[:1] in set("[]{}*&!@`%|>,?") or is_dashed) and column >= start:
        return line, start, f"YAML gives a leading `{value[0]}` a meaning of its own", quoting_help(whole)
    if re.match(r" *(- +)?[a-z_]+:\S|^ *-[^\s-]", source):
        return line, indent, "a space is missing after the `:` or `-`", "write `key: value` and `- item`"
    if "mapping values" in said:
        return _stray_colon(lines, line, column)
    if "simple key" in said:
        return (
            line,
            indent,
            "this line is neither `key: value` nor `- item`",
            "add the `:` or `- `, or indent it",
        )
    if "block" in said:
        return line, indent, "this line doesn't line up with the ones above", _INDENT_HELP
    return (
        line,
        column,
        f"this is not valid YAML ({said.strip(': ')})",
        "check its brackets, commas and quotes",
    )


def _stray_colon(lines: list[str], line: int, column: int) -> tuple[int, int, str, str]:
    start = _value(lines[line])[0]
    follows_key = ":" in lines[line][:start]
    if follows_key and column >= start:
        return (
            line,
            start,
            "a colon in a text makes YAML read it as a key",
            quoting_help(whole_text(lines, line, start)),
        )
    above = lines[line - 1] if line else ""
    if re.match(r" *(- +)?[a-z_]+(:\S| [^:]*$|$)", above):
        column = len(above) - len(above.lstrip(" -"))
        return line - 1, column, "this key lacks its colon and a space", "write `key: value`"
    indent = len(lines[line]) - len(lines[line].lstrip())
    return line, indent, "this key is indented too far, or the line above lacks its key", _INDENT_HELP
