"""The prompt, its questions, and the box."""

TEXTS = {
    "welcome": (
        "Codex Helper for Code X (unofficial)\nA real game, on your own? Type the names\nin turn order, like: Anna "
        "Bram Cleo\n host       with everyone's phone\n join LINK  sit down at a hosted table\n practice   play "
        "the computer\n tutorial   new? Learn it in 5 minutes\n setup, box, rules, quit, Nederlands",
        "Codex Helper bij Code X (onofficieel)\nEen echt spel, voor jezelf? Typ de namen\nop volgorde, zoals: Anna "
        "Bram Cleo\n host          met ieders telefoon\n meedoen LINK  schuif aan bij een tafel\n oefen         "
        "speel tegen de computer\n les           nieuw? Leer het in 5 min.\n opzet, doos, spelregels, stop, English",
    ),
    "guide-players": ("2-5 names. One with a space? Use commas", "Naam met spatie? Zet komma's ertussen"),
    "ask-me": ("Which one are you?", "Wie ben jij?"),
    "guide-me": ("a number or a name; Enter is 1", "een nummer of naam; Enter is 1"),
    "ask-code": ("{player:player}'s code? (Enter skips)", "De code van {player:player}? (Enter slaat over)"),
    "ask-hand": (
        "Your hand, {count:token|tokens}? (Enter skips)",
        "Je hand, {count:codefiche|codefiches}? (Enter slaat over)",
    ),
    "ask-open": ("The five open tokens? (Enter skips)", "De vijf open codefiches? (Enter slaat over)"),
    "ask-part": ("Add: {wanted:part,or}. Enter cancels.", "Vul aan: {wanted:part,or}. Enter annuleert."),
    "check-code": (
        "Check the holder: {player:player} has {tokens:,space}. If not, type 'undo'.",
        "Kijk op de codehouder: {player:player} heeft {tokens:,space}. Zo niet, typ dan 'terug'.",
    ),
    "has-code": ("{player:player} has {tokens:,space}", "{player:player} heeft {tokens:,space}"),
    "check-codes": (
        "Check the holders: {codes:,}. Enter hides them; 'deal' corrects them.",
        "Kijk op de codehouders: {codes:,}. Enter verbergt ze; met 'gedeeld' verbeter je ze.",
    ),
    "check-offer": (
        "Enter shows the codes once, to check them against the holders.",
        "Enter toont de codes één keer, om ze met de codehouders te vergelijken.",
    ),
    "ask-lost-question": (
        "'{text:short}' was not recorded. Did {player:player} ask a question before this next move?",
        "'{text:short}' is niet genoteerd. Stelde {player:player} vóór deze volgende zet een vraag?",
    ),
    "ask-lost-question-me": (
        "'{text:short}' was not recorded. Did you ask a question before this next move?",
        "'{text:short}' is niet genoteerd. Stelde je vóór deze volgende zet een vraag?",
    ),
    "option-was-question": ("Yes, I will enter it first", "Ja, die voer ik eerst in"),
    "option-no-question": ("No, nobody asked", "Nee, er is niets gevraagd"),
    "question-first": (
        "Enter that question now. '{line:line}' is not recorded, so type it again afterwards.",
        "Voer die vraag nu in. '{line:line}' is niet genoteerd, dus typ dat daarna opnieuw.",
    ),
    "guide-past": ("arrow keys: step  Enter: back to now", "pijltjes: stap  Enter: terug naar nu"),
    "deal-is-one-step": (
        "An earlier sheet would give a code away. 'show' lifts the mask.",
        "Een eerder vel zou een code verklappen. 'toon' haalt het masker weg.",
    ),
    "guide-menu": ("type a number from the list", "typ een nummer uit de lijst"),
    "ask-reading": (
        "That can be read in more than one way. Which do you mean?",
        "Dat kan op meer manieren gelezen worden. Wat bedoel je?",
    ),
    "pick-a-number": ("Type a number from 1 to {count}.", "Typ een nummer van 1 tot en met {count}."),
    "not-on-menu": (
        "The list has no {number}: choose {numbers:,or}. For a token that you saw, type 'saw {number}'.",
        "In de lijst staat geen {number}: kies {numbers:,or}. Zag je een codefiche, typ dan 'zag {number}'.",
    ),
    "menu-gone": (
        "That list has gone, so nothing is recorded. If you meant token {number}, type it again.",
        "Die lijst is weg, dus er is niets genoteerd. Bedoelde je codefiche {number}, typ het dan nog eens.",
    ),
    "ask-grid": ("Type the tiles row by row, or a grid code.", "Typ de tegels rij voor rij, of een speelveldcode."),
    "guide-grid": ("tiles | undo | new | Enter leaves", "tegels | terug | nieuw | Enter stopt"),
    "guide-cancel": ("Enter cancels", "Enter annuleert"),
    "guide-hidden": ("Enter shows the screen again", "Enter toont het scherm weer"),
    "page-more": ("Enter: more", "Enter: verder"),
    "page-back": ("Enter: back, or type a line", "Enter: terug, of typ een regel"),
    "game-over": (
        "{player:player} has won. Type 'new' for a rematch, or 'review' to look back.",
        "{player:player} heeft gewonnen. Typ 'nieuw' voor een revanche, of 'terugblik'.",
    ),
    # Under an empty prompt. What follows the | is left out on a narrow screen.
    "type-quick": (
        "a ask  r reply  t take  u undo  ? help|p peek  s swap  g guess  saw  heard",
        "v vraag  a antwoord  p pak  g gluur  ?|ruil  raad  zag  hoorde  terug  hulp",
    ),
    "type-illegal": (
        "u undo  fix 5  drop 5  insert 5  l log|new lines need their verb and name",
        "terug  verbeter 5  wis 5  log|nieuwe regels met werkwoord en naam",
    ),
    "type-over": ("new  review  reveal 4 12 28  quit|undo", "nieuw  terugblik  onthul 4 12 28  stop|terug"),
    "type-deal": ("e.g. code NAME 2 9 28  or hand 4 17|? help", "bv. code NAAM 2 9 28  of hand 4 17|? hulp"),
    "type-start": (
        "type a square, like {square}  ? help|Tab: another view",
        "typ een vak, zoals {square}  ? hulp|Tab: ander beeld",
    ),
    "type-take": ("type its number, like 12|u undo", "typ het getal, zoals 12|terug"),
    "type-refresh": ("two chips, like: jump peek|j p is enough", "twee ervan, zoals: sprong gluur|sp gl is genoeg"),
    "type-put": (
        "slot and square, e.g. 4 c2|or ? c2, if you missed the slot",
        "bordvak en vak, bv. 4 c2|of ? c2, als je het bordvak miste",
    ),
    "type-put-practice": ("slot and square, e.g. 4 c2|hint", "bordvak en vak, bv. 4 c2|tip"),
    "type-swap": (
        "given, got, where: e.g. 4 12 c2|slot 3 of the board is i3",
        "gegeven, gekregen, waar: bv. 4 12 c2|bordvak 3 heet i3",
    ),
    "type-swap-theirs": (
        "where: e.g. c2, or i4 for slot 4|? if you missed it",
        "waar: bv. c2, of i4 voor bordvak 4|? als je het miste",
    ),
    "type-swap-practice": ("your token and a place, like 4 c2|hint", "je codefiche en een plek, zoals 4 c2|tip"),
    "type-ask": (
        "token, position, answer: e.g. 17 mid no|how many: 17 all 2  no question: c3",
        "bv. 17 midden nee (met 17 gevraagd)|hoeveel: 17 alle 2  geen vraag: c3",
    ),
    "type-ask-practice": (
        "ask e.g. 17 mid; for how many: 17 all|Enter: pass  hint",
        "vraag bv. 17 midden; hoeveel: 17 alle|Enter: pas  tip",
    ),
    "type-answer": (
        "their token and position: e.g. 9 high|how many: 9 all  no question: c3",
        "codefiche en positie: bv. 9 hoog|hoeveel: 9 alle  geen vraag: c3",
    ),
    "type-heard": (
        "you heard e.g. low no, or a count: 2|no question: type the next move",
        "je hoorde bv. laag nee, of aantal: 2|geen vraag: typ de volgende zet",
    ),
    "type-spy": (
        "a spy chip, or the next move (e.g. c3)|peek  swap  guess  Tab: view  ? help",
        "spioneren, of de volgende zet (bv. c3)|gluur  ruil  raad  Tab: beeld  ? hulp",
    ),
    "type-spy-practice": (
        "p peek  s swap  Enter: pass|hint  Tab: another view  ? help",
        "g gluur  ruil  Enter: pas|tip  Tab: ander beeld  ? hulp",
    ),
    "type-move": (
        "move, e.g. c3  Tab: view  ? help|g guess  p peek  s swap  u undo",
        "zet, bv. c3  Tab: ander beeld  ? hulp|raad  g gluur  ruil  terug",
    ),
    "type-move-practice": (
        "move, e.g. c3  g guess  hint  Tab: view|rules  ? help",
        "zet, bv. c3  raad  tip  Tab: beeld|spelregels  ? hulp",
    ),
    # Games and settings
    "game-new": (
        "New game for {count}: {players:,}. You are {me}.",
        "Nieuw spel voor {count}: {players:,}. Jij bent {me}.",
    ),
    "game-resumed": ("Resumed {name}. You are {me}.", "Je gaat verder met {name}. Jij bent {me}."),
    "games-item": ("{name}: {players:,}; {entries:entry|entries}", "{name}: {players:,}; {entries:regel|regels}"),
    "games-damaged": ("{name}: cannot be read; 'resume' says why", "{name}: onleesbaar; 'hervat' zegt waarom"),
    "games-foot": (
        "To go on with one: 'resume' and its number. At the prompt the number is enough.",
        "Verder met een spel: 'hervat' en het nummer. Aan de prompt is het nummer genoeg.",
    ),
    "games-current": ("A * marks the game that is open.", "Een * staat bij het spel dat open is."),
    # The box
    "box-wanted": (
        "Colour answers wait until you enter the colours with 'box'.",
        "Kleurantwoorden wachten tot je met 'doos' de kleuren invoert.",
    ),
    "box-empty": (
        "No colours are entered yet. 'box' guides you through them.",
        "Er zijn nog geen kleuren ingevoerd. 'doos' helpt je erdoorheen.",
    ),
    "box-rest": (
        "Objects: {objects:,}. Reactivate, extra turn and swap tiles: {tiles:,}. Duo tiles: {faces:,}. The tiles are "
        "assumed until you change them.",
        "Objecten: {objects:,}. Tegels heractiveren, extra beurt en ruilen: {tiles:,}. Duotegels: {faces:,}. Die "
        "tegels zijn aangenomen, tot je ze wijzigt.",
    ),
    "box-saved": ("The box is saved. 'box share' passes it on.", "De doos is bewaard. 'doos deel' geeft hem door."),
    "box-demo-stays": (
        "The current game keeps its made-up demo colours.",
        "Het huidige spel houdt zijn verzonnen demokleuren.",
    ),
    "box-borrowed": (
        "This game has a link's colours, so only this game is changed. Your own box stays as it is.",
        "Dit spel heeft de kleuren van een link, dus alleen dit spel is gewijzigd. Je eigen doos blijft zoals hij is.",
    ),
    "box-game-differs": (
        "The open game has other colours for {tokens:runs}. 'box fix' with a token and its colour changes that in "
        "the game.",
        "Het open spel heeft andere kleuren voor {tokens:runs}. 'doos verbeter' met een codefiche en zijn kleur "
        "wijzigt dat in het spel.",
    ),
    "box-share": ("Send this line; the others run it as it is:", "Stuur deze regel; de anderen voeren hem zo uit:"),
    "box-not-yellow": (
        "Check 17: it is yellow in the rulebook, and {colour} here.",
        "Controleer 17: in de spelregels is die geel, en hier {colour}.",
    ),
    "box-uneven": (
        "Check the colours: they are unevenly spread ({sizes:,}).",
        "Controleer de kleuren: ze zijn ongelijk verdeeld ({sizes:,}).",
    ),
    "wizard-intro": (
        "Take a paper notes sheet: its numbers are printed in their tokens' colours.\n\nFirst name every colour on "
        "it, in your own words.",
        "Pak een papieren notitievel: de getallen staan er in de kleur van hun codefiche.\n\nNoem eerst alle kleuren "
        "die erop staan, in je eigen woorden.",
    ),
    "guide-colours": ("A name with a space? Use commas", "Naam met spatie? Zet komma's ertussen"),
    "wizard-names": (
        "Name 1 to 30 colours, with spaces or commas between them.",
        "Noem 1 tot 30 kleuren, met spaties of komma's ertussen.",
    ),
    "wizard-row": (
        "Type this row as five letters, or a colour and its numbers ({example} 3 9 22). 'undo' takes back; 'new' "
        "starts over.",
        "Typ deze rij als vijf letters, of een kleur met zijn getallen ({example} 3 9 22). 'terug' neemt terug; "
        "'nieuw' begint opnieuw.",
    ),
    "wizard-row-of-five": (
        "A row has five tokens, and that was {count}.",
        "Een rij heeft vijf codefiches, en dat waren er {count}.",
    ),
    "wizard-compare": (
        "Compare this with the paper. Enter saves it. Correct one as '17 yellow'; 'new' starts over.",
        "Vergelijk dit met het papier. Enter bewaart het. Verbeter er een als '17 geel'; 'nieuw' begint opnieuw.",
    ),
    "wizard-goes-on": (
        "This is how you left it last time, not yet saved.",
        "Zo liet je het de vorige keer achter, nog niet bewaard.",
    ),
    "wizard-correct": (
        "To correct a token, type its number and its colour.",
        "Typ het getal en de kleur om een codefiche te verbeteren.",
    ),
    "ask-players": (
        "Who plays? Type the names in turn order, like: Anna Bram Cleo",
        "Wie spelen er mee? Typ de namen op volgorde, zoals: Anna Bram Cleo",
    ),
    "ask-instead": (
        "Or did {player:player} ask you? Then type 'answer'.",
        "Of vroeg {player:player} het aan jou? Typ dan 'antwoord'.",
    ),
    "line-left-out": (
        "'{text:short}' is not recorded, since you went on with another line.",
        "'{text:short}' is niet genoteerd, want je ging verder met een andere regel.",
    ),
    "more-above": ("... PgUp or Ctrl-O shows the rest", "... PgUp of Ctrl-O toont de rest"),
    "copy-now": ("Copy it, then press Enter.", "Kopieer hem, en druk dan op Enter."),
    "game-over-me": (
        "You have won! Type 'new' for a rematch, or 'review' to look back.",
        "Je hebt gewonnen! Typ 'nieuw' voor een revanche, of 'terugblik'.",
    ),
    "type-repair": (
        "type a number from the list  u undo|log: all entries  ? help",
        "typ een nummer uit de lijst  terug|log: alle regels  ? hulp",
    ),
    "type-wait": (
        "the others enter this  ? help|note  why 12  Tab view",
        "dit voeren de anderen in  ? hulp|notitie  waarom 12  Tab wissel",
    ),
    "game-copied": ("Copied in as {name}. You are {me}.", "Overgenomen als {name}. Jij bent {me}."),
    "copy-known": (
        "You have this game already, and that file adds nothing. Yours stays as it is.",
        "Dit spel heb je al, en dat bestand voegt niets toe. Het jouwe blijft zoals het is.",
    ),
    "copy-continued": (
        "That file was played further, so your game goes on from there.",
        "In dat bestand is verder gespeeld, dus je spel gaat vanaf daar door.",
    ),
    "copy-beside": (
        "You have this game already, but played differently. Both are kept, and the scoreboard counts it once.",
        "Dit spel heb je al, maar anders gespeeld. Beide blijven bewaard, en in de stand telt het één keer.",
    ),
    "game-deleted": (
        '{name} is set aside. To get it back: resume "{path}"',
        '{name} is weggelegd. Terughalen kan met: hervat "{path}"',
    ),
    "game-deleted-tapped": (
        "{name} is removed. You can put it back below.",
        "{name} is verwijderd. Je kunt het hieronder terugzetten.",
    ),
    "game-put-back": ("That game is back.", "Dat spel staat er weer."),
    "pass-start": (
        "To pass the start to {name}: 'players {order:,}'.",
        "Mag {name} nu beginnen? Typ dan 'spelers {order:,}'.",
    ),
    "games-won": ("{name}: {players:,}; {winner} won", "{name}: {players:,}; gewonnen door {winner}"),
    "stats-item": (
        "{name}: {wins:win|wins} in {finished:finished game|finished games}",
        "{name}: {wins} gewonnen van {finished:uitgespeeld spel|uitgespeelde spellen}",
    ),
    "stats-practice": (
        "Practice: {wins:win|wins} in {finished:finished game|finished games}",
        "Oefenen: {wins} gewonnen van {finished:uitgespeeld spel|uitgespeelde spellen}",
    ),
    "stats-none": ("No real game has been played yet.", "Er is nog geen echt spel gespeeld."),
    "wizard-objects": (
        "Last, the objects. What do tokens 1, 2, 3, 4 and 5 show? Token 2 is the watch.",
        "Tot slot de objecten. Wat staat er op codefiche 1, 2, 3, 4 en 5? Op codefiche 2 staat het horloge.",
    ),
    "guide-objects": ("five names; Enter skips", "vijf namen; Enter slaat over"),
    "guide-options": ("1-{count}, or Enter", "1-{count}, of Enter"),
}
