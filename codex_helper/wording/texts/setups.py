"""The referee's checklist and the advanced variant."""

TEXTS = {
    "setup-title": ("Code X: setup for {count} players", "Code X: opzet voor {count} spelers"),
    "step-seats": (
        "Sit clockwise in this order: {players:player,}.",
        "Ga met de klok mee zo zitten: {players:player,}.",
    ),
    "step-take": (
        "Each takes a screen, a pawn and its 3 detective tiles, a notes sheet and a code holder. Lay your 5 chips "
        "open, all ready: straight, diagonal and jump to move, peek and swap to spy.",
        "Ieder pakt een detectivescherm, de detectivefiguur met zijn 3 detectivetegels, een notitievel en een "
        "codehouder. Leg je 5 fiches open, allemaal actief: recht, diagonaal en sprong om te verplaatsen, gluren "
        "en ruilen om te spioneren.",
    ),
    "step-deal": (
        "Deal {dealt} face-down tokens each. Look at yours, choose 3, and put those low to high in the holder on "
        "your right, unseen by its owner: {builds:,}. Keep {kept} behind your screen.",
        "Deel ieder {dealt} gedekte codefiches. Bekijk ze, kies er 3, en zet die van laag naar hoog in de "
        "codehouder rechts van je, zonder dat de eigenaar ze ziet: {builds:,}. Hou er {kept} achter je scherm.",
    ),
    "builds-for": ("{builder:player} for {player:player}", "{builder:player} voor {player:player}"),
    "step-starts": (
        "{player:player} starts (by the rulebook, the oldest player) and takes the turn marker. Play goes to the left.",
        "{player:player} is startspeler (volgens de spelregels de oudste) en krijgt de beurtpion. De beurt gaat "
        "naar links.",
    ),
    "step-spare": ("Back in the box: {tiles:,and}.", "Terug in de doos: {tiles:,and}."),
    "spare-action": ("{count} x {tile:tile}", "{count} x {tile:tile}"),
    "spare-duo": ("the 3 duo tiles", "de 3 duotegels"),
    "spare-detective": ("the unused detective tiles", "de ongebruikte detectivetegels"),
    "step-grid": ("Lay this {width} x 4 grid.", "Leg dit speelveld ({width} x 4)."),
    "step-tokens": (
        "Put a face-down token on each action tile: {squares:,space}.",
        "Leg een gedekt codefiche op elke actietegel: {squares:,space}.",
    ),
    "step-board": (
        "Fill all 6 slots of the information board, face down.",
        "Vul alle 6 bordvakken op het informatiebord, gedekt.",
    ),
    "step-board-five": (
        "Fill 5 slots of the information board, face down. The sixth stays empty.",
        "Vul 5 bordvakken op het informatiebord, gedekt. Het zesde blijft leeg.",
    ),
    "step-open": (
        "Lay the last {count} tokens open, for the whole game.",
        "Leg de laatste {count} codefiches open, voor het hele spel.",
    ),
    "step-pawns": (
        "In turn ({players:player,}), put your pawn on an action tile. Pawns may share a tile.",
        "Zet om de beurt ({players:player,}) je figuur op een actietegel. Figuren mogen op dezelfde tegel staan.",
    ),
    "fairness": (
        "Knight's moves onto each player's tiles: {ways:,}. Spread: {spread} (0 is even).",
        "Paardensprongen naar ieders tegels: {ways:,}. Verschil: {spread} (0 is gelijk).",
    ),
    "setup-assumed": (
        "Does your box have another mix of action and duo tiles? The helper only assumes one; 'box actions' and 'box "
        "duo' correct it.",
        "Zitten er in jouw doos andere aantallen actie- en duotegels? De hulp neemt ze maar aan; 'doos acties' en "
        "'doos duo' verbeteren dat.",
    ),
    "setup-footer": (
        "Grid code: {code}. Whoever follows the table on another computer types 'grid {code}'. '--seed {seed}' gives "
        "this setup again.",
        "Speelveldcode: {code}. Wie de tafel op een andere computer volgt, typt 'speelveld {code}'. Met '--seed "
        "{seed}' krijg je deze opzet nog eens.",
    ),
    "setup-next": (
        "Next: 'codex-helper begin' for your own notes, or 'codex-helper host' for everyone's phone.",
        "Daarna: 'codex-helper begin' voor je eigen notities, of 'codex-helper host' voor ieders telefoon.",
    ),
    "unofficial": ("Made with Codex Helper, which is unofficial.", "Gemaakt met Codex Helper, dat onofficieel is."),
    "no-setup-to-begin": (
        "No setup is waiting. Run 'codex-helper setup Anna Bram', or start with 'new Anna Bram'.",
        "Er wacht geen opzet. Doe 'codex-helper opzet Anna Bram', of begin met 'nieuw Anna Bram'.",
    ),
    "grid-kept": (
        "The setup's grid is kept: 'follow' before the first move follows the table.",
        "Het speelveld van de opzet is bewaard: 'volg' vóór de eerste zet volgt de tafel.",
    ),
    "setup-who": (
        "Name the players, as in 'setup Anna Bram', or use --players 4.",
        "Noem de spelers, zoals 'opzet Anna Bram', of gebruik --players 4.",
    ),
    "names-or-count": (
        "--players {count} does not go with {names:name|names}. Leave out one or the other.",
        "--players {count} past niet bij {names:naam|namen}. Laat een van beide weg.",
    ),
    "auto-needs-advanced": (
        "--auto lays the advanced variant. Add --advanced, or leave it out.",
        "--auto legt de gevorderde variant. Voeg --advanced toe, of laat het weg.",
    ),
    "fair-or-advanced": (
        "--fair picks a random grid, and with --advanced the players lay it. Choose one.",
        "--fair kiest een willekeurig speelveld, en met --advanced leggen de spelers het. Kies er een.",
    ),
    "svg-unwritable": (
        "Cannot write the picture to {path}. Name a file in a folder that exists and is writable.",
        "Kan de afbeelding niet naar {path} schrijven. Noem een bestand in een bestaande, schrijfbare map.",
    ),
    # Laying
    "order-head": ("Laid in this order:", "Gelegd in deze volgorde:"),
    "middle": ("middle tile", "middentegel"),
    "lay-turned": (
        "The grid was laid four wide. It is drawn and named a quarter turn clockwise from that.",
        "Het speelveld is vier breed gelegd. Het is een kwartslag met de klok mee getekend en benoemd.",
    ),
    "lay-dealt": ("{player:player} is dealt: {tiles:tile,}.", "{player:player} krijgt: {tiles:tile,}."),
    "lay-middle": (
        "Lay the '{tile:tile}' tile face up in the middle, where it stays.",
        "Leg de tegel '{tile:tile}' open in het midden. Die blijft daar liggen.",
    ),
    "lay-intro": (
        "Take turns laying one of these or of your detective tiles. Enter begins.",
        "Leg om de beurt een hiervan of een van je detectivetegels. Enter begint.",
    ),
    "lay-goes-on": (
        "This goes on with the grid that you had begun. 'setup --advanced --anew' starts over.",
        "Je gaat verder met het speelveld dat je was begonnen. Met 'opzet --gevorderd --opnieuw' begin je opnieuw.",
    ),
    "lay-turn": (
        "{player:player} lays a tile on a named square, like '{example}'.",
        "{player:player} legt een tegel op een vak met een naam, zoals '{example}'.",
    ),
    "guide-lay": ("tile square | auto | rest | undo", "tegel vak | auto | rest | terug"),
    "lay-how": (
        "Type a tile and a square, like '{example}', or 'auto', 'rest' or 'undo'.",
        "Typ een tegel en een vak, zoals '{example}', of 'auto', 'rest' of 'terug'.",
    ),
    "lay-not-yours": (
        "It is {player:player}'s turn, who holds {tiles:,space} and no '{tile}'.",
        "{player:player} is aan de beurt, en heeft {tiles:,space} en geen '{tile}'.",
    ),
    "lay-first": (
        "The grid has no fixed place, so its first tile is called {squares:,space}.",
        "Het speelveld heeft geen vaste plek, dus de eerste tegel heet {squares:,space}.",
    ),
    "lay-taken": (
        "A tile lies there already. Legal: {squares:,space}.",
        "Daar ligt al een tegel. Toegestaan: {squares:,space}.",
    ),
    "lay-not-beside": (
        "Each new tile must share a side with the grid. Legal: {squares:,space}.",
        "Een tegel moet met een zijde aan een gelegde tegel grenzen. Toegestaan: {squares:,space}.",
    ),
    "lay-too-wide": (
        "The grid must still fit {width} x 4. Legal: {squares:,space}.",
        "Het speelveld moet binnen {width} x 4 blijven. Toegestaan: {squares:,space}.",
    ),
    "lay-unfinished": (
        "The grid is not finished, so there is no setup. --seed {seed} deals the same tiles; 'rest' lays what is left.",
        "Het speelveld is niet af, dus er is geen opzet. --seed {seed} deelt dezelfde tegels; 'rest' legt wat over is.",
    ),
    "lay-left": (
        "The grid is not finished, so there is no setup yet. The same command goes on with the tiles that are laid.",
        "Het speelveld is niet af, dus er is nog geen opzet. Dezelfde opdracht gaat verder met de tegels die er "
        "liggen.",
    ),
    "setup-done": (
        "Next: 'begin' for your own notes, or 'host' for everyone's phone.",
        "Daarna: 'begin' voor je eigen notities, of 'host' voor ieders telefoon.",
    ),
    "setup-step": ("Step {step} of {steps}", "Stap {step} van {steps}"),
    "guide-steps": ("Enter: next  u: back  Ctrl-C: stop", "Enter: verder  terug  Ctrl-C: stop"),
    "guide-steps-grid": ("Enter: next  u: back  code: grid code", "Enter: verder  terug  code: veldcode"),
    "setup-takes-no-line": ("Enter goes on, and 'quit' leaves.", "Enter gaat verder, en met 'stop' ga je weg."),
    "setup-not-kept": ("The setup is not kept for 'begin'. {why}", "De opzet is niet bewaard voor 'begin'. {why}"),
    "svg-other-file": (
        "{path} exists and is no SVG picture, so it is left alone. Name another file.",
        "{path} bestaat al en is geen SVG-afbeelding, dus het blijft staan. Noem een ander bestand.",
    ),
    "lay-off-centre": (
        "The middle tile must end on one of the four central squares. Legal: {squares:,space}.",
        "De middentegel moet op een van de vier middelste vakken eindigen. Toegestaan: {squares:,space}.",
    ),
    "step-own-tokens": ("Put a face-down token on each action tile.", "Leg een gedekt codefiche op elke actietegel."),
    "show-laying": ("The grid so far", "Het speelveld tot nu toe"),
    "show-grid": ("Lay the grid", "Leg het speelveld"),
    "show-grid-how": (
        "Each picks a detective. Then lay the tiles like this.",
        "Ieder kiest een detective. Leg de tegels dan zo neer.",
    ),
    "show-seats": ("Take your seats", "Ga zitten"),
    "show-take": ("Take your things", "Pak je spullen"),
    "show-take-how": (
        "Each takes their detective's screen and pawn, a code holder, and five chips. Lay the chips open, all ready.",
        "Ieder pakt het scherm en de figuur van zijn detective, een codehouder, en deze verplaatsings- en "
        "spionagefiches. Leg ze open, allemaal actief.",
    ),
    "show-chips-move": ("To move", "Om te verplaatsen"),
    "show-chips-spy": ("To spy", "Om te spioneren"),
    "show-deal": ("Build a code", "Maak een code"),
    "show-deal-how": (
        "Deal {dealt} face-down tokens each. Look at yours, and build a code for the player on your right, who must"
        " not see it.",
        "Deel ieder {dealt} gedekte codefiches. Bekijk de jouwe, en maak een code voor wie rechts van je zit. Die "
        "mag hem niet zien.",
    ),
    "show-deal-code": ("in {name}'s holder, low to high", "in de houder van {name}, van laag naar hoog"),
    "show-deal-hand": ("behind your screen", "achter je scherm"),
    "show-tokens": ("Lay the other tokens", "Leg de andere codefiches"),
    "show-board": ("{count} face down on the information board", "Leg er {count} gedekt op het informatiebord"),
    "show-pawns": ("Place your pawns", "Zet de figuren neer"),
    "show-next": ("Next", "Verder"),
    "show-skip": ("Skip: we know how", "Dit kennen we al"),
    "show-skip-by": ("Or skip the steps, and choose how to play.", "Of sla de stappen over, en kies hoe je speelt."),
    "show-choose": ("Choose how to keep notes.", "Kies hoe je het bijhoudt."),
    "show-for-all": ("For everyone.", "Voor iedereen."),
    "own-grid-alone": (
        "--own is for a grid that lies on the table already, so it takes no other flag.",
        "--eigen is voor een speelveld dat al op tafel ligt, dus er hoort geen andere optie bij.",
    ),
}
