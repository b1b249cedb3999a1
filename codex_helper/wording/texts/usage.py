"""What `--help` says of each command and flag."""

TEXTS = {
    "usage-all": (
        "An unofficial companion for Master Detectives: Code X. Without a command it opens the prompt. Any line "
        "works as a command too, like: ask Bram 17 range mid no. 'help' lists the lines.",
        "Een onofficiële hulp bij Master Detectives: Code X. Zonder opdracht opent het scherm. Elke regel werkt "
        "ook als opdracht, zoals: vraag Bram 17 bereik midden nee. 'hulp' toont de regels.",
    ),
    "usage-play": (
        "Open the prompt, or read lines from a pipe or file.",
        "Open het scherm, of lees regels uit een pipe of bestand.",
    ),
    "usage-new": ("Start a game, or without names a rematch.", "Begin een spel, of zonder namen een revanche."),
    "usage-begin": ("Start a game from the last setup.", "Begin een spel met de laatste opzet."),
    "usage-practice": ("Play against the computer.", "Speel tegen de computer."),
    "usage-games": ("List the saved games, or 'delete NAME'.", "Toon de bewaarde spellen, of 'verwijder NAAM'."),
    "usage-resume": ("Go on with a saved game.", "Ga verder met een bewaard spel."),
    "usage-rules": ("Show the rules in short.", "Toon de spelregels in het kort."),
    "usage-box": ("Enter or share the box's colours.", "Voer de kleuren van de doos in, of deel ze."),
    "usage-setup": ("Lay out the table: a checklist and a grid.", "Zet de tafel klaar: de stappen en een speelveld."),
    "usage-tutorial": ("Learn the game in five minutes.", "Leer het spel in vijf minuten."),
    "usage-host": ("Host the table for everyone's phone.", "Host de tafel voor ieders telefoon."),
    "usage-join": ("Take a seat at a hosted table.", "Schuif aan bij een gedeelde tafel."),
    "usage-stats": ("Show everyone's games and wins.", "Toon ieders spellen en overwinningen."),
    "usage-settings": (
        "Show or change the mask, the language and the level of help.",
        "Toon of wijzig het masker, de taal en het niveau van de hulp.",
    ),
    "usage-script": ("A file of lines.", "Een bestand met regels."),
    "usage-names": ("Two to five names, starting player first.", "Twee tot vijf namen, de startspeler eerst."),
    "usage-name": ("Who you are.", "Wie jij bent."),
    "usage-choices": (
        "1-4 opponents, and easy, normal or hard.",
        "1-4 tegenstanders, en makkelijk, normaal of moeilijk.",
    ),
    "usage-game": (
        "A name, a part of it, its number, or a file's path.",
        "Een naam, een deel ervan, het nummer, of het pad van een bestand.",
    ),
    "usage-topic": (
        "turn, moves, tiles, questions, chips, guessing or setup.",
        "beurt, zetten, tegels, vragen, fiches, raden of opzet.",
    ),
    "usage-setting": (
        "mask codes|hand|none, language en|nl|system, or level seen|told|full|coach.",
        "masker codes|hand|geen, taal en|nl|systeem, of niveau gezien|gehoord|volledig|coach.",
    ),
    "usage-box-words": (
        "Nothing, to be guided; or show, set COLOURS, fix 17 yellow, objects NAMES, actions 3 2 2, duo KINDS, "
        "share, load LINE.",
        "Niets, dan word je geholpen; of toon, kleuren KLEUREN, verbeter 17 geel, objecten NAMEN, acties 3 2 2, "
        "duo SOORTEN, deel, laad REGEL.",
    ),
    "usage-link": (
        "The link on the host's screen, or one that a phone shared.",
        "De link op het scherm van de host, of een die een telefoon deelde.",
    ),
    "usage-me": ("Who you are.", "Wie jij bent."),
    "usage-box-choice": ("mine, none, or demo for made-up colours.", "mijn, geen, of demo voor verzonnen kleuren."),
    "usage-next": ("Pass the start to the next player.", "Laat de volgende speler beginnen."),
    "usage-seed": ("The same number gives the same again.", "Hetzelfde getal geeft weer hetzelfde."),
    "usage-page": ("Play in the browser of this computer.", "Speel in de browser van deze computer."),
    "usage-players": ("A number of players, in place of names.", "Een aantal spelers, in plaats van namen."),
    "usage-advanced": ("The players lay the grid themselves.", "De spelers leggen het speelveld zelf."),
    "usage-auto": ("With --advanced: the helper lays it all.", "Met --gevorderd: de hulp legt alles."),
    "usage-fair": ("A random grid with even reach.", "Een willekeurig speelveld dat voor iedereen gelijk is."),
    "usage-svg": ("Also write a printable picture.", "Schrijf ook een afbeelding om af te drukken."),
    "usage-hints": (
        "Everyone starts with hints, and all see who uses them.",
        "Iedereen begint met tips, en allen zien wie ze vraagt.",
    ),
    "usage-address": (
        "Where to listen; by default on the home network.",
        "Waar geluisterd wordt; standaard op het thuisnetwerk.",
    ),
    "usage-port": ("The port; 0 takes any free one.", "De poort; 0 neemt een vrije."),
    "usage-json": ("Reply in JSON, an object a line.", "Antwoord in JSON, één object per regel."),
    "usage-lang": ("The language: en or nl.", "De taal: en of nl."),
    "usage-version": ("Show the version.", "Toon de versie."),
    "usage-headings": (
        "Usage:|Options:|Arguments:|Commands:|Show this message and exit.|Install completion for the current "
        "shell.|Show completion for the current shell, to copy it or customize the installation.",
        "Gebruik:|Opties:|Argumenten:|Opdrachten:|Toon deze hulp.|Installeer aanvullen met Tab voor deze "
        "shell.|Toon het script voor aanvullen met Tab.",
    ),
    "usage-own": (
        "The grid lies on the table already: only the checklist.",
        "Het speelveld ligt al op tafel: alleen de stappen.",
    ),
    "usage-anew": ("At a linked table: shuffle again.", "Aan een gedeelde tafel: opnieuw schudden."),
}
