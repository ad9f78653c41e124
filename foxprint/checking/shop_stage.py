"""The stage that a shop's cards are typeset on."""

from foxprint.model.problem import CallError
from foxprint.model.units import MM, Size
from foxprint.source.presets import find_preset, read_preset
from foxprint.typeset.layout.boxes import HOME_SAFE, LEAST_BLEED, Stage

_LEAST_ROOM = 10 * MM


def is_on_offer(target: str, size: Size) -> bool:
    return read_preset(find_preset(target)).offers(size)


def shop_stage(
    target: str, chosen: Size | None, own: Size, *, ink_saver: bool, is_own: bool = False
) -> Stage:
    """The deck's `own` size gives way to the shop's nearest; a `chosen` one must be on offer."""
    preset = read_preset(find_preset(target))
    size = preset.product(own).size.held_like(own) if is_own else preset.card_size(own, chosen)
    safe = HOME_SAFE if preset.safe is None else preset.safe
    if min(size) - 2 * safe < _LEAST_ROOM:
        raise CallError(f"the `safe` margin of {preset.name} leaves no room on a card of {size}: lessen it")
    return Stage(
        size,
        bleed=max(preset.bleed, LEAST_BLEED),
        safe=safe,
        ink_saver=ink_saver,
        smallest_type=preset.smallest_type,
        smallest_reversed_type=preset.smallest_reversed_type,
        thinnest_line=preset.thinnest_line,
    )
