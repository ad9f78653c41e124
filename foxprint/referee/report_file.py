"""Writes a simulation's report, and never over another file."""

from pathlib import Path

import pypdfium2

from foxprint.model.problem import CallError, shown_path
from foxprint.referee.plots import report_pdf
from foxprint.referee.report import FOOTER, report_of
from foxprint.referee.simulation import Simulation
from foxprint.source.files.writing import refuse_installed, write_files
from foxprint.source.layouts import house_palette


def check_report_path(path: Path) -> None:
    """Only an earlier report may be replaced."""
    if path.suffix.lower() != ".pdf":
        raise CallError(f"--report writes a PDF, so its name must end in .pdf, unlike {path}")
    refuse_installed(path)
    if path.exists() and not path.is_dir() and not (path.is_file() and FOOTER.search(_own_first_page(path))):
        raise CallError(
            f"{shown_path(path)} is there already and is no report of the referee's: "
            "give --report another name, or delete that file first"
        )


def write_report(simulation: Simulation, path: Path) -> None:
    check_report_path(path)  # again, since the games may have taken minutes
    write_files([(path, report_pdf(report_of(simulation), house_palette()))])


def _own_first_page(path: Path) -> str:
    """The first page's text if foxprint wrote this PDF, else nothing."""
    try:
        with pypdfium2.PdfDocument(path) as pdf:
            is_own = pdf.get_metadata_value("Creator").startswith("foxprint ")
            return str(pdf[0].get_textpage().get_text_range()) if is_own else ""
    except (pypdfium2.PdfiumError, OSError, UnicodeError):
        return ""
