"""Two pages for one sheet, which show the --back-offset that a printer needs.

The front bears plain lines and the back bears scales that grow to the right and down. A printer that puts
the back 1 mm too far right carries the scale with it, so the front's line shows at -1: the offset to give.
"""

from collections.abc import Iterator

from foxprint.model.color import BLACK
from foxprint.model.units import MM, Size
from foxprint.outputs.components.pages import heading
from foxprint.outputs.components.workbench import Workbench, prose
from foxprint.outputs.home.imposition import Printing, Slot, behind
from foxprint.outputs.home.style import pen
from foxprint.typeset.drawing import Point, ellipse, label, polygon, polyline
from foxprint.typeset.steps import Box, Shape, Step
from foxprint.typeset.text.fonts import house_font

SMALLEST_AREA = Size(160 * MM, 235 * MM)
_STEPS, _STEP = 8, 0.5 * MM  # to either side of a ladder's middle
_X_PITCH, _Y_PITCH = 3.8 * MM, 7.2 * MM  # from rung to rung
_GRID = 6  # millimetres to either side
# From the page's middle: the lines for X and for Y, and the cross for a pin.
_TARGETS = ((30 * MM, -10 * MM), (0, 35 * MM), (-30 * MM, -10 * MM))
_BAND = 48 * MM  # above and below the page's middle, free of text that would show through
_LINE, _RUNG, _CROSS, _HAIR = (pen(f"calibration_{name}") for name in ("line", "rung", "cross", "grid"))


def calibration(
    area: Box, printing: Printing, first_page: int, bench: Workbench
) -> tuple[list[Step], list[Step]]:
    x, y = area.center
    half_turn = -1 if printing.backs == "short-edge" else 1  # so that the back looks the same either way
    targets = [(x + across * half_turn, y + down * half_turn) for across, down in _TARGETS]
    scales = [behind(Slot(Box(*target, 0, 0), 0), printing).trim.center for target in targets]
    right, down = printing.back_offset
    pages = {"front": first_page, "back": first_page + 1}
    steps = bench.say("calibration_steps", printing=bench.say(f"calibration_{printing.backs}", **pages))
    reading = bench.say(
        "calibration_reading",
        edges=bench.say("edges_opposite" if printing.backs == "short-edge" else "edges_same"),
        offset=f"{_number(right)},{_number(down)}",
    )
    front = [
        *_text("calibration", steps, _above(area), bench),
        *_text("no_duplex", bench.say("no_duplex_steps", **pages), _below(area), bench),
        *_lines(*targets),
    ]
    back = [
        *_text("calibration_back", reading, _above(area), bench),
        *_text("result", bench.say("result_steps"), _below(area, printing), bench),
        *_x_ladder(scales[0], right),
        *_y_ladder(scales[1], down),
        *_grid(scales[2], printing.back_offset),
    ]
    return [*front, *_top_arrow(area, bench)], [*back, *_top_arrow(area, bench)]


def _above(area: Box) -> Box:
    return Box(area.x, area.y, area.width - 20 * MM, area.height / 2 - _BAND - 10 * MM)


def _below(area: Box, printing: Printing | None = None) -> Box:
    top = area.center[1] + _BAND + (max(printing.back_offset[1], 0) if printing else 0)
    return Box(area.x, top, area.width, area.bottom - 10 * MM - top)


def _text(title: str, body: str, box: Box, bench: Workbench) -> list[Step]:
    steps = prose(body, Box(box.x, box.y + 7.5 * MM, box.width, box.height - 7.5 * MM), 11.5)
    return [heading(bench.say(title), box.x, box.y, bench), *steps]


def _top_arrow(area: Box, bench: Workbench) -> list[Step]:
    x, y = area.right - 8 * MM, area.y
    half = [(0, 0), (6, 8), (2.2, 8), (2.2, 15)]
    corners = [(x + side * dx * MM, y + dy * MM) for side in (1, -1) for dx, dy in half[::side]]
    return [Shape(polygon(corners), BLACK), _bold(bench.say("top"), (x, y + 19 * MM), 9)]


def _bold(text: str, at: Point, size: float) -> Step:
    return label(text, at, size, align="center", font=house_font("extrabold"))


def _lines(for_x: Point, for_y: Point, pin: Point) -> Iterator[Step]:
    (x, y), reach = for_x, (_STEPS + 0.5) * _X_PITCH
    yield Shape(polyline((x, y - reach), (x, y + reach)), stroke=_LINE)
    (x, y), reach = for_y, (_STEPS + 0.5) * _Y_PITCH
    yield Shape(polyline((x - reach, y), (x + reach, y)), stroke=_LINE)
    (x, y), reach = pin, 3 * MM
    cross = polyline((x - reach, y), (x + reach, y)) + polyline((x, y - reach), (x, y + reach))
    yield Shape(cross + ellipse(Box(x, y, 0, 0).inset(-2 * MM)), stroke=_CROSS)


def _number(length: float) -> str:
    """In millimetres, as the command line takes it."""
    return f"{round(length / MM, 2) + 0:g}"


def _rung_label(value: float, at: Point, align: str, *, is_middle: bool) -> Step:
    return label(_number(value), at, 8, align=align, font=house_font("bold" if is_middle else "regular"))


def _x_ladder(middle: Point, given: float) -> Iterator[Step]:
    yield _bold("X", (middle[0] - 17 * MM, middle[1] + 6), 18)
    for step in range(-_STEPS, _STEPS + 1):
        x, y = middle[0] + step * _STEP, middle[1] + step * _X_PITCH
        yield Shape(polyline((x, y - _X_PITCH * 0.42), (x, y + _X_PITCH * 0.42)), stroke=_RUNG)
        yield _rung_label(given + step * _STEP, (x - 2 * MM, y + 2.6), "right", is_middle=not step)


def _y_ladder(middle: Point, given: float) -> Iterator[Step]:
    yield _bold("Y", (middle[0] + _STEPS * _Y_PITCH, middle[1] - 1 * MM), 18)
    for step in range(-_STEPS, _STEPS + 1):
        x, y = middle[0] + step * _Y_PITCH, middle[1] + step * _STEP
        yield Shape(polyline((x - _Y_PITCH * 0.42, y), (x + _Y_PITCH * 0.42, y)), stroke=_RUNG)
        yield _rung_label(given + step * _STEP, (x, y + 4 * MM), "center", is_middle=not step)


def _grid(middle: Point, given: Point) -> Iterator[Step]:
    """Millimetre squares for a pin's hole, on paper that lets no light through."""
    (x, y), reach = middle, _GRID * MM
    for step in range(-_GRID, _GRID + 1):
        shift, is_named = step * MM, step % 5 == 0
        end = reach + MM * is_named
        lines = polyline((x + shift, y - end), (x + shift, y + reach))
        lines += polyline((x - end, y + shift), (x + reach, y + shift))
        yield Shape(lines, stroke=_CROSS if is_named else _HAIR)
        if is_named:
            outwards = "center" if not step else "left" if step > 0 else "right"
            yield label(_number(given[0] + shift), (x + shift * 0.85, y - end - 2), 7, align=outwards)
            yield label(_number(given[1] + shift), (x - end - 2, y + shift + 2), 7, align="right")
    yield _bold("X", (x, y - reach - 5 * MM), 10)
    yield _bold("Y", (x - reach - 9 * MM, y + 3.3), 10)
