"""JUnit XML, for GitLab, Jenkins and others: a suite for each file, a case for each problem."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from foxprint.lint.reports import Report
from foxprint.model.problem import Problem, shown_path

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def render(report: Report) -> str:
    by_file: dict[str, list[Problem]] = {shown_path(file): [] for file in report.files}
    for problem in report.problems:
        by_file.setdefault(shown_path(problem.location.file), []).append(problem)
    root = Element("testsuites", name="foxprint")
    for file, problems in by_file.items():
        suite = SubElement(root, "testsuite", name=file)
        for problem in problems:
            _add_case(suite, problem, fails=report.fails(problem))
        if not problems:  # a report without cases counts as a broken run
            SubElement(suite, "testcase", name="lint", classname=file)
    for element in (root, *root):
        tests, failures = (str(len(element.findall(f".//{tag}"))) for tag in ("testcase", "failure"))
        element.attrib |= {"tests": tests, "failures": failures, "errors": "0"}
    ElementTree.indent(root)
    xml = _NOT_IN_XML.sub(" ", ElementTree.tostring(root, encoding="unicode"))
    # In ASCII it is valid whatever encoding the shell gives the file.
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml.encode("ascii", "xmlcharrefreplace").decode()}\n'


def _add_case(suite: Element, problem: Problem, *, fails: bool) -> None:
    place = problem.location
    name = f"{problem.rule} at {place.line}:{place.column}"
    case = SubElement(suite, "testcase", name=name, classname=suite.attrib["name"], file=suite.attrib["name"])
    case.set("line", str(place.line))
    if fails:
        details = SubElement(case, "failure", message=problem.message, type=problem.rule)
    else:
        details = SubElement(case, "system-out")
    notes = (f"note: {other}: {message}" for other, message in problem.related)
    details.text = "\n".join(
        [f"{place}: {problem.severity}: {problem.message}", *notes, f"help: {problem.help}"]
    )
