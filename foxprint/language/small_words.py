"""The commonest words of some languages that foxprint has no grammar for."""

SMALL_WORDS = {
    "fr": "le la les un une des du de au aux et est dans sur pas ne que qui avoir être son sa ses en avec "
    "quand comme faire à se pour quelqu quelqu’un quelque chose",
    "es": "el la los las un una de del al y es en con por que no se su sus estar ser tener como más para "
    "alguien algo",
    "it": "il lo la i gli le un una di del della nel nella al alla e è in con che non si avere essere chi "
    "qualcuno qualcosa",
    "pt": "o a os as um uma de do da dos das no na em e é com que não se ter estar quem alguém",
    "nl": "de het een van op in uit met en is niet zijn hebben iemand iets voor aan naar als de geen door",
    "pl": "w na z do nie się jak i o po za ma mieć być kogoś komuś coś jest",
    "sv": "en ett och på i är att inte som av med har ha det den för till någon",
}
