"""The followed table: its picture, what is legal now, and the rule that a line breaks."""

TEXTS = {
    # Tiles
    "tile-re": ("reactivate", "heractiveren"),
    "tile-ex": ("extra turn", "extra beurt"),
    "tile-sw": ("swap", "ruilen"),
    "tile-duo": ("duo tile ({kinds:word,or})", "duotegel ({kinds:word,or})"),
    "tile-detective": ("{player:player}'s {place} ({kind:word})", "{place} van {player:player} ({kind:word})"),
    "place-o": ("restaurant", "restaurant"),
    "place-c": ("bar", "bar"),
    "place-r": ("film set", "filmset"),
    "action": ("action", "actie"),
    "any-kind": ("any", "vrij"),
    # The picture
    "tokens-head": ("The face-down tokens", "De gedekte codefiches"),
    "one-of": ("one of {tokens:,}", "een van {tokens:,}"),
    "one-of-many": ("any of {count} numbers", "een van {count} getallen"),
    "deduces-less": (
        "Following strikes less: python-sat is missing, or the search stopped at its limit.",
        "Volgen schrapt nu minder: python-sat ontbreekt, of het zoeken is bij de grens gestopt.",
    ),
    "lost-noted": (
        "Back to quick notes. 'undo' returns to the table.",
        "Terug naar snelle notities. 'terug' brengt je weer aan tafel.",
    ),
    "illegal-from": (
        "Entry {number} is now illegal: {why} From there on only quick notes count, until you fix, drop or insert.",
        "Regel {number} kan nu niet meer: {why} Vanaf daar tellen alleen snelle notities, tot je het herstelt.",
    ),
    # What is legal now
    "turn-unprepared": (
        "Still to enter: {lines:,}.",
        "Nog in te voeren: {lines:,}.",
    ),
    "due-start": (
        "Where does {player:player} start: on {squares:,or}?",
        "Waar begint {player:player}: op {squares:,or}?",
    ),
    "due-take": ("Which token did you pick up?", "Welk codefiche pakte je?"),
    "due-swap": (
        "With the token in which place did {player:player} swap?",
        "Met het codefiche op welke plek ruilde {player:player}?",
    ),
    "due-refresh": (
        "{player:player} now reactivates two of these chips: {chips:word,}.",
        "{player:player} heractiveert er nu twee van deze: {chips:word,}.",
    ),
    "due-put": (
        "{player:player} now moves a token from the board to a free tile: {squares:,space}.",
        "{player:player} legt nu een codefiche van het bord op een vrije tegel: {squares:,space}.",
    ),
    "may": ("{player:player} may {options:,or}.", "{player:player} mag {options:,or}."),
    "may-ask": ("ask {player:player} about {kinds:word,or}", "{player:player} een vraag stellen over {kinds:word,or}"),
    "may-spy": ("use a spy chip ({chips:word,or})", "een spionagefiche inzetten ({chips:word,or})"),
    "turn-next": ("Next: {player:player} (on {at}).", "Daarna: {player:player} (op {at})."),
    "turn-ended": ("That tile ends the turn.", "Met die tegel is de beurt voorbij."),
    "turn-now": ("{player:player}'s turn, from {at}.", "{player:player} is aan de beurt, op {at}."),
    "turn-extra": ("{player:player}'s extra turn, from {at}.", "Extra beurt voor {player:player}, vanaf {at}."),
    "by-knight": ("Knight's move to {squares:,or}", "Paardensprong naar {squares:,or}"),
    "by-chip": ("{chip:word} chip to {squares:,or}", "met '{chip:word}' naar {squares:,or}"),
    "by-jump": ("jump chip to any tile", "met 'sprong' naar elke tegel"),
    # Grids
    "needs-grid": (
        "That needs a followed table. Enter 'grid' or 'follow' before the first play.",
        "Dat kan alleen aan een gevolgde tafel. Typ 'speelveld' of 'volg' vóór de eerste zet.",
    ),
    "after-lost": (
        "The table is not followed since entry {number} (lost). Use quick notes, or 'drop {number}'.",
        "De tafel wordt sinds regel {number} (kwijt) niet gevolgd. Gebruik snelle notities, of 'wis {number}'.",
    ),
    "no-setup-to-follow": (
        "This game did not begin from a setup. Enter 'grid' with its code or its tiles.",
        "Dit spel begon niet met een opzet. Typ 'speelveld' met de code of de tegels.",
    ),
    "grid-after-play": (
        "The grid comes before any play, and entry {number} is play. Carry on in quick notes.",
        "Het speelveld komt vóór de eerste zet, en in regel {number} is al gespeeld. Ga door met snelle notities.",
    ),
    "grid-clashes": (
        "Entry {number} does not fit a followed table: {why} Mend it first with 'fix {number}'.",
        "Regel {number} past niet bij een gevolgde tafel: {why} Herstel die eerst met 'verbeter {number}'.",
    ),
    "grid-size": (
        "That is {count:tile|tiles}; a grid for {players} players has {size}.",
        "Je gaf {count:tegel|tegels}; een speelveld voor {players} spelers heeft er {size}.",
    ),
    "grid-rows": (
        "Give four rows of {width} tiles, with / between them.",
        "Geef vier rijen van {width} tegels, met / ertussen.",
    ),
    "grid-tile": (
        "'{tile:short}' is one too many, or no tile for {players} players. Still to lay: {lacking:,space}.",
        "'{tile:short}' is er een te veel, of geen tegel voor {players} spelers. Nog te leggen: {lacking:,space}.",
    ),
    "grid-code-shape": (
        "A grid code has 12 or 15 letters and digits. Have it read out again.",
        "Een speelveldcode heeft 12 of 15 letters en cijfers. Laat hem nog eens voorlezen.",
    ),
    "grid-code-check": (
        "That grid code has a mistake: its check digits do not fit. Have it read out again.",
        "In die speelveldcode zit een fout: de controlecijfers kloppen niet. Laat hem nog eens voorlezen.",
    ),
    "grid-code-players": (
        "That grid is for {count} players, and this game has {players}.",
        "Dat speelveld is voor {count} spelers, en dit spel heeft er {players}.",
    ),
    # Rules
    "rule-and-now": ("{why} {now}", "{why} {now}"),
    "bare-not-due": (
        "A line that begins with '{word:short}' fits nothing that is due. For a token that you saw, use 'saw'.",
        "Een regel die met '{word:short}' begint, past niet bij wat nu aan de beurt is. Gebruik 'zag' voor een "
        "codefiche dat je zag.",
    ),
    "force-what": (
        "'force' goes before a move, a question, a put, a chip, a guess or a start.",
        "'forceer' staat vóór een zet, een vraag, leggen, een fiche, raden of een start.",
    ),
    "rule-game-over": (
        "The game ends when a code is named. If that entry was a mistake, use 'undo'.",
        "Het spel eindigt als een code geraden is. Was die regel een vergissing, typ dan 'terug'.",
    ),
    "rule-unprepared": (
        "Every code, your hand, the open tokens and each start come before the first move.",
        "Alle codes, je hand, de open codefiches en elke start komen vóór de eerste zet.",
    ),
    "rule-one-grid": (
        "A game has one grid. To change it, use 'fix' with its entry number.",
        "Een spel heeft één speelveld. Wijzig het met 'verbeter' en het regelnummer.",
    ),
    "rule-hand-differs": (
        "That is not the hand that the log gives you. Use 'fix' on the entry that is wrong.",
        "Dat is niet de hand die je volgens het logboek hebt. Gebruik 'verbeter' voor de foute regel.",
    ),
    "rule-hand-size": (
        "You keep {size:token|tokens} from the deal.",
        "Je houdt {size:codefiche|codefiches} over na het delen.",
    ),
    "rule-start-once": (
        "A pawn is placed once, before the first move. Use 'fix' to change {player:player}'s start.",
        "Een figuur wordt één keer neergezet, vóór de eerste zet. Wijzig de start van {player:player} met 'verbeter'.",
    ),
    "rule-start-tile": (
        "A pawn starts on an action tile: {squares:,space}.",
        "Een figuur start op een actietegel: {squares:,space}.",
    ),
    "rule-due": ("What is due comes first.", "Eerst moet er nog iets anders gebeuren."),
    "rule-turn": ("It is not {player:player}'s turn.", "{player:player} is niet aan de beurt."),
    "rule-misses-turn": (
        "{player:player} misses this turn, for a wrong guess.",
        "{player:player} slaat deze beurt over, na fout raden.",
    ),
    "rule-move-first": (
        "Questions and spy chips follow a player's own move, and {player:player} did not just move.",
        "Vragen en spioneren volgen op een eigen zet, en {player:player} heeft niet net gezet.",
    ),
    "rule-must-move": (
        "A move ends on another tile, and {player:player} is on {square} already.",
        "Een zet eindigt op een andere tegel, en {player:player} staat al op {square}.",
    ),
    "rule-reach": (
        "{origin} to {square} is no knight's move, and {player:player} has no ready chip for it.",
        "{origin} naar {square} is geen L-vorm, en {player:player} heeft er geen fiche voor.",
    ),
    "rule-chip-shape": (
        "The {chip:word} chip moves one square that way from {origin}.",
        "Het fiche {chip:word} gaat één vak in die richting vanaf {origin}.",
    ),
    "rule-chip-used": (
        "{player:player}'s {chip:word} chip is used.",
        "Het fiche {chip:word} van {player:player} is al gebruikt.",
    ),
    "rule-nothing-to-take": (
        "You only pick up a token by landing on it.",
        "Je pakt een codefiche alleen door erop te landen.",
    ),
    "rule-no-refresh": (
        "Chips are reactivated only on landing on a reactivate tile without a token.",
        "Heractiveren kan alleen na landen op zo'n tegel zonder codefiche.",
    ),
    "rule-refreshed": (
        "The tile reactivated just the chips that were used: {chips:word,}.",
        "De tegel heractiveerde precies de gebruikte fiches: {chips:word,}.",
    ),
    "rule-refresh-two": (
        "This tile reactivates two used chips, out of {chips:word,}.",
        "Deze tegel heractiveert twee gebruikte fiches, uit {chips:word,}.",
    ),
    "rule-empty-hand": (
        "That takes a token from the hand, and {player:player} has none.",
        "Daar is een codefiche uit de hand voor nodig, en {player:player} heeft er geen.",
    ),
    "rule-no-question": (
        "{player:player} cannot ask now: that is once, on landing on another's tile without a token.",
        "{player:player} kan nu niet vragen: dat mag één keer, na landen op andermans tegel zonder codefiche.",
    ),
    "rule-tile-question": (
        "The tile fixes the question: {player:player} answers, about {kinds:word,or}.",
        "De tegel bepaalt de vraag: {player:player} antwoordt, over {kinds:word,or}.",
    ),
    "rule-no-put": (
        "A slot's token only moves right after a question.",
        "Een codefiche van het bord verhuist alleen vlak na een vraag.",
    ),
    "rule-free-tile": (
        "{square} is not free: a free tile has no token and no pawn.",
        "{square} is niet vrij: op een vrije tegel staat geen figuur en ligt geen codefiche.",
    ),
    "rule-one-spy-chip": (
        "At most one spy chip follows a move, and none follows a guess.",
        "Na een zet mag hoogstens één spionagefiche, en na raden geen.",
    ),
    "rule-needs-place": (
        "Add the place of that token: {places:,space}.",
        "Zet de plek van dat codefiche erbij: {places:,space}.",
    ),
    "rule-named-before": (
        "{token} was already guessed right, and may not be named again.",
        "{token} is al goed geraden, en mag niet opnieuw genoemd worden.",
    ),
    "rule-not-in-hand": (
        "You can only give a token from your hand, and {token:token} is not in it.",
        "Je kunt alleen een codefiche uit je hand geven, en {token:token} zit daar niet in.",
    ),
    "rule-off-grid": (
        "{square} is not on the grid, which runs from a1 to {last}.",
        "{square} ligt niet op het speelveld, dat van a1 tot {last} loopt.",
    ),
    "rule-no-token": (
        "No token lies on {place}. Tokens lie on {places:,space}. If one was left lying, type 'untaken'.",
        "Op {place} ligt geen codefiche. Er liggen codefiches op {places:,space}. Bleef er een liggen, typ dan "
        "'blijft'.",
    ),
    "tile-detective-me": ("your {place} ({kind:word})", "jouw {place} ({kind:word})"),
    "player-misses": ("(misses a turn)", "(slaat een beurt over)"),
    "legend-pawns": ("Pawns:", "Figuren:"),
    "legend-token": ("{token} is a face-down token", "{token} is een gedekt codefiche"),
    "my-chips": ("Your ready chips: {chips:word,}.", "Jouw actieve fiches: {chips:word,}."),
    "my-chips-used": ("All your chips are used.", "Al je verplaatsings- en spionagefiches zijn gebruikt."),
    "slot-named": ("slot {number} ({slot})", "bordvak {number} ({slot})"),
    "player-chips": (
        "{player:player}: {hand:token|tokens} in hand. Ready chips: {chips:word,}.",
        "{player:player}: {hand:codefiche|codefiches} in de hand. Nog actief: {chips:word,}.",
    ),
    "player-chips-used": (
        "{player:player}: {hand:token|tokens} in hand. All chips are used.",
        "{player:player}: {hand:codefiche|codefiches} in de hand. Alle verplaatsings- en spionagefiches zijn gebruikt.",
    ),
    "player-skips": ("Misses a turn.", "Slaat een beurt over."),
    "player-named": ("Has named {count:number|numbers}.", "Heeft {count:getal|getallen} geraden."),
    "due-start-brief": ("Where does {player:player} start?", "Waar begint {player:player}?"),
    "due-start-brief-me": ("Where do you start?", "Waar begin je?"),
    "due-start-me": ("Where do you start: on {squares:,or}?", "Waar begin je: op {squares:,or}?"),
    "due-swap-me": ("You swap a token now.", "Je ruilt nu een codefiche."),
    "due-refresh-me": (
        "You now reactivate two of these chips: {chips:word,}.",
        "Je heractiveert er nu twee van deze: {chips:word,}.",
    ),
    "due-put-brief": (
        "{player:player} now moves a token from the board to a tile.",
        "{player:player} legt nu een codefiche van het bord op een tegel.",
    ),
    "may-me": ("You may {options:,or}.", "Jij mag {options:,or}."),
    "may-ask-me": ("ask you about {kinds:word,or}", "jou een vraag stellen over {kinds:word,or}"),
    "turn-next-me": ("Next: you (on {at}).", "Daarna: jij (op {at})."),
    "turn-now-me": ("Your turn, from {at}.", "Jouw beurt, vanaf {at}."),
    "turn-extra-me": ("Your extra turn, from {at}.", "Jouw extra beurt, vanaf {at}."),
    "whose-move": (
        "{square} costs {player:player} a chip, and is a free move for {other:player}. Whose move was it?",
        "{square} kost {player:player} een fiche, en is een L-vorm voor {other:player}. Wie deed deze zet?",
    ),
    "turn-left-out": (
        "Then {player:player}'s turn was left out. Enter that first, or type 'lost'.",
        "Dan is de beurt van {player:player} overgeslagen. Voer die eerst in, of typ 'kwijt'.",
    ),
    "nothing-untaken": (
        "No such pick-up can have been skipped. 'untaken' is for a token that was left lying, until another comes onto "
        "its square.",
        "Zo'n codefiche kan niet zijn blijven liggen. 'blijft' is voor een codefiche dat niemand pakte, tot er een "
        "ander op dat vak komt.",
    ),
    "deal-how": (
        "Give all that must change, as in 'deal Bram 2 9 28 Cleo 5 15 23 hand 4 17 22'.",
        "Geef alles wat moet veranderen, zoals 'gedeeld Bram 2 9 28 Cleo 5 15 23 hand 4 17 22'.",
    ),
    "deal-clash": (
        "One token would be both in {one:event} and in {other:event}. Correct those together, as in 'deal Bram 2 9 28 "
        "Cleo 5 15 23'.",
        "Eén codefiche zou zowel in {one:event} als in {other:event} zitten. Verbeter die samen, zoals 'gedeeld Bram 2 "
        "9 28 Cleo 5 15 23'.",
    ),
    "deal-clash-tapped": (
        "One token would be both in {one:event} and in {other:event}. Correct those together.",
        "Eén codefiche zou zowel in {one:event} als in {other:event} zitten. Verbeter die samen.",
    ),
    "deal-unchanged": ("The deal is entered so already.", "Zo is het delen al ingevoerd."),
    "deal-not-entered": (
        "That is not entered yet, so there is nothing to correct: {line:line}. Enter it by itself.",
        "Dat is nog niet ingevoerd, dus er valt niets te verbeteren: {line:line}. Voer het apart in.",
    ),
    "rule-turn-me": ("It is not your turn.", "Jij bent niet aan de beurt."),
    "rule-misses-turn-me": (
        "You miss this turn, for a wrong guess.",
        "Je slaat deze beurt over, omdat je fout raadde.",
    ),
    "rule-move-first-me": (
        "Questions and spy chips follow your own move, and you did not just move.",
        "Vragen en spioneren komen na je eigen zet, en je hebt niet net gezet.",
    ),
    "rule-must-move-me": (
        "A move ends on another tile, and you are on {square} already.",
        "Een zet eindigt op een andere tegel, en je staat al op {square}.",
    ),
    "rule-reach-me": (
        "{origin} to {square} is no knight's move, and you have no ready chip for it.",
        "{origin} naar {square} is geen L-vorm, en je hebt er geen fiche voor.",
    ),
    "rule-chip-used-me": ("Your {chip:word} chip is used.", "Je fiche {chip:word} is al gebruikt."),
    "rule-empty-hand-me": (
        "That takes a token from your hand, and you have none.",
        "Daar is een codefiche uit je hand voor nodig, en je hebt er geen.",
    ),
    "rule-no-question-me": (
        "You cannot ask now: that is once, on landing on another's tile without a token.",
        "Je kunt nu niet vragen: dat mag één keer, als je op andermans tegel zonder codefiche komt.",
    ),
    "due-put-me": (
        "Now move a token from the board to a free tile: {squares:,space}.",
        "Leg nu een codefiche van het bord op een vrije tegel: {squares:,space}.",
    ),
    "due-put-brief-me": (
        "Now move a token from the board to a tile.",
        "Leg nu een codefiche van het bord op een tegel.",
    ),
    "due-put-anyone": (
        "A token now goes from the board to a tile.",
        "Er gaat nu een codefiche van het bord naar een tegel.",
    ),
}
