"""The English words whose ending doesn't tell their form."""


def _forms(table: str) -> dict[str, str]:
    return {form: row.split()[0] for row in table.split(",") for form in row.split()[1:]}


PLURALS = _forms(
    """foot feet, tooth teeth, goose geese, mouse mice, louse lice, man men, woman women, child children,
    ox oxen, wolf wolves, knife knives, wife wives, thief thieves, calf calves, half halves, loaf loaves,
    shelf shelves, hoof hooves, penny pence"""
)
PAST_FORMS = _forms(
    """bear bore borne born, beat beaten, become became, begin began begun, bend bent, bite bit bitten,
    bleed bled, blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt,
    buy bought, catch caught, choose chose chosen, come came, creep crept, deal dealt, dig dug, do done,
    draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen,
    feed fed, feel felt, fight fought, find found, fling flung, fly flew flown, forbid forbade forbidden,
    forget forgot forgotten, forgive forgave forgiven, freeze froze frozen, get got gotten, give gave given,
    go went gone, grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept,
    know knew known, lay laid, lead led, leap leapt, learn learnt, leave left, lend lent, lie lain, light lit,
    lose lost, make made, mean meant, meet met, pay paid, ride rode ridden, ring rang rung, rise rose risen,
    run ran, say said, see saw seen, seek sought, sell sold, send sent, shake shook shaken, shine shone,
    shoot shot, show shown, sing sang sung, sink sank sunk, sit sat, sleep slept, slide slid, smell smelt,
    sow sown, speak spoke spoken, spell spelt, spend spent, spill spilt, spin spun, spit spat, spoil spoilt,
    spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung, strike struck,
    swear swore sworn, sweep swept, swim swam swum, swing swung, take took taken, teach taught,
    tear tore torn, tell told, think thought, throw threw thrown, tread trod trodden, understand understood,
    wake woke woken, wear wore worn, weep wept, win won, wring wrung, write wrote written"""
)
# Past forms that are as often a noun or an adjective.
ALSO_NOUNS = frozenset("bit bore left rose saw shot spoke thought rung felt drunk".split())
OTHER_FORMS = _forms("go goes going, lie lying, die dying died, tie tying tied, use used using, eye eyed")
VERBS = frozenset(PAST_FORMS.values()) - {
    "bear",
    "fly",
    "light",
    "ring",
    "spring",
    "stick",
    "tear",
} | frozenset(
    """add ask bark beg bet blame boil bury call carry cast change chase chew clear climb close cook cost
    count cover cross cry cut die drag drop face fill fit follow grab grasp grin hit hurt join judge jump kick
    kill kiss knock laugh let lick lift live look miss move open pass pick play pour pull push put raise reach
    read rub save scratch set settle shut split start stay step stir stop stretch swallow talk test tie toss
    touch try turn twist wait walk want wash watch wipe work""".split()
)
ADJECTIVES = frozenset(
    """alive bad bare big bitter black blind blue bold brave bright broad brown busy calm cheap clean clear
    close cold cool crazy cruel dark dead deaf dear deep dirty dry dull early easy empty even fair false fast
    fat fine firm fit flat fond free fresh full funny golden good grand gray great green grey happy hard heavy
    high holy honest hot hungry idle ill large last late lazy little long loose loud low lucky mad merry
    mighty naked narrow neat new nice odd old open pale perfect pink plain poor pretty proud pure quick quiet
    rainy raw ready real red rich right ripe rotten rough round sacred sad safe sharp short shy sick silent
    silly slippery slow sly small smart smooth snug soft sore sour square steady sticky stiff still straight
    strange strong stubborn sure sweet tall thick thin tight tough true ugly warm weak wet white whole wicked
    wide wild wise wrong young""".split()
)
# They end like a plural, a past form or a participle, but are none.
PLAIN_WORDS = frozenset(
    """news gas lens bias canvas chaos alias atlas always perhaps yes species series christmas
    bed red shed sled seed need speed feed weed breed deed greed bleed creed steed reed heed indeed hundred
    sacred naked wicked thing nothing something anything everything king ring wing sing bring sting string
    spring swing sling cling fling wring morning evening ceiling pudding herring shilling darling duckling
    shoestring sibling inkling lightning lining during""".split()
)
# British spellings and their American twins meet in one stem.
SPELLINGS = _forms(
    """color colour, favor favour, honor honour, labor labour, neighbor neighbour, humor humour, armor armour,
    flavor flavour, rumor rumour, valor valour, harbor harbour, gray grey, plow plough, mold mould,
    check cheque, center centre, ax axe, tire tyre, defense defence, offense offence, practice practise,
    pajama pyjama"""
)
