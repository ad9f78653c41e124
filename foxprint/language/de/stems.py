"""A rough stem for each word, so that `wirft`, `werfen` and `schmeißen` meet. It needs no dictionary."""

import re

from foxprint.language.de.function_words import FUNCTION_WORDS

_ALIKE = """
werfen wirft wirfst wirf warf warfen geworfen schmeißen schmeißt schmiss geschmissen
bekommen bekommt bekam kriegen kriegt gekriegt
sehen sieht siehst sieh sah gucken guckt schauen schaut
geben gibt gibst gib gab gegeben
nehmen nimmt nimmst nimm nahm genommen
treffen trifft triffst traf getroffen
schlagen schlug hauen haut
gehen ging gingen gegangen
stehen stand gestanden
kommen kam kamen
liegen lag gelegen
ziehen zog gezogen
bringen brachte gebracht
beißen biss gebissen
reißen riss gerissen
brechen bricht brach gebrochen
sprechen spricht sprach gesprochen reden redet
treten tritt trat getreten
essen isst aß gegessen
fressen frisst fraß
halten hält hielt
fallen fiel
tragen trug
laufen lief
fangen fing
binden band gebunden
finden fand gefunden
sitzen saß gesessen
fahren fuhr
verlieren verlor verloren
schießen schoss geschossen
gießen goss gegossen
schieben schob geschoben
verderben verdirbt verdarb verdorben
verstehen verstand verstanden
springen sprang gesprungen
bleiben blieb geblieben
schreiben schrieb geschrieben
greifen griff gegriffen
wissen weiß wusste gewusst
anderen andern andere anderer
heraus raus hinaus
herein rein hinein
gern gerne
"""
_USUAL = {word: group.split()[0] for group in _ALIKE.splitlines() for word in group.split()}
_SEPARABLE = re.compile(
    r"(?:hinaus|heraus|herum|hinein|zurück|dazu|auf|aus|ein|mit|vor|weg|ab|an|zu)(?=.{4})"
)
_ENDING = re.compile(r"(?<=...)(?:e?te?n?|e?st|ern?|e[mns]?|n|s)$")
_PLAIN = str.maketrans("äöü", "aou")
_EMPTY = FUNCTION_WORDS | {
    "gehabt",
    "gewesen",
    "habt",
    "seid",
    "hätte",
    "wäre",
    "sollte",
    "musst",
    "lass",
    "lasst",
    "lassen",
    "lässt",
    "herum",
}


def stem(word: str, *, is_noun: bool) -> str:
    """Empty for a function word. The word is in lower case."""
    if word in _EMPTY:
        return ""
    if not is_noun:
        if word not in _USUAL and (prefix := _SEPARABLE.match(word)):
            word = word[prefix.end() :]
        if word in _USUAL:
            word = _USUAL[word]
        elif len(word) > 6 and word.startswith("ge") and word.endswith(("t", "en")):
            word = word[2:]
    # Twice, since `Karte` and `Karten`, or `rostet` and `rosten`, lose different endings the first time.
    return _ENDING.sub("", _ENDING.sub("", word.casefold().translate(_PLAIN)))
