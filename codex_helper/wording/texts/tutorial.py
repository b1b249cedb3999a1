"""The tutorial. Each lesson says what to do; the terminal adds what to type."""

TEXTS = {
    "game-tutorial": (
        "A short game against Anna. Leave when you like: 'tutorial' goes on from there.",
        "Een kort spel tegen Anna. Stop wanneer je wilt: met 'les' ga je daar weer verder.",
    ),
    "lesson-move": (
        "{step}/{steps} Find your three secret numbers first. Your pawn moves in an L, like a chess knight. On a "
        "rival's tile you may ask a question. Go to Anna's on c2.",
        "{step}/{steps} Vind als eerste je drie geheime getallen. Je figuur loopt in een L-vorm. Op de tegel van een "
        "ander mag je iets vragen. Ga naar die van Anna op c2.",
    ),
    "lesson-ask": (
        "{step}/{steps} A film set asks about a range of five; a bar, colour; a restaurant, object. Hand Anna your "
        '13 face down, and never say "11-15". Ask: "How many of mine have this range?"',
        "{step}/{steps} Een filmset vraagt naar bereik, een bar naar kleur, een restaurant naar object. Geef Anna "
        "gedekt je 13, en zeg nooit '11-15'. Vraag: 'Hoeveel van mijn codefiches hebben dit bereik?'",
    ),
    "lesson-answer": (
        '{step}/{steps} All three are in 11-15, and only you two know. Now Anna hands you 20, face down: "Does my '
        'middle have this range?" Enter that, and see what to say.',
        "{step}/{steps} Alle drie zitten in 11-15, en dat blijft geheim. Nu geeft Anna jou gedekt de 20: 'Heeft mijn "
        "middelste dit bereik?' Voer dat in, dan zie je wat je zegt.",
    ),
    "lesson-put": (
        "{step}/{steps} Whoever answers moves a token from the board to a free tile; the asked token takes its slot. "
        "Move slot 2's token to b1.",
        "{step}/{steps} Wie antwoordt, legt een codefiche van het informatiebord op een vrije tegel; het gegeven "
        "codefiche komt ervoor in de plaats. Leg dat van bordvak 2 op b1.",
    ),
    "lesson-chip": (
        "{step}/{steps} Any move but an L costs a chip. Go down to c3, and take its token. An empty action tile "
        "gives two chips back, an extra turn or a swap.",
        "{step}/{steps} Een andere zet dan een L kost een verplaatsingsfiche. Ga omlaag naar c3, en pak wat er ligt. "
        "Een lege actietegel geeft twee gebruikte fiches terug, een extra beurt of een ruil.",
    ),
    "lesson-peek": (
        "{step}/{steps} A token that you see is not in your code. You may end a turn with a spy chip: peek at the "
        "token on d2.",
        "{step}/{steps} Een codefiche dat je ziet, zit niet in je code. Je mag je beurt afsluiten met een "
        "spionagefiche: gluur bij d2.",
    ),
    "lesson-sheet": (
        "{step}/{steps} The sheet shows what is left for your lowest, middle and highest number. Which one is your "
        "middle number? Mark that you know it.",
        "{step}/{steps} Op het vel zie je wat er over is voor je laagste, middelste en hoogste getal. Welk getal "
        "is je middelste? Noteer dat je het weet.",
    ),
    "lesson-guess": (
        "{step}/{steps} Instead of moving, name one sure number to get all your chips back, or your whole code "
        "to win. Wrong costs a turn. Guess your code.",
        "{step}/{steps} In plaats van zetten noem je één zeker getal (al je fiches terug) of je hele code (je "
        "wint). Fout kost een beurt. Raad je code.",
    ),
    "lesson-done": (
        "You know enough to play; 'rules' has the rest. Next: 'practice' against the computer, or 'host' for a "
        "real game.",
        "Je weet genoeg om te spelen; de rest staat in 'spelregels'. En nu: 'oefen' tegen de computer, of 'host' "
        "voor een echt spel.",
    ),
    "retry-move": (
        "No harm done. c2 is two to the right and one down.",
        "Geeft niets. c2 is twee naar rechts en één omlaag.",
    ),
    "retry-ask": ("No harm done. Ask with 13, how many.", "Geeft niets. Vraag met 13, hoeveel."),
    "retry-answer": (
        "No harm done. Anna gave you 20, and asks about her middle.",
        "Geeft niets. Anna gaf je 20, en vraagt naar haar middelste.",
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
    "type-lesson-done": ("practice  host  rules  quit", "oefen  host  spelregels  stop"),
    "tap-lesson-move": ("Tap that tile.", "Tik op die tegel."),
    "tap-lesson-ask": ("Tap 13, then How many.", "Tik op 13, en dan op Hoeveel."),
    "tap-lesson-answer": ("Tap 20, then Middle.", "Tik op 20, en dan op Middelste."),
    "tap-lesson-put": ("Tap slot 2, then the tile.", "Tik op bordvak 2, en dan op de tegel."),
    "tap-lesson-chip": ("Tap c3.", "Tik op c3."),
    "tap-lesson-peek": ("Tap Peek, then d2.", "Tik op Gluren, en dan op d2."),
    "tap-lesson-sheet": (
        "Tap MIDDLE on the sheet, then the number.",
        "Tik op het vel op MIDDELSTE, en dan op het getal.",
    ),
    "tap-lesson-guess": ("Tap A guess, then your code.", "Tik op Raden, en dan op je code."),
}
