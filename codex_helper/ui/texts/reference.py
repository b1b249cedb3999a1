"""Help, the rules and usage. A help page fits 40 columns by 21 lines."""

TEXTS = {
    "help-notes": (
        """\
c Bram 2 9 28   Bram's code
hand 4 17 22    my hand
open 1 5 13 20 30   (two players)
12              I saw 12
t 12 / p 12     I took / peeked at 12
s 4 12          I swapped 4 for 12
a Bram 17 range mid no    I asked
a Bram 17 colour 2        ... of all
r Bram 9 colour all   what do I answer?
h Bram object low yes     I overheard
  (optional; it seldom strikes a code)
g low 4 yes / g 4 12 28 no   my guess
g Bram 2 9 27   is that guess right?
u undo   l log   w 12 why   codes
z hide   show (secrets)   q quit

Any word can be cut short: a b 17 r m n
Tab completes. p2 is the second player.
More: help mistakes, table, more""",
        """\
c Bram 2 9 28   de code van Bram
hand 4 17 22    mijn hand
open 1 5 13 20 30   (twee spelers)
12              ik zag 12
t 12 / p 12     ik pakte / gluurde 12
s 4 12          ik ruilde 4 voor 12
v Bram 17 bereik midden nee  ik vroeg
v Bram 17 kleur 2        ... over alle
r Bram 9 kleur alle   wat antwoord ik?
h Bram object laag ja     ik hoorde
  (mag weg; het schrapt zelden iets)
g laag 4 ja / g 4 12 28 nee  ik raadde
g Bram 2 9 27   is dat goed geraden?
u terug   l log   w 12 waarom   codes
z verberg   toon (geheimen)   q stop

Elk woord mag korter: v b 17 b m n
Tab vult aan. p2 is de tweede speler.
Meer: hulp fouten, tafel, overig""",
    ),
    "help-table": (
        """\
grid / follow   follow the table
Then type just what is due:
b1              where a pawn starts
c3 / c3 jump    the next move
12              the token that I took
17 mid no       I asked
9 high          I was asked
low no / all 2  I overheard
4 c2            slot 4's token to c2
jump peek       the chips restored
p c2 / s c2     their peek / swap
p 12 c2         my peek
s 4 12 c2       my swap
g low 4         their guess (mine: +yes)
?               a slot, place or answer
                that I missed
force LINE      the table let it stand
lost            back to quick notes
table, tokens, e view (Tab), hint
More: help notes, mistakes, more""",
        """\
speelveld / volg   volg de tafel
Typ dan alleen wat aan de beurt is:
b1              waar een figuur start
c3 / c3 sprong  de volgende zet
12              het fiche dat ik pakte
17 midden nee   ik vroeg
9 hoog          mij werd gevraagd
laag nee / alle 2   ik hoorde
4 c2            bordvak 4 gaat naar c2
sprong gluur    geheractiveerde fiches
p c2 / s c2     een ander gluurt / ruilt
p 12 c2         ik gluur
s 4 12 c2       ik ruil
g laag 4        ander raadt (ik: +ja)
?               bordvak, plek of
                antwoord dat ik miste
forceer REGEL   de tafel liet het staan
kwijt           naar snelle notities
tafel, fiches, e wissel (Tab), tip
Meer: hulp notities, fouten, overig""",
    ),
    "help-mistakes": (
        """\
u undo / redo   also for corrections
l log           the entries, numbered
f 5 LINE        entry 5 becomes LINE
drop 5          entry 5 goes
insert 5 LINE   LINE becomes entry 5
w 12 / w 12 mid why is 12 struck?
reveal 4 12 28  after the game: which
                entries were false?

Your own pencil:
x 12 / x 12 mid strike 12
k 12 / k 12 mid I know that 12 is in
n TEXT          a note
board i3 12     12 lies in slot 3""",
        """\
u terug / opnieuw   ook bij verbeteren
l log           de regels, genummerd
f 5 REGEL       regel 5 wordt REGEL
wis 5           regel 5 verdwijnt
invoegen 5 REGEL    wordt regel 5
w 12 / w 12 midden  waarom geschrapt?
onthul 4 12 28  na het spel: welke
                regels klopten niet?

Je eigen potlood:
x 12 / x 12 midden  schrap 12
k 12 / k 12 midden  ik weet: 12 wel
n TEKST         een notitie
bord i3 12      12 ligt in bordvak 3""",
    ),
    "help-practice": (
        """\
Be first to name your three numbers.
Each turn: move and act, or guess.
c3              move (a knight's move is
                free, others use a chip)
17 mid / 17 all ask with token 17
4 c2            after you answered: slot
                4's token goes to c2
p c2 / s 4 c2   peek / swap, with a chip
jump peek       restore two chips
pass (Enter)    end my turn
g low 4         guess one number
g 4 12 28       guess the code
hint            what should I do?
e view (Tab)    table, sheet, tokens
rules, log, w 12 why, review, q quit""",
        """\
Noem als eerste je drie getallen.
Elke beurt: zet en doe iets, of raad.
c3              zet (een paardensprong
                is gratis, anders fiche)
17 midden / 17 alle   vraag met 17
4 c2            na jouw antwoord: bord-
                vak 4 gaat naar c2
p c2 / s 4 c2   gluur / ruil, met fiche
sprong gluur    heractiveer twee fiches
pas (Enter)     einde van mijn beurt
g laag 4        raad één getal
g 4 12 28       raad de code
tip             wat kan ik het best?
e wissel (Tab)  tafel, vel, fiches
regels, log, w 12, terugblik, q stop""",
    ),
    "help-more": (
        """\
new Anna Bram --me Bram   a new game
new             a rematch
games / resume NAME
practice 2 hard computer opponents
hint            agree on it first
review          look back on the game
rules [TOPIC]   settle a dispute
box             enter the colours
box share       pass them on
settings mask hand    mask my hand too
settings language nl

F1 help   F2 view   F3 show   F4 hide
Ctrl-C clears the line, Ctrl-D leaves.
Up recalls a line, Tab completes.""",
        """\
nieuw Anna Bram --ik Bram  nieuw spel
nieuw           revanche
spellen / hervat NAAM
oefen 2 moeilijk    tegen de computer
tip             spreek het eerst af
terugblik       kijk terug op het spel
regels [ONDERWERP]  bij onenigheid
doos            voer de kleuren in
doos deel       geef ze door
instellingen masker hand  ook mijn hand
instellingen taal en

F1 hulp  F2 wissel  F3 toon  F4 verberg
Ctrl-C wist de regel, Ctrl-D stopt.
Pijl omhoog haalt terug, Tab vult aan.""",
    ),
    "rules-turn": (
        "A TURN\n"
        "- Either move and act on the tile, or guess. Play passes to the left.\n"
        "- Whoever first names their own whole code wins.\n"
        "- [ruling] So does a third number guessed right.",
        "EEN BEURT\n"
        "- Zet en voer de tegel uit, of raad. De beurt gaat naar links.\n"
        "- Wie het eerst de eigen hele code noemt, wint.\n"
        "- [keuze] Een derde goed geraden getal wint ook.",
    ),
    "rules-moves": (
        "MOVES\n"
        "- A knight's move is free. Any other costs a ready chip: straight or diagonal for one square, jump for "
        "any tile.\n"
        "- [ruling] You must leave your tile. Pawns block nothing and can share.\n"
        "- [ruling] Placing a pawn at the start takes no token.",
        "ZETTEN\n"
        "- Een paardensprong is gratis. Elke andere zet kost een verplaatsingsfiche: recht of diagonaal voor één "
        "vak, sprong voor elke tegel.\n"
        "- [keuze] Je moet van je tegel af. Figuren blokkeren niets en mogen samen staan.\n"
        "- [keuze] Je figuur neerzetten bij de start pakt geen fiche.",
    ),
    "rules-tiles": (
        "TILES\n"
        "- If a token lies there, you take it and the tile does nothing.\n"
        "- Reactivate restores two used chips. Extra turn lets you go again. Swap trades a hand token for one on "
        "the grid or board, which you see only afterwards.\n"
        "- Your own detective tile does nothing.\n"
        "- [ruling] Taking and action tiles are compulsory, as far as they can be done.\n"
        "- [ruling] An extra turn is a whole turn, and one spy chip may come before it.",
        "TEGELS\n"
        "- Ligt er een fiche, dan pak je dat en doet de tegel niets.\n"
        "- Heractiveren geeft twee gebruikte fiches terug. Extra beurt laat je nog eens. Ruilen wisselt een "
        "fiche uit je hand met een van het speelveld of informatiebord, dat je pas daarna ziet.\n"
        "- Je eigen detectivetegel doet niets.\n"
        "- [keuze] Pakken en actietegels zijn verplicht, voor zover het kan.\n"
        "- [keuze] Een extra beurt is een hele beurt, en er mag één spionagefiche aan voorafgaan.",
    ),
    "rules-questions": (
        "QUESTIONS\n"
        "- On another's tile, or a duo tile, show that player a token from your hand. A restaurant asks its "
        "object, a bar its colour, a film set its range.\n"
        "- Ask how many of your three share it, or whether your lowest, middle or highest does. All hear the "
        "answer.\n"
        "- The answerer moves a board token to a tile without token or pawn, and puts yours in its slot.\n"
        "- [ruling] You need not ask. If no tile is free, any without a token will do.\n"
        "- [ruling] You may ask about a position that you already know.",
        "VRAGEN\n"
        "- Laat op andermans tegel, of een duotegel, die speler een fiche uit je hand zien. Een restaurant "
        "vraagt naar het object, een bar naar de kleur, een filmset naar het bereik.\n"
        "- Vraag hoeveel van je drie dat delen, of of je laagste, middelste of hoogste dat doet. Iedereen hoort "
        "het antwoord.\n"
        "- Wie antwoordt, legt een fiche van het informatiebord op een tegel zonder fiche of figuur, en dat van "
        "jou in dat vak.\n"
        "- [keuze] Vragen hoeft niet. Is geen tegel vrij, dan mag elke tegel zonder fiche.\n"
        "- [keuze] Je mag vragen naar een positie die je al kent.",
    ),
    "rules-chips": (
        "CHIPS\n"
        "- You have straight, diagonal and jump for moving, and peek and swap for spying. A used chip stays used "
        "until it is restored.\n"
        "- End your turn with one spy chip at most: look at a token on the grid or board, or trade it for one of "
        "your hand.\n"
        "- [ruling] A spy chip can follow any move, also one that did nothing, but no guess.",
        "FICHES\n"
        "- Je hebt recht, diagonaal en sprong als verplaatsingsfiches, en gluren en ruilen als spionagefiches. "
        "Een gebruikt fiche blijft gebruikt tot het geheractiveerd wordt.\n"
        "- Eindig je beurt met hoogstens één spionagefiche: bekijk een fiche op het speelveld of informatiebord, "
        "of ruil het met een uit je hand.\n"
        "- [keuze] Spioneren mag na elke zet, ook een die niets deed, maar niet na raden.",
    ),
    "rules-guessing": (
        "GUESSING\n"
        "- Instead of moving, name one number with its position, or your whole code.\n"
        "- A right number restores all your chips, and cannot be named again. A right code wins.\n"
        "- After a wrong guess you miss your next turn, and are not told which part was wrong.\n"
        "- [ruling] You may name a number without being sure.",
        "ONTCIJFEREN\n"
        "- Noem in plaats van een zet één getal met zijn positie, of je hele code.\n"
        "- Een goed getal heractiveert al je fiches, en mag niet opnieuw genoemd worden. Een goede code wint.\n"
        "- Na fout raden sla je je volgende beurt over, en hoor je niet welk deel fout was.\n"
        "- [keuze] Je mag een getal noemen zonder zeker te zijn.",
    ),
    "rules-setup": (
        "SETUP\n"
        "- 'codex-helper setup' lists the steps for your table.\n"
        "- In the advanced variant each tile must touch a laid one along a side, within the grid's size.\n"
        "- [ruling] The grid can grow on any side, and for five players either way round.",
        "OPZET\n"
        "- 'codex-helper opzet' geeft de stappen voor jouw tafel.\n"
        "- In de gevorderde variant moet elke tegel met een zijde aan een gelegde grenzen, binnen de maat van "
        "het speelveld.\n"
        "- [keuze] Het speelveld mag aan elke kant groeien, en met vijf spelers in beide richtingen.",
    ),
    "rules-foot": (
        "[ruling] is our choice where the rulebook is silent. Topics: turn, moves, tiles, questions, chips, "
        "guessing, setup.",
        "[keuze] is onze keuze waar de spelregels zwijgen. Onderwerpen: beurt, zetten, tegels, vragen, fiches, "
        "raden, opzet.",
    ),
    "usage-all": (
        "Usage: codex-helper [COMMAND or LINE] [--json] [--lang en|nl]\n"
        "An unofficial companion for Master Detectives: Code X.\n"
        "\n"
        "  (nothing)    resume or start a game, at the prompt\n"
        "  practice     play against the computer\n"
        "  new NAMES    start a game\n"
        "  play [FILE]  the prompt, or lines from a pipe or file\n"
        "  LINE         one line, like: ask Bram 17 range mid no\n"
        "  games        list the saved games\n"
        "  resume NAME  make one current\n"
        "  box          enter or share the box's colours\n"
        "  setup NAMES  lay out the table\n"
        "  begin        start a game from that setup\n"
        "  rules        the rules in short\n"
        "  help         the lines\n"
        "  --version\n"
        "\n"
        "COMMAND --help says more.",
        "Gebruik: codex-helper [OPDRACHT of REGEL] [--json] [--lang en|nl]\n"
        "Een onofficiële hulp bij Master Detectives: Code X.\n"
        "\n"
        "  (niets)          hervat of begin een spel, op het scherm\n"
        "  oefen            speel tegen de computer\n"
        "  nieuw NAMEN      begin een spel\n"
        "  speel [BESTAND]  het scherm, of regels uit een pipe of bestand\n"
        "  REGEL            één regel, zoals: vraag Bram 17 bereik midden nee\n"
        "  spellen          toon de bewaarde spellen\n"
        "  hervat NAAM      maak er een het huidige\n"
        "  doos             voer de kleuren in of deel ze\n"
        "  opzet NAMEN      zet de tafel klaar\n"
        "  begin            begin een spel met die opzet\n"
        "  regels           de regels in het kort\n"
        "  hulp             wat je kunt typen\n"
        "  --version\n"
        "\n"
        "OPDRACHT --help zegt meer.",
    ),
    "usage-play": (
        "Usage: codex-helper play [FILE] [--json]\n"
        "Opens the prompt. From a pipe or a file it reads lines, carries on after a refused one and asks nothing.",
        "Gebruik: codex-helper speel [BESTAND] [--json]\n"
        "Opent het scherm. Uit een pipe of bestand leest het regels, gaat het door na een geweigerde en vraagt "
        "het niets.",
    ),
    "usage-new": (
        "Usage: codex-helper new [NAMES] [--me NAME] [--box demo|mine|none]\n"
        "Starts a game: 2 to 5 names, starting player first. You are the first unless --me says otherwise. "
        "Without names it is a rematch. The demo box has made-up colours.",
        "Gebruik: codex-helper nieuw [NAMEN] [--ik NAAM] [--doos demo|mijn|geen]\n"
        "Begint een spel: 2 tot 5 namen, de startspeler eerst. Jij bent de eerste, tenzij --ik anders zegt. "
        "Zonder namen is het revanche. De demodoos heeft verzonnen kleuren.",
    ),
    "usage-begin": (
        "Usage: codex-helper begin [YOUR NAME] [--box demo|mine|none]\n"
        "Starts a game with the players of the last setup, and keeps its grid for 'follow'.",
        "Gebruik: codex-helper begin [JE NAAM] [--doos demo|mijn|geen]\n"
        "Begint een spel met de spelers van de laatste opzet, en bewaart het speelveld voor 'volg'.",
    ),
    "usage-practice": (
        "Usage: codex-helper practice [1-4] [easy|normal|hard] [--seed N]\n"
        "A game against that many computer players (2, easy), with made-up colours.",
        "Gebruik: codex-helper oefen [1-4] [makkelijk|normaal|moeilijk] [--seed N]\n"
        "Een spel tegen zoveel computerspelers (2, makkelijk), met verzonnen kleuren.",
    ),
    "usage-games": (
        "Usage: codex-helper games\nLists the saved games, the one played last first.",
        "Gebruik: codex-helper spellen\nToont de bewaarde spellen, het laatst gespeelde eerst.",
    ),
    "usage-resume": (
        "Usage: codex-helper resume NAME\n"
        "Makes a saved game current, by its name, a part of it, or its number in 'games'.",
        "Gebruik: codex-helper hervat NAAM\n"
        "Maakt een bewaard spel het huidige, op naam, een deel daarvan, of het nummer in 'spellen'.",
    ),
    "usage-rules": (
        "Usage: codex-helper rules [turn|moves|tiles|questions|chips|guessing|setup]",
        "Gebruik: codex-helper regels [beurt|zetten|tegels|vragen|fiches|raden|opzet]",
    ),
    "usage-box": (
        "Usage: codex-helper box [...]\n"
        "  (nothing)        guides you through the colours\n"
        "  show             shows the box\n"
        "  set COLOURS      the colours of tokens 1 to 30\n"
        "  fix 17 yellow    corrects one token\n"
        "  objects NAMES    the objects of tokens 1 to 5\n"
        "  actions 3 2 2    reactivate, extra turn and swap tiles\n"
        "  duo KINDS        three of object, colour, range, any\n"
        "  share / load     the box as one line, out / in",
        "Gebruik: codex-helper doos [...]\n"
        "  (niets)           helpt je door de kleuren\n"
        "  toon              toont de doos\n"
        "  kleuren KLEUREN   de kleuren van fiche 1 tot en met 30\n"
        "  verbeter 17 geel  verbetert één fiche\n"
        "  objecten NAMEN    de objecten van fiche 1 tot en met 5\n"
        "  acties 3 2 2      tegels heractiveren, extra beurt, ruilen\n"
        "  duo SOORTEN       drie van object, kleur, bereik, vrij\n"
        "  deel / laad       de doos als één regel, uit / in",
    ),
    "usage-setup": (
        "Usage: codex-helper setup NAMES [OPTIONS]\n"
        "  --players N  in place of names\n"
        "  --advanced   the players lay the grid, refereed\n"
        "  --auto       with --advanced: the helper lays it all\n"
        "  --fair       a random grid with even reach\n"
        "  --seed N     the same setup again\n"
        "  --svg FILE   also write a printable picture\n"
        "  --json",
        "Gebruik: codex-helper opzet NAMEN [OPTIES]\n"
        "  --spelers N    in plaats van namen\n"
        "  --gevorderd    de spelers leggen het speelveld\n"
        "  --auto         met --gevorderd: de hulp legt alles\n"
        "  --eerlijk      een willekeurig, gelijk verdeeld speelveld\n"
        "  --seed N       dezelfde opzet opnieuw\n"
        "  --svg BESTAND  schrijf ook een afbeelding om af te drukken\n"
        "  --json",
    ),
}
