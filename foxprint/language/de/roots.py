"""The roots that a German word may have, in folded spelling. They need no dictionary."""

import re
from functools import cache

# Each row holds the stems of one verb, or of verbs that stand for each other in any idiom.
_ROWS = """
back buk, befehl befiehl befahl befohl, beginn begann begonn, beiss biss, berg birg barg borg, bieg bog,
biet bot, bind band bund, bitt bat, blas blaes blies, bleib blieb, brat braet briet, brech brich brach broch,
brenn brann, bring brach, denk dach, dresch drisch drosch, dring drang drung, ess iss ass gess,
fahr faehr fuhr, fall faell fiel, fang faeng fing, find fand fund, flieg flog, flieh floh, fliess floss,
fress friss frass, frier fror, geb gib gab, geh ging gang, gelt gilt galt golt, giess goss, gleich glich,
gleit glitt, grab graeb grub, greif griff, halt haelt hielt, haeng hing hang, heb hob, heiss hiess,
helf hilf half holf, kenn kann, kling klang klung, kneif kniff, komm kam gerat geraet geriet, kriech kroch,
lad laed lud, lass laess liess, lauf laeuf lief, leid litt, leih lieh, les lies las, lieg lag, lueg log,
meid mied, melk molk, mess miss mass, nehm nimm nahm nomm, nenn nann, pfeif pfiff, rat raet riet, reib rieb,
reiss riss, reit ritt, renn rann, riech roch, ring rang rung, ruf rief, sauf saeuf soff, saug sog,
schaff schuf, scheid schied, schein schien, scher schor, schieb schob, schiess schoss, schlaf schlaef schlief,
schlag schlaeg schlug hau, schleich schlich, schleif schliff, schliess schloss, schmelz schmilz schmolz,
schneid schnitt, schreib schrieb, schrei schrie, schreit schritt, schweig schwieg, schwell schwill schwoll,
schwimm schwamm schwomm, schwind schwand schwund, schwing schwang schwung, schwoer schwor,
seh sieh sah schau guck blick, sing sang sung, sink sank sunk, sitz sass sess, spinn spann sponn,
sprech sprich sprach sproch red, spring sprang sprung, stech stich stach stoch, steh stand,
stehl stiehl stahl stohl klau, steig stieg, sterb stirb starb storb, stink stank stunk, stoss stoess stiess,
streich strich, streit stritt, trag traeg trug, treff triff traf troff, treib trieb, tret tritt trat,
trink trank trunk, tu tat tan, wachs waechs wuchs, wasch waesch wusch, weich wich, weis wies, wend wand,
werb wirb warb worb, werf wirf warf worf schmeiss schmiss, wieg wog, wiss weiss wuss, zieh zog,
zwing zwang zwung, verderb verdirb verdarb verdorb, verlier verlor, vergess vergiss vergass,
gewinn gewann gewonn, geniess genoss, geling gelang gelung, gescheh geschieh geschah,
bekomm bekam krieg erhalt erhaelt erhielt, ander andr,
koenn kann konn, muess muss, woll will, duerf darf durf, moeg mag moch
"""
_STRONG: dict[str, set[str]] = {}
for _row in _ROWS.split(","):
    for _stem in _row.split():
        _STRONG.setdefault(_stem, set()).add(_row.split()[0])

_ENDINGS = ("", *"e en n t et st est te ten tet test ete eten em er es".split())
_INSEPARABLE = re.compile(r"(?:be|emp|ent|er|ge|ver|zer|ueber|unter|durch|um|wider)?")
# A particle and what it comes to: `herausholen`, `rausholen` and `ausholen` can't be told apart in an idiom.
PARTICLES = {
    **{
        start + particle: particle
        for particle in "ab an auf aus ein ueber um unter vor bei".split()
        for start in ("", "her", "hin", "r", "dar", "dr")
        if not (start and particle == "bei")
    },
    **{
        particle: particle
        for particle in """mit nach zu durch weg los hin her hoch fest fort nieder dazu davon dahin daneben
        vorbei voran voraus zurueck zurecht zusammen hinter weiter""".split()
    },
}
_LONGEST_FIRST = sorted(PARTICLES, key=len, reverse=True)
NOUN = "="  # marks the root that a word has if it is a noun
_PLAIN_VOWELS, _SPELT_UMLAUT = str.maketrans("äöü", "aou"), re.compile("(?<=[aou])e")
_NOUN_ENDING = re.compile(r"(?<=..)(?:ern|e[nrs]?|n|s)$")


@cache
def noun_root(word: str) -> str:
    return NOUN + _NOUN_ENDING.sub("", _NOUN_ENDING.sub("", _without_umlauts(word)))


def noun_roots(word: str) -> set[str]:
    """Stricter than the one root, for a word that may be no noun: `Häuser` doesn't meet `hauen`."""
    plain = _without_umlauts(word)
    return {NOUN + plain, NOUN + _NOUN_ENDING.sub("", plain)}


def _without_umlauts(word: str) -> str:
    return _SPELT_UMLAUT.sub("", word.casefold().translate(_PLAIN_VOWELS))


@cache
def verb_roots(form: str) -> tuple[frozenset[str], str]:
    """Every root that the form may have, and its particle. Too many roots only make two words meet."""
    particle = _particle(form)
    return frozenset(_inflected(form) | _inflected(form[len(particle) :])), PARTICLES.get(particle, "")


def roots_with_particle(form: str) -> frozenset[str]:
    """`abgegeben` meets `abgeben`, but neither `geben` nor `aufgeben`."""
    particle = _particle(form)
    rest = {particle + root for root in _inflected(form[len(particle) :])}
    return frozenset(rest | _inflected(form) if particle else rest)


def _inflected(form: str) -> set[str]:
    bodies = (form, form[2:]) if form.startswith(("ge", "zu")) and len(form) > 4 else (form,)
    return {root for body in bodies for end in _ENDINGS if body.endswith(end) for root in _roots(body, end)}


def _particle(form: str) -> str:
    fitting = filter(form.startswith, _LONGEST_FIRST)
    return next((each for each in fitting if _is_prefixed(form, each)), "")


def _is_prefixed(form: str, particle: str) -> bool:
    rest = form.removeprefix(particle)
    return (len(rest) > 3 or rest == "tun") and re.search("[aeiou].", rest[1:]) is not None


def _roots(body: str, ending: str) -> set[str]:
    stem = body.removesuffix(ending)
    if stem in _STRONG:
        return _STRONG[stem] | {stem}
    prefix = match[0] if (match := _INSEPARABLE.match(stem)) else ""
    roots = {prefix + root for root in _STRONG.get(stem[len(prefix) :], ())}
    # `schüttle` and `schütteln` meet; a very short stem would meet too many.
    is_short = len(stem) < 3 or (len(stem) == 3 and ending.startswith(("te", "st")) and ending != "te")
    return roots if is_short and ending else roots | {re.sub(r"e([lr])$", r"\1", stem)}
