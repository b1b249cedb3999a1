"""The tutorial. Each lesson says what to do; the terminal adds what to type."""

TEXTS = {
    "game-tutorial": (
        "A short game against Anna. Leave when you like: 'tutorial' goes on from there.",
        "Een kort spel tegen Anna. Stop wanneer je wilt: met 'les' ga je daar weer verder.",
    ),
    "lesson-move": (
        "{step}/{steps} Find your three secret numbers first. Your pawn moves like a chess knight, in an L. Go "
        "from a1 to Anna's film set on c2.",
        "{step}/{steps} Vind als eerste je drie geheime getallen. Je figuur loopt in een L-vorm. Ga van a1 naar "
        "Anna's filmset op c2.",
    ),
    "lesson-ask": (
        "{step}/{steps} A film set asks about a range. Give Anna your 13, and ask how many of all your numbers are "
        "in its range, 11-15.",
        "{step}/{steps} Op een filmset vraag je naar een bereik. Geef Anna je 13, en vraag hoeveel van al je "
        "getallen in dat bereik zitten, 11-15.",
    ),
    "lesson-answer": (
        "{step}/{steps} All three! Only 4 codes are left. Now Anna, on your film set, gives you 20 and asks about "
        "her middle number. Enter that, and you are told what to say.",
        "{step}/{steps} Alle drie! Er zijn nog 4 codes over. Nu geeft Anna jou op je filmset de 20, en vraagt naar "
        "haar middelste getal. Voer dat in, dan zie je wat je moet zeggen.",
    ),
    "lesson-put": (
        "{step}/{steps} Whoever answers moves a token from the board to a free tile; the asked token takes its "
        "slot. Move slot 2's token to b1.",
        "{step}/{steps} Wie antwoordt, legt een fiche van het informatiebord op een vrije tegel; het gegeven fiche "
        "komt in dat vak. Leg dat van vak 2 op b1.",
    ),
    "lesson-chip": (
        "{step}/{steps} Any move but an L costs a chip. Go one square straight down, to c3, and you pick up the "
        "token that lies there.",
        "{step}/{steps} Elke andere zet dan een L-vorm kost een fiche. Ga één vak recht omlaag, naar c3. Dan pak "
        "je het codefiche dat daar ligt.",
    ),
    "lesson-peek": (
        "{step}/{steps} A token that you see is not in your code. You may end a turn with a spy chip: peek at the "
        "token on d2.",
        "{step}/{steps} Een fiche dat je ziet, zit niet in je code. Je mag je beurt afsluiten met een "
        "spionagefiche: gluur bij d2.",
    ),
    "lesson-sheet": (
        "{step}/{steps} The sheet shows what is left for your lowest, middle and highest number. Which one is your "
        "middle number? Mark that you know it.",
        "{step}/{steps} Op het vel zie je wat er over is voor je laagste, middelste en hoogste getal. Welk getal "
        "is je middelste? Noteer dat je het weet.",
    ),
    "lesson-guess": (
        "{step}/{steps} Instead of moving you may guess. Wrong costs you a turn; right wins. Read your code off "
        "the sheet, and guess it.",
        "{step}/{steps} In plaats van zetten mag je raden. Fout kost je een beurt; met goed win je. Lees je code "
        "van het vel, en raad hem.",
    ),
    "lesson-done": (
        "That is the whole game. Next: 'practice' against the computer, or 'host' for a real one.",
        "Dat is het hele spel. En nu: 'oefen' tegen de computer, of 'host' voor een echt spel.",
    ),
    "retry-move": (
        "No harm done. c2 is two to the right and one down.",
        "Geeft niets. c2 is twee naar rechts en één omlaag.",
    ),
    "retry-ask": ("No harm done. Ask with 13, about all.", "Geeft niets. Vraag met 13, naar alle."),
    "retry-answer": (
        "No harm done. Anna gave you 20, and asks about mid.",
        "Geeft niets. Anna gaf je 20, en vraagt naar midden.",
    ),
    "retry-put": ("No harm done. It is slot 2, then square b1.", "Geeft niets. Eerst bordvak 2, dan vak b1."),
    "retry-chip": ("No harm done. c3 is just below your pawn.", "Geeft niets. c3 ligt vlak onder je figuur."),
    "retry-peek": ("No harm done. Peek, at d2.", "Geeft niets. Gluur, bij d2."),
    "retry-sheet": ("No harm done. Only 12 is left in the middle.", "Geeft niets. In het midden is alleen 12 over."),
    "retry-guess": ("No harm done. The sheet leaves 11, 12 and 14.", "Geeft niets. Op het vel zijn 11, 12 en 14 over."),
    "type-lesson-move": ("type: c2", "typ: c2"),
    "type-lesson-ask": ("type: 13 all", "typ: 13 alle"),
    "type-lesson-answer": ("type: 20 mid", "typ: 20 midden"),
    "type-lesson-put": ("type: 2 b1", "typ: 2 b1"),
    "type-lesson-chip": ("type: c3", "typ: c3"),
    "type-lesson-peek": ("type: peek d2", "typ: gluur d2"),
    "type-lesson-sheet": ("type: know NUMBER mid", "typ: weet GETAL midden"),
    "type-lesson-guess": ("type: guess and the three numbers", "typ: raad en de drie getallen"),
    "type-lesson-done": ("practice  host  rules  quit", "oefen  host  regels  stop"),
}
