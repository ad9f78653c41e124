"""A deck as CMYK PDFs with one page for each side of each copy."""

from foxprint.model.preset import PdfFiles
from foxprint.model.problem import Problem
from foxprint.model.wording import counted
from foxprint.outputs.shops.job import Job, refuse
from foxprint.outputs.shops.pages import Side
from foxprint.pdf.pdfx import as_pdfx
from foxprint.pdf.separation import Separation

_UPLOADS = {
    "two-files": [
        "Upload fronts.pdf as the fronts and backs.pdf as the backs.",
        "Each page of backs.pdf is the back of the same page of fronts.pdf.",
    ],
    "back-first": ["Upload cards.pdf. Its pages go back 1, front 1, back 2, front 2, and so on."],
    "front-first": ["Upload cards.pdf. Its pages go front 1, back 1, front 2, back 2, and so on."],
}


def add_pdfs(job: Job, files: PdfFiles, manifest: bytes) -> list[str]:
    """Returns the note's steps."""
    separation, output = Separation(files), job.output
    problems: list[Problem] = []
    for name, sides in pages_by_file(job, files).items():
        output.files[name] = as_pdfx(job.pdf(sides, separation.inks, manifest), files)
        output.details[name] = f"{counted(len(sides), 'page')}, {files.standard}"
        problems += job.preflight(name, output.files[name], sides)
    refuse(problems)
    repeats = ["A card with several copies is in there that many times."] * (job.copies > len(job.items))
    return [*_UPLOADS[files.pages], *repeats]


def pages_by_file(job: Job, files: PdfFiles) -> dict[str, list[Side]]:
    pairs = [item.sides for item in job.items for _ in range(item.copies)]
    if files.pages == "two-files":
        return {"fronts.pdf": [front for front, _ in pairs], "backs.pdf": [back for _, back in pairs]}
    step = -1 if files.pages == "back-first" else 1
    return {"cards.pdf": [side for pair in pairs for side in pair[::step]]}
