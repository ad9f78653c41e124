"""The words that hold a phrase together and say nothing about it. All are in lower case."""

ARTICLES = frozenset(("a", "an", "the"))
POSSESSIVES = frozenset("my your his her its our their".split())
DETERMINERS = (
    ARTICLES | POSSESSIVES | frozenset("this that these those no every each any some another".split())
)
PRONOUNS = frozenset(
    """i me you he him she it we us they them one oneself myself yourself himself herself itself ourselves
    yourselves themselves someone somebody something anyone anybody anything mine yours hers ours theirs who
    whom whose what which there""".split()
)
PREPOSITIONS = frozenset(
    """about above across after against along among around round at away before behind below beneath beside
    between beyond by down for from in inside into near of off on onto out outside over past through to toward
    towards under up upon with within without""".split()
)
CONJUNCTIONS = frozenset("and or but nor if when while where how why as than so because until till".split())
BE = frozenset("be am is are was were been being m re isn aren wasn weren ain".split())
HAVE = frozenset("have has had having ve haven hasn hadn".split())
MODALS = frozenset(
    """do does did don doesn didn can cannot could couldn will would wouldn shall should shouldn must mustn
    may might ll d""".split()
)
NEGATIONS = frozenset(("not", "t", "never", "no", "cannot"))
FUNCTION_WORDS = (
    DETERMINERS
    | PRONOUNS
    | PREPOSITIONS - {"round", "past"}
    | CONJUNCTIONS
    | BE
    | HAVE
    | MODALS - {"can", "will", "might"}  # these are nouns too
    | frozenset("not t s all too very just only also then here".split())
)
