"""Why a line, a name, a box or a file is refused, and the way out."""

TEXTS = {
    # Lines
    "did-you-mean": ("Did you mean '{guess:word}'?", "Bedoel je '{guess:word}'?"),
    "on-line": ("Line {number}: {why}", "Regel {number}: {why}"),
    "line-too-long": (
        "That is longer than {limit} characters. Shorten it.",
        "Dat is langer dan {limit} tekens. Maak het korter.",
    ),
    "verb-unknown": (
        "I do not understand '{word:short}'; 'help' lists the lines.",
        "'{word:short}' begrijp ik niet; 'hulp' toont wat je kunt typen.",
    ),
    "verb-ambiguous": (
        "'{word}' can mean {verbs:word,or}. Type more of the word.",
        "'{word}' kan {verbs:word,or} betekenen. Typ meer van het woord.",
    ),
    "word-ambiguous": (
        "'{word:short}' can mean {options:,or}. Type more of it.",
        "'{word:short}' kan {options:,or} betekenen. Typ er meer van.",
    ),
    "word-unknown": (
        "'{word:short}' is not known here. Choose {options:,or}.",
        "'{word:short}' is hier onbekend. Kies {options:,or}.",
    ),
    "word-misplaced": (
        "'{word:short}' does not fit there. Expected: {wanted:part,or}.",
        "'{word:short}' past daar niet. Verwacht: {wanted:part,or}.",
    ),
    "word-extra": (
        "'{word:short}' is one word too many here. Type the line without it.",
        "'{word:short}' is hier een woord te veel. Typ de regel zonder dat woord.",
    ),
    "incomplete": (
        "The line is not finished. Add: {wanted:part,or}.",
        "De regel is niet af. Voeg toe: {wanted:part,or}.",
    ),
    "ambiguous": (
        "That can mean {readings:line,or}. Type more of it.",
        "Dat kan {readings:line,or} betekenen. Typ er meer van.",
    ),
    "no-such-token": (
        "There is no token {word:short}: they run from 1 to 30.",
        "Codefiche {word:short} bestaat niet: ze lopen van 1 tot en met 30.",
    ),
    "numbers-need-verb": (
        "Say what those numbers are: begin with 'saw', 'hand', or 'code' and a name.",
        "Zeg wat die getallen zijn: begin met 'zag', 'hand', of 'code' en een naam.",
    ),
    "token-twice": (
        "Token {token:token} is in that line twice. Each exists once.",
        "Codefiche {token:token} staat er twee keer in. Elk codefiche bestaat één keer.",
    ),
    "chip-twice": (
        "A chip is named twice. Name different ones.",
        "Een fiche staat er twee keer in. Noem verschillende.",
    ),
    "not-yourself": (
        "{player:player} is you. This line takes another player's name.",
        "{player:player} ben je zelf. Hier hoort de naam van een andere speler.",
    ),
    "open-needs-two": (
        "Only a two-player game has open tokens. Use 'saw' for a token that you saw.",
        "Alleen met twee spelers liggen er codefiches open. Gebruik 'zag' voor een codefiche dat je zag.",
    ),
    "not-an-entry": (
        "Only an entry of the log fits here, such as 'saw 12'.",
        "Hier past alleen een regel voor het logboek, zoals 'zag 12'.",
    ),
    "two-places": (
        "Token {token} cannot be in two places: it is in entry {number} ({entry:line}). If that one is wrong, use "
        "'fix {number}'.",
        "Codefiche {token} kan niet op twee plekken zijn: het staat in regel {number} ({entry:line}). Is die fout, "
        "typ dan 'verbeter {number}'.",
    ),
    "two-places-masked": (
        "A token cannot be in two places: one of these is in entry {number} ({entry:line}). If that one is wrong, "
        "use 'fix {number}'.",
        "Een codefiche kan niet op twee plekken zijn: een hiervan staat in regel {number} ({entry:line}). Is die "
        "fout, typ dan 'verbeter {number}'.",
    ),
    "entered-before": (
        "Entry {number} ({entry:line}) already says otherwise. To change it, use 'fix {number}'.",
        "Regel {number} ({entry:line}) zegt al iets anders. Wijzig die met 'verbeter {number}'.",
    ),
    "no-such-entry": (
        "There is no entry {number}: the log has {count}. 'log' numbers them.",
        "Regel {number} bestaat niet: het logboek heeft er {count}. 'log' toont de nummers.",
    ),
    "nothing-to-undo": ("There is nothing to undo.", "Er is niets om ongedaan te maken."),
    "undo-removes": ("It takes out: {line:line}.", "Dit gaat eruit: {line:line}."),
    "undo-restores": ("It brings back: {line:line}.", "Dit komt terug: {line:line}."),
    "undo-reverts": (
        "It changes back: {line:line}. That becomes: {earlier:line}.",
        "Dit wordt teruggedraaid: {line:line}. Dat wordt: {earlier:line}.",
    ),
    "undo-reverts-code": (
        "It takes back your correction of {player:player}'s code.",
        "Je verbetering van de code van {player:player} wordt teruggedraaid.",
    ),
    "undo-leaves": (
        "It withdraws your word, but another player entered this too: {line:line}.",
        "Jouw invoer gaat eruit, maar een ander voerde dit ook in: {line:line}.",
    ),
    "undo-tile": ("It takes back the last that you laid.", "Wat je het laatst legde, gaat terug."),
    "undo-is-older": (
        "Undo takes back only your own last change, and more has happened since. What another player entered is "
        "corrected in the log.",
        "Ongedaan maken geldt alleen voor je eigen laatste wijziging, en daarna is er meer gebeurd. Wat een ander "
        "invoerde, verbeter je in het logboek.",
    ),
    "undo-takes-grid": ("With this undo, everyone loses the grid.", "Hiermee raakt iedereen het speelveld kwijt."),
    "reverse-refused": (
        "What you entered last was refused, so it needs no undoing.",
        "Wat je het laatst invoerde is geweigerd, dus dat hoeft niet ongedaan.",
    ),
    "undo-moved-on": (
        "You have changed something else meanwhile, so nothing is undone.",
        "Je hebt intussen iets anders gewijzigd, dus er is niets ongedaan gemaakt.",
    ),
    "undo-is-from-before": (
        "Your last change is from before this screen was opened.",
        "Je laatste wijziging is van vóór dit scherm openging.",
    ),
    "reverse-request": (
        "Undo does not take back a proposal, or your no to a request. That can be asked again.",
        "Een voorstel, of je nee op een verzoek, gaat hiermee niet terug. Dat kan opnieuw gevraagd worden.",
    ),
    "reverse-put-off": (
        "Undo does not bring back what you put aside. You find that above the sheet, under Late, or under More.",
        "Wat je wegtikte, komt hiermee niet terug. Dat vind je boven het vel, onder Eerder, of onder Meer.",
    ),
    "reverse-idle": (
        "What you did last changed nothing, so it needs no undoing.",
        "Wat je het laatst deed, veranderde niets, dus dat hoeft niet ongedaan.",
    ),
    "reverse-level": (
        "Undo does not change your level back. For that, type 'level'.",
        "Je niveau gaat hiermee niet terug. Typ daarvoor 'niveau'.",
    ),
    "reverse-level-tapped": (
        "Undo does not change your level back. For that, go to More, How much help.",
        "Je niveau gaat hiermee niet terug. Ga daarvoor naar Meer, Hoeveel hulp.",
    ),
    "reverse-coach": (
        "Undo does not take hints away again. Only that player can, by choosing another level.",
        "De tips gaan hiermee niet weer uit. Dat kan alleen die speler zelf, door een ander niveau te kiezen.",
    ),
    "reverse-players": (
        "Undo does not change names or the turn order back. For that, use 'rename' or 'players'.",
        "Namen en volgorde gaan hiermee niet terug. Gebruik daarvoor 'hernoem' of 'spelers'.",
    ),
    "reverse-players-tapped": (
        "Undo does not change names or the turn order back. For that, go to More, This game.",
        "Namen en volgorde gaan hiermee niet terug. Ga daarvoor naar Meer, Dit spel.",
    ),
    "reverse-box": (
        "Undo does not change the box back. For that, use 'box'.",
        "De doos gaat hiermee niet terug. Gebruik daarvoor 'doos'.",
    ),
    "reverse-box-tapped": (
        "Undo does not change the colours or objects back. For that, go to More, This game.",
        "Kleuren en objecten gaan hiermee niet terug. Ga daarvoor naar Meer, Dit spel.",
    ),
    "reverse-quick": (
        "Undo does not take back the choice of quick notes. Until the first play, 'follow' does.",
        "De keuze voor snelle notities gaat hiermee niet terug. Tot de eerste zet kan dat met 'volg'.",
    ),
    "reverse-quick-tapped": (
        "Undo does not take back the choice of quick notes. Until the first play, you can follow the table under More, "
        "Other entries.",
        "De keuze voor snelle notities gaat hiermee niet terug. Tot de eerste zet kun je de tafel volgen, onder Meer, "
        "Andere invoer.",
    ),
    "reverse-admit": (
        "Undo does not take a seat from whoever you let in. They can give it up, or the host frees it.",
        "Wie je toeliet, raakt de plek hiermee niet kwijt. Die kan zelf opstaan, of de host maakt de plek vrij.",
    ),
    "reverse-setup": (
        "Undo does not take back the choice of grid. For that, choose another with 'setup'.",
        "De keuze van het speelveld gaat hiermee niet terug. Kies daarvoor een ander met 'opzet'.",
    ),
    "reverse-setup-tapped": (
        "Undo does not take back the choice of grid. For that, tap Another grid in the setup's first step.",
        "De keuze van het speelveld gaat hiermee niet terug. Tik daarvoor bij de eerste stap op Ander speelveld.",
    ),
    "reverse-next-game": (
        "Undo does not return to the game that the table left. For that, type 'reopen'.",
        "Je gaat hiermee niet terug naar het spel dat de tafel verliet. Typ daarvoor 'heropen'.",
    ),
    "reverse-next-game-tapped": (
        "Undo does not return to the game that the table left. For that, go to More, This game.",
        "Je gaat hiermee niet terug naar het spel dat de tafel verliet. Ga daarvoor naar Meer, Dit spel.",
    ),
    "tap-sure-undo": ("Undo this?", "Dit ongedaan maken?"),
    "tap-sure-nothing": ("Nothing to undo", "Niets om ongedaan te maken"),
    "option-undo": ("Yes, undo that", "Ja, maak dat ongedaan"),
    "option-keep": ("No, leave it", "Nee, laat staan"),
    "nothing-to-redo": (
        "There is nothing to redo; that only follows 'undo'.",
        "Er is niets om opnieuw te doen; dat kan alleen na 'terug'.",
    ),
    "too-many-entries": (
        "A game holds at most {limit} entries. Drop one, or start another with 'new'.",
        "Een spel heeft hoogstens {limit} regels. Wis er een, of begin een ander met 'nieuw'.",
    ),
    "pass-not-needed": (
        "'pass' is for practice games. Here, just enter the next move.",
        "'pas' is voor oefenspellen. Voer hier gewoon de volgende zet in.",
    ),
    # The parts of a line
    "part-token": ("token 1-30", "codefiche 1-30"),
    "part-entry": ("entry number", "regelnummer"),
    "part-count": ("count 0-3", "aantal 0-3"),
    "part-square": ("square (like c3)", "vak (zoals c3)"),
    "part-slot": ("slot 1-6", "bordvak 1-6"),
    "part-place": ("its square (c3) or slot (i2 is slot 2)", "het vak (c3) of bordvak (i2 is bordvak 2)"),
    "part-dash": ("- for none", "- voor geen"),
    "part-kind": ("object/colour/range", "object/kleur/bereik"),
    "part-position": ("low/mid/high", "laag/midden/hoog"),
    "part-all": ("all", "alle"),
    "part-yes-no": ("yes/no", "ja/nee"),
    "part-movement-chip": ("straight/diagonal/jump", "recht/diagonaal/sprong"),
    "part-chip": ("straight/diagonal/jump/peek/swap", "recht/diagonaal/sprong/gluur/ruil"),
    "part-topic": ("notes/sheet/table/mistakes/practice/linked/more", "notities/vel/tafel/fouten/oefen/samen/overig"),
    "part-player": ("a player's name", "de naam van een speler"),
    "part-other": ("another player's name", "de naam van een andere speler"),
    "part-me": ("your name", "je eigen naam"),
    "part-missed": ("?", "?"),
    "part-text": ("your text", "je tekst"),
    "part-line": ("a line", "een regel"),
    "part-tile": ("a tile (like 1o, re) or a grid code", "een tegel (zoals 1o, re) of een speelveldcode"),
    # Players and games
    "player-count": (
        "The game is for 2 to 5 players, not {count}. For example: Anna Bram Cleo.",
        "Het spel is voor 2 tot 5 spelers, niet {count}. Bijvoorbeeld: Anna Bram Cleo.",
    ),
    "name-too-long": (
        "A name here has at most {limit} characters. Shorten it.",
        "Een naam heeft hier hoogstens {limit} tekens. Maak hem korter.",
    ),
    "name-unusable": (
        "'{name}' cannot be a name. It needs a letter, and no #, control character or leading --.",
        "'{name}' kan geen naam zijn. Er moet een letter in, en geen #, stuurteken of -- vooraan.",
    ),
    "name-like-number": (
        "'{name}' reads as a number, a place or a seat (12, c3, p2). Choose another name.",
        "'{name}' lijkt op een getal, een vak of een spelersnummer (12, c3, p2). Kies een andere naam.",
    ),
    "name-twice": (
        "Two players are called '{name}'. Give each a name of their own.",
        "Twee spelers heten '{name}'. Geef ieder een eigen naam.",
    ),
    "flag-needs-value": ("{flag} needs a value after it.", "Na {flag} hoort een waarde."),
    "no-game": (
        "There is no game yet. Start one with 'new Anna Bram', or try 'practice'.",
        "Er is nog geen spel. Begin er een met 'nieuw Anna Bram', of probeer 'oefen'.",
    ),
    "no-game-to-repeat": (
        "There is no game to play again. Name the players: 'new Anna Bram'.",
        "Er is geen spel om over te doen. Noem de spelers: 'nieuw Anna Bram'.",
    ),
    "no-such-game": (
        "No saved game is called '{word:short}'; 'games' lists them.",
        "Geen bewaard spel heet '{word:short}'; 'spellen' toont ze.",
    ),
    "resume-which": (
        "Say which game: 'resume NAME'. 'games' lists them.",
        "Zeg welk spel: 'hervat NAAM'. 'spellen' toont ze.",
    ),
    "seed-range": (
        "A seed is a whole number from 0 to {limit}.",
        "Een seed is een geheel getal van 0 tot en met {limit}.",
    ),
    "settings-how": (
        "To change one: 'settings mask codes|hand|none', 'settings language en|nl|system' or 'settings level "
        "seen|told|full|coach'.",
        "Wijzigen: 'instellingen masker codes|hand|geen', 'instellingen taal en|nl|systeem' of 'instellingen "
        "niveau gezien|gehoord|volledig|coach'.",
    ),
    "usage-option": (
        "'{word:short}' is unknown, incomplete or out of place. See 'codex-helper --help'.",
        "'{word:short}' is onbekend, onvolledig of past hier niet. Zie 'codex-helper --help'.",
    ),
    "left-early": (
        "You left before the end, so nothing was changed.",
        "Je bent vóór het einde gestopt, dus er is niets gewijzigd.",
    ),
    "left-painting": (
        "You left before the end, so the box is unchanged. 'box' goes on with the colours that you had typed.",
        "Je bent vóór het einde gestopt, dus de doos is niet gewijzigd. 'doos' gaat verder met de kleuren die je al "
        "had getypt.",
    ),
    # The box
    "colour-count": (
        "That is {count:colour|colours}. Give 30, for tokens 1 to 30 in order, or let 'box' guide you.",
        "Je gaf {count:kleur|kleuren}. Geef er 30, voor codefiche 1 tot en met 30, of laat 'doos' je helpen.",
    ),
    "row-of-five": ("Row {row} needs five colours.", "Rij {row} heeft vijf kleuren nodig."),
    "label-unusable": (
        "'{word}' cannot name a colour or an object. Use a word, without #.",
        "'{word}' kan geen naam van een kleur of object zijn. Gebruik een woord, zonder #.",
    ),
    "object-count": (
        "That is {count:name|names}. Give the five objects of tokens 1 to 5, with - for one left unnamed.",
        "Je gaf {count:naam|namen}. Geef de vijf objecten van codefiche 1 tot en met 5, met - voor een zonder naam.",
    ),
    "action-mix": (
        "Give three numbers that add up to 7: reactivate, extra turn and swap tiles, as in 3 2 2.",
        "Geef drie getallen die samen 7 zijn: de tegels heractiveren, extra beurt en ruilen, zoals 3 2 2.",
    ),
    "duo-count": (
        "Give the three duo tiles, each object, colour, range or any.",
        "Geef de drie duotegels, elk object, kleur, bereik of vrij.",
    ),
    "box-fix-how": (
        "Give a token from 1 to 30 and its colour, as in 'box fix 17 yellow'.",
        "Geef een codefiche van 1 tot en met 30 en zijn kleur, zoals 'doos verbeter 17 geel'.",
    ),
    "box-code-check": (
        "That box line is cut short or mistyped: its check digits do not fit. Copy it again.",
        "Die doosregel is afgebroken of verkeerd getypt: de controlecijfers kloppen niet. Kopieer hem opnieuw.",
    ),
    "box-code-newer": (
        "That box line comes from a newer Codex Helper. Upgrade to read it.",
        "Die doosregel komt van een nieuwere Codex Helper. Werk bij om hem te lezen.",
    ),
    # Files
    "file-damaged": (
        "{path}, line {line}: {why} The file is left as it is: mend or delete that line in an editor, or move "
        "the file away.",
        "{path}, regel {line}: {why} Het bestand blijft zoals het is: herstel of verwijder die regel in een "
        "editor, of verplaats het bestand.",
    ),
    "file-newer": (
        "{path} has format {version}, and this Codex Helper reads up to {known}. Upgrade to open it.",
        "{path} heeft formaat {version}, en deze Codex Helper leest tot en met {known}. Werk bij om het te openen.",
    ),
    "file-too-big": (
        "{path} is over the limit of {limit} kB. Shorten it or move it away.",
        "{path} is groter dan de grens van {limit} kB. Kort het in of verplaats het.",
    ),
    "file-unreadable": (
        "Cannot read {path} ({cause}). Check its name and permissions.",
        "Kan {path} niet lezen ({cause}). Controleer de naam en de rechten.",
    ),
    "file-unwritable": (
        "Not saved: cannot write {path} ({cause}). Check that place and try again.",
        "Niet bewaard: kan {path} niet schrijven ({cause}). Controleer die plek en probeer het opnieuw.",
    ),
    "disk-full": (
        "Not saved: there is no room for {path}. Free some disk space and type it again.",
        "Niet bewaard: er is geen ruimte voor {path}. Maak schijfruimte vrij en typ het opnieuw.",
    ),
    "read-only": (
        "Not saved: {path} is read-only. Make it writable, or set CODEX_HELPER_HOME to another folder.",
        "Niet bewaard: {path} is alleen-lezen. Maak het schrijfbaar, of zet CODEX_HELPER_HOME op een andere map.",
    ),
    "busy": (
        "Not saved: another Codex Helper holds the lock. Close it and type this again; if none is running, delete "
        "{path}.",
        "Niet bewaard: een andere Codex Helper is bezig. Sluit die en typ dit opnieuw; draait er geen, verwijder "
        "dan {path}.",
    ),
    "game-gone": (
        "{path} is gone. Choose another game with 'games' and 'resume', or start one with 'new Anna Bram'.",
        "{path} is weg. Kies een ander spel met 'spellen' en 'hervat', of begin er een met 'nieuw Anna Bram'.",
    ),
    "game-full": (
        "Not saved: a game's file holds at most {limit} kB. Start another with 'new'.",
        "Niet bewaard: het bestand van een spel is hoogstens {limit} kB. Begin een ander met 'nieuw'.",
    ),
    "field-missing": ("'{field}' is missing.", "'{field}' ontbreekt."),
    "field-twice": ("'{field:short}' is there twice.", "'{field:short}' staat er twee keer."),
    "field-wrong": ("'{field}' has no usable value.", "'{field}' heeft geen bruikbare waarde."),
    "line-cut-off": (
        "It has no line end, so it may have been cut off; if it is whole, add one.",
        "Er staat geen regeleinde achter, dus hij kan afgebroken zijn; is hij heel, voeg er dan een toe.",
    ),
    "yaml-syntax": ("This is not one valid YAML document.", "Dit is niet één geldig YAML-document."),
    "yaml-too-rich": (
        "Aliases (*name) and more than {limit} levels of nesting are not read. Write the value out.",
        "Aliassen (*naam) en meer dan {limit} niveaus worden niet gelezen. Schrijf de waarde uit.",
    ),
    "edited-file-kept": ("Your hand-edited file is kept as {path}.", "Je zelf bewerkte bestand is bewaard als {path}."),
    "in-line": ("'{text:short}': {why}", "'{text:short}': {why}"),
    "choice-ambiguous": (
        "'{word:short}' can mean {options:word,or}. Type more of it.",
        "'{word:short}' kan {options:word,or} betekenen. Typ er meer van.",
    ),
    "choice-unknown": (
        "'{word:short}' is not known here. Choose {options:word,or}.",
        "'{word:short}' is hier onbekend. Kies {options:word,or}.",
    ),
    "denial": (
        "I do not understand '{word}'. To rule that number out, type 'strike {token:short}'.",
        "'{word}' begrijp ik niet. Wil je dat getal schrappen, typ dan 'streep {token:short}'.",
    ),
    "hash-number": (
        "A # begins a comment, so the number after it would be lost. Type it without the #.",
        "Met # begint commentaar, dus het getal erna zou wegvallen. Typ het zonder #.",
    ),
    "incomplete-or": (
        "The line is not finished. Add: {wanted:part,or}. Or did {player:player} ask you? Then type '{instead:line}'.",
        "De regel is niet af. Voeg toe: {wanted:part,or}. Of vroeg {player:player} het aan jou? Typ dan "
        "'{instead:line}'.",
    ),
    "part-number": ("the repair's number", "het nummer van het voorstel"),
    "part-untaken": ("untaken", "blijft"),
    "nothing-to-repair": (
        "There is no repair on offer. Correct an entry with 'fix', 'drop' or 'undo'.",
        "Er is niets om te herstellen. Verbeter een regel met 'verbeter', 'wis' of 'terug'.",
    ),
    "no-such-repair": (
        "Choose a repair from 1 to {count}; 'sheet' shows the best ones.",
        "Kies een voorstel van 1 tot en met {count}; 'vel' toont de beste.",
    ),
    "nothing-to-confirm": (
        "No answer of yours is waiting to be confirmed there.",
        "Daar wacht geen antwoord van jou op bevestiging.",
    ),
    "rename-how": (
        "Give the old name and the new one, as in 'rename {player:player} Bram'.",
        "Geef de oude en de nieuwe naam, zoals 'hernoem {player:player} Bram'.",
    ),
    "players-how": (
        "Name every player once, in turn order. They are {players:,}.",
        "Noem elke speler één keer, in speelvolgorde. Het zijn {players:,}.",
    ),
    "players-fixed": (
        "The grid has fixed the turn order. Drop the grid first, or start again with 'new'.",
        "Met het speelveld ligt de volgorde vast. Wis eerst het speelveld, of begin opnieuw met 'nieuw'.",
    ),
    "games-how": (
        "'games' lists them, and 'games delete NAME' sets one aside.",
        "'spellen' toont ze, en 'spellen verwijder NAAM' legt er een weg.",
    ),
    "only-a-command": (
        "'{verb:word}' is a command of its own: run 'codex-helper {verb:word}'.",
        "'{verb:word}' is een aparte opdracht: start 'codex-helper {verb:word}'.",
    ),
    "output-failed": (
        "Cannot write the output ({cause}). Send it somewhere else; anything that was recorded is saved.",
        "Kan de uitvoer niet schrijven ({cause}). Stuur die ergens anders heen; wat genoteerd is, is bewaard.",
    ),
    "one-line": (
        "That is more than one line. Enter them one at a time.",
        "Dat is meer dan één regel. Voer ze een voor een in.",
    ),
    "must-be-text": ("'{name}' takes text.", "Bij '{name}' hoort tekst."),
    "must-be-texts": (
        "'{name}' takes a list of texts, such as ['Anna', 'Bram'].",
        "Bij '{name}' hoort een lijst met teksten, zoals ['Anna', 'Bram'].",
    ),
}
