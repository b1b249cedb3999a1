"""Late entries, gaps, and what others changed meanwhile."""

TEXTS = {
    "then-or-now": (
        "Is {entry:event} the one that is missing, or did it happen just now?",
        "Ontbrak {entry:event} nog van eerder, of gebeurde het net?",
    ),
    "contested": (
        "{name} has meanwhile entered something else: {entry:line}. Which is right?",
        "{name} heeft intussen iets anders ingevoerd: {entry:line}. Wat klopt?",
    ),
    "entered-otherwise": (
        "{name}, who saw more of it, has meanwhile entered: {entry:line}. Yours was not recorded.",
        "{name} zag er meer van, en voerde intussen in: {entry:line}. Het jouwe is niet genoteerd.",
    ),
    "which-pick-up": (
        "You picked up more than one token. Where did this one lie?",
        "Je pakte meer dan één codefiche. Waar lag dit?",
    ),
    "which-untaken": ("Who left a token lying, and where?", "Wie liet een codefiche liggen, en waar?"),
    "no-pick-up-there": (
        "No pick-up of yours is open on {square}. Open: {squares:,space}.",
        "Op {square} hoef je geen codefiche meer in te voeren. Nog open: {squares:,space}.",
    ),
    "picked-up-on": (
        "That is the token that you picked up on {square}.",
        "Dat is het codefiche dat je op {square} pakte.",
    ),
    "entry-gone": (
        "Nothing was recorded: {entry:event} has meanwhile been taken out.",
        "Er is niets genoteerd: {entry:event} is intussen gewist.",
    ),
    "entry-changed": (
        "Nothing was recorded: {name} has meanwhile changed {entry:event}. It is now: {line:line}",
        "Er is niets genoteerd: {name} heeft {entry:event} intussen gewijzigd. Nu staat er: {line:line}",
    ),
    "grid-changed": (
        "{name} has just corrected the grid, so yours is not saved. Compare the two first.",
        "{name} verbeterde het speelveld net, dus het jouwe is niet bewaard. Vergelijk ze eerst.",
    ),
    "name-changed": (
        "Nothing was changed: {old} has meanwhile been renamed {name}.",
        "Er is niets gewijzigd: {old} heet intussen {name}.",
    ),
    "box-changed": (
        "Not saved: someone has meanwhile changed that part of the box otherwise. Compare, and save again if yours "
        "is right.",
        "Niet bewaard: iemand heeft dat deel van de doos intussen anders ingevuld. Vergelijk, en bewaar opnieuw als "
        "jij gelijk hebt.",
    ),
    "host-box-changed": (
        "What was corrected at this table is changed in your own box too. To reverse that: {line:line}",
        "Wat aan deze tafel is verbeterd, is ook in je eigen doos gewijzigd. Terugdraaien kan met: {line:line}",
    ),
    "game-gone-by": (
        "Nothing was recorded: that game is over, and another has begun.",
        "Er is niets genoteerd: dat spel is voorbij, en er is een nieuw begonnen.",
    ),
    "stamp-unknown": (
        "Nothing was recorded: there is no view with stamp {stamp}. Look again; the present one is {now}.",
        "Er is niets genoteerd: er is geen weergave met stempel {stamp}. Kijk opnieuw; de huidige is {now}.",
    ),
    "notes-full": (
        "Not saved: your written notes hold at most {limit} kB in one game. Remove one first.",
        "Niet bewaard: je notities zijn samen hoogstens {limit} kB per spel. Wis er eerst een.",
    ),
    "in-a-code": (
        "By your notes, {token} is in {name}'s code. Look at the holder.",
        "Volgens je notities zit {token} in de code van {name}. Kijk op de codehouder.",
    ),
    "lies-open": (
        "By your notes, {token} lies open on the table.",
        "Volgens je notities ligt {token} open op tafel.",
    ),
    "notice-added": ("{name} added an entry: {line:line}", "{name} voegde een regel toe: {line:line}"),
    "notice-removed": ("{name} took out {entry:event}.", "{name} wiste {entry:event}."),
    "notice-replaced": (
        "{name} corrected {entry:event}. It is now: {line:line}",
        "{name} verbeterde {entry:event}. Nu staat er: {line:line}",
    ),
    "notice-grid": (
        "{name} corrected the grid, on {squares:,and}.",
        "{name} verbeterde het speelveld, op {squares:,and}.",
    ),
    "notice-verdict": (
        "{name} corrected {entry:event}. It is now: {line:line}, {verdict:verdict}.",
        "{name} verbeterde {entry:event}. Nu staat er: {line:line}, {verdict:verdict}.",
    ),
    "notice-own-replaced": (
        "{name} made a correction. It was: {entry:line}. It is now: {line:line}",
        "{name} heeft iets verbeterd. Er stond: {entry:line}. Nu staat er: {line:line}",
    ),
    "notice-own-verdict": (
        "{name} made a correction. It is now: {line:line}, {verdict:verdict}.",
        "{name} heeft iets verbeterd. Nu staat er: {line:line}, {verdict:verdict}.",
    ),
    "notice-own-removed": ("{name} took this back: {entry:line}.", "{name} nam dit terug: {entry:line}."),
    "notice-box": (
        "{name:who} changed the table's colours or objects.",
        "{name:who} heeft de kleuren of objecten van de tafel gewijzigd.",
    ),
    "notice-players": (
        "{name} changed the players: {players:,}.",
        "{name} heeft de spelers gewijzigd: {players:,}.",
    ),
    "corrected-by": ("corrected by {name}", "verbeterd door {name}"),
    "edit-confirmed": (
        "The answer to {entry:event} is now {answer:loud} for everyone.",
        "Het antwoord op {entry:event} is nu voor iedereen {answer:loud}.",
    ),
    "was-there-a-question": (
        "If {player:player} asked a question there, enter it with 'insert {number}'.",
        "Stelde {player:player} daar een vraag, voer die dan in met 'invoegen {number}'.",
    ),
    "was-there-a-question-me": (
        "If you asked a question there, enter it with 'insert {number}'.",
        "Stelde je daar een vraag, voer die dan in met 'invoegen {number}'.",
    ),
    "gap-start": ("{player:player}'s starting tile is missing.", "De starttegel van {player:player} ontbreekt."),
    "gap-start-me": ("Your starting tile is missing.", "Jouw starttegel ontbreekt."),
    "gap-move": ("A turn of {player:player}'s is missing.", "Er ontbreekt een beurt van {player:player}."),
    "gap-move-me": ("A turn of yours is missing.", "Er ontbreekt een beurt van jou."),
    "gap-take": ("The token that you picked up is missing.", "Het codefiche dat je pakte ontbreekt."),
    "gap-question": ("A question of {player:player}'s is missing.", "Er ontbreekt een vraag van {player:player}."),
    "gap-question-me": ("A question of yours is missing.", "Er ontbreekt een vraag van jou."),
    "gap-put": (
        "{player:player} has yet to enter which token went from the board to which tile.",
        "{player:player} moet nog invoeren welk codefiche van het informatiebord naar welke tegel ging.",
    ),
    "gap-put-me": (
        "You have yet to enter which token went from the board to which tile.",
        "Je moet nog invoeren welk codefiche van het informatiebord naar welke tegel ging.",
    ),
    "gap-swap": (
        "{player:player}'s swap on the swap tile is missing.",
        "De ruil van {player:player} op de ruiltegel ontbreekt.",
    ),
    "gap-swap-me": ("Your swap on the swap tile is missing.", "Jouw ruil op de ruiltegel ontbreekt."),
    "gap-refresh": ("Which chips did {player:player} reactivate?", "Welke fiches heractiveerde {player:player}?"),
    "gap-refresh-me": ("Which chips did you reactivate?", "Welke fiches heractiveerde je?"),
    "gap-how": (
        "Type it as you would have then, or 'drop {number}'.",
        "Typ het zoals je dat toen had gedaan, of 'wis {number}'.",
    ),
    "event": ("{entry:event}", "{entry:event}"),
    "event-code": ("{player:player}'s code", "de code van {player:player}"),
    "event-hand": ("your hand", "je hand"),
    "event-won": ("{player:player}'s win", "de winst van {player:player}"),
    "event-grid": ("the grid", "het speelveld"),
    "event-lost": ("the end of following", "het stoppen met volgen"),
    "event-open": ("the open tokens", "de open codefiches"),
    "event-start": ("{player:player}'s start on {square}", "de start van {player:player} op {square}"),
    "event-start-me": ("your start on {square}", "jouw start op {square}"),
    "event-move": ("{player:player}'s move to {square}", "de zet van {player:player} naar {square}"),
    "event-move-me": ("your move to {square}", "jouw zet naar {square}"),
    "event-guess": (
        "{player:player}'s guess of {tokens:,space}",
        "de poging van {player:player} met {tokens:,space}",
    ),
    "event-guess-me": ("your guess of {tokens:,space}", "jouw poging met {tokens:,space}"),
    "event-take": ("your pick-up of {token:token}", "je gepakte codefiche {token:token}"),
    "event-question": (
        "{player:player}'s question with {token:token}",
        "de vraag van {player:player} met {token:token}",
    ),
    "event-question-me": ("your question with {token:token}", "jouw vraag met {token:token}"),
    "event-overheard": (
        "{player:player}'s question about {kind:word}",
        "de vraag van {player:player} over {kind:word}",
    ),
    "event-overheard-me": ("your question about {kind:word}", "jouw vraag over {kind:word}"),
    "event-put": ("the board's token on {square}", "het codefiche van het bord op {square}"),
    "event-refresh": ("the reactivated chips", "het heractiveren"),
    "event-peek": ("{player:player}'s peek", "de gluurbeurt van {player:player}"),
    "event-peek-me": ("your peek", "jouw gluurbeurt"),
    "event-swap": ("{player:player}'s swap", "de ruil van {player:player}"),
    "event-swap-me": ("your swap", "jouw ruil"),
    "retract-told": (
        "You told {player:player} {told:loud} in entry {number}; it is {truth:loud}. Tell {player:player}.",
        "Je zei {told:loud} tegen {player:player} (regel {number}), maar het is {truth:loud}. Zeg dat even.",
    ),
    "retract-noted": (
        "The answer to {entry:event} (entry {number}) was noted as {told:loud}; it is {truth:loud}. Tell "
        "{player:player}.",
        "Op {entry:event} (regel {number}) stond {told:loud}, maar het is {truth:loud}. Zeg dat even tegen "
        "{player:player}.",
    ),
    "redo-overtaken": (
        "There is nothing to redo: {name} has meanwhile entered {entry:event}.",
        "Er is niets opnieuw te doen: {name} heeft intussen {entry:event} ingevoerd.",
    ),
    "contested-tapped": (
        "Yours: {mine:line}. By what {name} has just entered: {entry:line}.",
        "Van jou: {mine:line}. Volgens wat {name} net invoerde: {entry:line}.",
    ),
    "edit-stands-tapped": (
        "It stays, since another seat entered that too. To take it out for all, remove it in the log.",
        "Het blijft staan, want een ander voerde dat ook in. In het logboek wis je het voor iedereen.",
    ),
}
