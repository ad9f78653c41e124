"""The words that hold a phrase together and say nothing about it. All are in lower case."""

from foxprint.language.de.declension import CONTRACTIONS, DETERMINER_STEMS, PREPOSITIONS

SUBJECT_PRONOUNS = frozenset(
    "ich du er sie es wir ihr man wer was das dies alles nichts etwas jemand niemand eins keins s".split()
)
PRONOUNS = SUBJECT_PRONOUNS | frozenset(
    """mich mir dich dir ihn ihm ihnen uns euch sich wen wem wessen dessen deren denen selbst selber einander
    jemanden jemandem jemandes niemanden niemandem""".split()
)
CONJUNCTIONS = frozenset(
    "und oder aber denn sondern dass daß ob wenn weil als wie bis bevor solange weder noch desto".split()
)
PARTICLES = frozenset(
    """nicht auch nur schon doch ja mal so da dann wo hier dort sehr gar ganz eben wohl immer wieder her hin
    ab daran darauf daraus dabei dafür dagegen damit danach darin darüber darum davon dazu""".split()
)
SINGULAR_AUXILIARIES = frozenset("ist war hat hatte wird wurde kann muss muß will soll darf mag".split())
PLURAL_AUXILIARIES = frozenset("sind waren haben hatten werden können müssen wollen sollen dürfen".split())
AUXILIARIES = SINGULAR_AUXILIARIES | PLURAL_AUXILIARIES | {"bin", "bist", "habe", "hast", "kannst", "sei"}
_BE = "sein ist sind bin bist seid sei war waren warst wart wäre wären gewesen".split()
_HAVE = "haben habe hab hast hat habt hatte hatten hattest hattet hätte hätten gehabt".split()
HELPERS = dict.fromkeys(_BE, "sein") | dict.fromkeys(_HAVE, "haben")
FUNCTION_WORDS = (
    frozenset((*DETERMINER_STEMS, *CONTRACTIONS, *PREPOSITIONS))
    | PRONOUNS
    | CONJUNCTIONS
    | PARTICLES
    | AUXILIARIES
)
# They end like adjectives or verbs, but never change.
ADVERBS = frozenset(
    """lauter leider lieber besser eher weiter später nimmer gerne gern heute morgen gestern selten oben unten
    hinten vorne außen innen draußen drinnen zusammen anders besonders gerade beinahe allein schon nun oft
    erst fast jetzt sonst meist zuletzt zuerst bisschen weniger""".split()
)
NUMBERS = frozenset(
    "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn zwanzig hundert tausend".split()
)
