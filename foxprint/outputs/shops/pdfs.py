"""A deck as CMYK PDFs with one page for each side of each copy."""

from foxprint.model.preset import PdfFiles
from foxprint.model.problem import Problem
from foxprint.model.wording import counted
from foxprint.outputs.shops.job import Job, refuse
from foxprint.outputs.shops.pages import Side
from foxprint.outputs.shops.words import say, say_each
from foxprint.pdf.pdfx import as_pdfx
from foxprint.pdf.separation import Separation


def add_pdfs(job: Job, files: PdfFiles, manifest: bytes) -> list[str]:
    """Returns the note's steps."""
    separation, output = Separation(files), job.output
    problems: list[Problem] = []
    for name, sides in pages_by_file(job, files).items():
        output.files[name] = as_pdfx(job.pdf(sides, separation.inks, manifest), files)
        output.details[name] = f"{counted(len(sides), 'page')}, {files.standard}"
        problems += job.preflight(name, output.files[name], sides)
    refuse(problems)
    names = {side: _name(side, job) for side in ("fronts", "backs", "cards")}
    return say_each(files.pages, **names) + [say("repeated_pages")] * (job.copies > len(job.items))


def _name(side: str, job: Job) -> str:
    return f"{side}{job.suffix}.pdf"


def pages_by_file(job: Job, files: PdfFiles) -> dict[str, list[Side]]:
    pairs = [item.sides for item in (*job.items, *job.padding) for _ in range(item.copies)]
    if files.pages == "two-files":
        return {
            _name("fronts", job): [front for front, _ in pairs],
            _name("backs", job): [back for _, back in pairs],
        }
    step = -1 if files.pages == "back-first" else 1
    return {_name("cards", job): [side for pair in pairs for side in pair[::step]]}
