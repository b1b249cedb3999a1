"""Help and the rules. A help page fits 40 columns by 21 lines."""

TEXTS = {
    "help-notes": (
        "c Bram 2 9 28   Bram's code\nhand 4 17 22    my hand\nopen 1 5 13 20 30   (two players)\n12 / saw 12 17  I "
        "saw those\nt 12 / p 12     I took / peeked at 12\ns 4 12          I swapped 4 for 12\na Bram 17 range mid "
        "no    I asked\na Bram 17 colour 2        ... of all\nr Bram 9 colour all   what do I answer?\nh Bram object "
        "low yes     I overheard\n  (optional; it seldom strikes a code)\ng low 4 yes / g 4 12 28 no   my guess\ng "
        "Bram 2 9 27   is that guess right?\nwon Cleo        the game is over\nu undo   l log   w 12 why   codes\nz "
        "hide   show (secrets)   q quit\n\nAny word can be cut short: a b 17 r m n\nTab completes. p2 is the second "
        "player.\nMore: help sheet, mistakes, table, more",
        "code Bram 2 9 28\nhand 4 17 22    mijn hand\nopen 1 5 13 20 30   (twee spelers)\n12 / zag 12 17  die zag "
        "ik\npak 12 / gluur 12\nruil 4 12       ik ruilde 4 voor 12\nv Bram 17 bereik midden nee  ik vroeg\nv Bram "
        "17 kleur 2        ... over alle\nant Bram 9 kleur alle   wat zeg ik?\nh Bram object laag ja     ik hoorde\n "
        " (mag weg; het schrapt zelden iets)\nraad laag 4 ja / raad 4 12 28 nee\nraad Bram 2 9 27   is dat goed?\n"
        "gewonnen Cleo   het spel is uit\nterug   log   waarom 12   codes\nverberg   toon (geheimen)   stop\nElk "
        "woord mag korter: v b 17 b m n\nAan de prompt: p pak, a antw., g gluur.\nTab vult aan. p2 is de tweede "
        "speler.\nMeer: hulp vel, fouten, tafel, overig",
    ),
    "help-table": (
        "After grid or follow, type what is due:\n"
        "b1              where a pawn starts\n"
        "c3 / c3 jump    the next move\n"
        "12              the token that I took\n"
        "17 mid no / 17 2    I asked\n"
        "9 high          I was asked\n"
        "low no / 2      I overheard\n"
        "4 c2            slot 4's token to c2\n"
        "jump peek       the chips reactivated\n"
        "p c2 / s c2     their peek / swap\n"
        "p 12 c2         my peek\n"
        "s 4 12 c2       my swap\n"
        "g low 4 [yes]   a guess [mine: verdict]\n"
        "?               a slot, place or answer\n"
        "                that I missed\n"
        "untaken         a token was left lying\n"
        "force LINE      record a broken rule\n"
        "lost            stop following\n"
        "table, tokens, e view (Tab), hint\n"
        "More: help notes, mistakes, more",
        "speelveld / volg   volg de tafel\n"
        "Typ dan alleen wat aan de beurt is:\n"
        "b1              waar een figuur start\n"
        "c3 / c3 sprong  de volgende zet\n"
        "12              dat codefiche pakte ik\n"
        "17 midden nee / 17 2   ik vroeg\n"
        "9 hoog          mij werd gevraagd\n"
        "laag nee / 2    ik hoorde\n"
        "4 c2            bordvak 4 gaat naar c2\n"
        "sprong gluur    geheractiveerde fiches\n"
        "gluur c2 / ruil c2   dat doet een ander\n"
        "gluur 12 c2 / ruil 4 12 c2   dat doe ik\n"
        "raad laag 4 [ja]  [bij mij: de uitslag]\n"
        "blijft          codefiche bleef liggen\n"
        "?               bordvak, plek of\n"
        "                antwoord dat ik miste\n"
        "forceer REGEL   tegen de spelregels in\n"
        "kwijt           stop met volgen\n"
        "tafel, codefiches, wissel (Tab), tip\n"
        "Meer: hulp notities, fouten, overig",
    ),
    "help-mistakes": (
        "u undo / redo   also for corrections\n"
        "l log           the entries, numbered\n"
        "f 5 LINE        entry 5 becomes LINE\n"
        "drop 5          entry 5 goes\n"
        "insert 5 LINE   LINE becomes entry 5\n"
        "deal Bram 2 9 28 Cleo 5 15 23 hand ...\n"
        "                several, put right\n"
        "repair 1        when no code is left\n"
        "rename Barm Bram   players Bram Anna\n"
        "w 12 / w 12 mid why is 12 struck?\n"
        "reveal 4 12 28  after the game: which\n"
        "                entries were false?\n"
        "\n"
        "Your own pencil:\n"
        "x 12 / x 12 mid I strike 12 (as middle)\n"
        "k 12 / k 12 mid I circle 12 (as middle)\n"
        "n TEXT          a note\n"
        "board i3 12     12 lies in slot 3\n"
        "More: help levels",
        "terug / opnieuw ook bij verbeteren\n"
        "log             de regels, genummerd\n"
        "verbeter 5 REGEL    vervangt regel 5\n"
        "wis 5           regel 5 verdwijnt\n"
        "invoegen 5 REGEL    wordt regel 5\n"
        "gedeeld Bram 2 9 28 Cleo 5 15 23 hand ..\n"
        "                verbetert ze samen\n"
        "herstel 1       als geen code meer past\n"
        "hernoem Barm Bram   spelers Bram Anna\n"
        "waarom 12 [midden]  waarom geschrapt?\n"
        "onthul 4 12 28  na het spel: welke\n"
        "                regels klopten niet?\n"
        "\n"
        "Je eigen potlood:\n"
        "streep 12 [midden]  ik schrap 12\n"
        "weet 12 [midden]    ik omcirkel 12\n"
        "notitie TEKST\n"
        "bord i3 12      12 ligt in bordvak 3\n"
        "Meer: hulp potlood",
    ),
    "help-practice": (
        "Be first to name your three numbers.\nEach turn: move and act, or guess.\nc3              move (a knight's "
        "move is\n                free, others use a chip)\n17 mid / 17 all ask with token 17\n4 c2            after "
        "you answered: slot\n                4's token goes to c2\np c2 / s 4 c2   peek / swap, with a chip\njump "
        "peek       reactivate two chips\npass (Enter)    end my turn\ng low 4         name a sure number\ng 4 12 28 "
        "      guess the code\nhint            what should I do?\ne view (Tab)    table, sheet, tokens\nrules, log, "
        "w 12 why, review, q quit",
        "Noem als eerste je drie getallen.\nElke beurt: zet en doe iets, of raad.\nc3              zet (een L-vorm, "
        "of\n                anders met een fiche)\n17 midden / 17 alle   vraag met 17\n4 c2            na jouw "
        "antwoord: bord-\n                vak 4 gaat naar c2\ngluur c2 / ruil 4 c2   met een fiche\nsprong gluur    "
        "heractiveer twee fiches\npas (Enter)     einde van mijn beurt\nraad laag 4     als je het zeker weet\nraad "
        "4 12 28    de hele code\ntip             wat kan ik het best?\nwissel (Tab)    tafel, vel, codefiches\n"
        "spelregels, log, waarom 12, terugblik",
    ),
    "help-more": (
        "new Anna Bram --me Bram   a new game\nnew             a rematch\ngames / resume NAME / games delete NAME\n"
        "stats           games and wins\nsetup / tutorial\nhost / join     see: help linked\npractice 2 hard "
        "computer opponents\nhint            agree on it first\nreview          look back on the game\nrules "
        "[TOPIC]   settle a dispute\nbox             enter the colours\nbox share       pass them on\nsettings "
        "mask hand    mask my hand too\nsettings language nl\n\nF1 help   F2 view   F3 show   F4 hide\nCtrl-C "
        "clears the line, Ctrl-D leaves,\nCtrl-Z suspends.\nUp recalls a line, Tab completes.",
        "nieuw Anna Bram --ik Bram  nieuw spel\nnieuw           revanche\nspellen / hervat NAAM\nspellen verwijder "
        "NAAM\nstand           spellen en winst\nopzet / les\nhost / meedoen  zie: hulp samen\noefen 2 moeilijk    "
        "tegen de computer\ntip             spreek het eerst af\nterugblik       kijk terug op het spel\n"
        "spelregels [ONDERWERP]  bij onenigheid\ndoos            voer de kleuren in\ndoos deel       geef ze door\n"
        "instellingen masker hand  ook mijn hand\ninstellingen taal en\n\nF1 hulp  F2 wissel  F3 toon  F4 verberg\n"
        "Ctrl-C wist de regel, Ctrl-D stopt,\nCtrl-Z pauzeert.\nPijl omhoog haalt terug, Tab vult aan.",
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
        "MOVES\n- A knight's move is free. Any other costs a ready chip: straight or diagonal for one square, jump "
        "for any tile.\n- Pawns may share a tile at the start.\n- [ruling] They may later too, and block nothing. "
        "You must leave your tile.\n- [ruling] Placing a pawn at the start takes no token.",
        "ZETTEN\n- Een L-vorm (paardensprong) mag altijd. Elke andere zet kost een verplaatsingsfiche: recht of "
        "diagonaal voor één vak, sprong voor elke tegel.\n- Bij de start mogen figuren samen op een tegel staan.\n- "
        "[keuze] Later ook, en ze blokkeren niets. Je moet wel van je tegel af.\n- [keuze] Wie zijn figuur bij de "
        "start neerzet, pakt geen codefiche.",
    ),
    "rules-tiles": (
        "TILES\n- If a token lies there, you take it and the tile does nothing.\n- Reactivate makes two used chips "
        "ready again. Extra turn lets you go again at once. Swap trades a hand token for one on the grid or board, "
        "which you see only afterwards.\n- On your own detective tile, or a rival's with an empty hand, the turn "
        "ends at once.\n- [lenient] Many tables allow a spy chip there, and before an extra turn.\n- [ruling] Taking "
        "and action tiles are compulsory, as far as they can be done.\n- [ruling] An extra turn is a whole turn.",
        "TEGELS\n- Ligt er een codefiche, dan pak je dat en doet de tegel niets.\n- Heractiveren geeft twee "
        "gebruikte fiches terug. Bij een extra beurt mag je meteen nog eens. Ruilen wisselt een codefiche uit je "
        "hand met een van het speelveld of informatiebord, dat je pas daarna ziet.\n- Op je eigen detectivetegel, of "
        "met een lege hand op die van een ander, is je beurt meteen voorbij.\n- [soepel] Veel tafels staan daar nog "
        "een spionagefiche toe, en ook vóór een extra beurt.\n- [keuze] Pakken en actietegels zijn verplicht, voor "
        "zover het kan.\n- [keuze] Een extra beurt is een hele beurt.",
    ),
    "rules-questions": (
        "QUESTIONS\n- On another's tile, or a duo tile, you may hand that player a token from your hand, face down. "
        "A restaurant asks about its object, a bar its colour, a film set its range. You need not ask.\n- Only you "
        'two see the token. Never say its number, object, colour or range aloud: ask about "this colour".\n- Ask '
        "how many of your three share it, or whether your lowest, middle or highest does, if you do not know that "
        "one yet. All hear the answer.\n- [lenient] Many tables allow any position.\n- The answerer moves a board "
        "token to a tile without token or pawn, and puts yours in its slot.\n- [ruling] If no tile is free, any "
        "without a token will do.",
        "VRAGEN\n- Op andermans tegel, of een duotegel, mag je die speler een codefiche uit je hand geven, gedekt. "
        "In een restaurant vraag je naar het object, in een bar naar de kleur, op een filmset naar het bereik. "
        "Vragen hoeft niet.\n- Alleen jullie twee zien het codefiche. Zeg het getal, het object, de kleur of het "
        "bereik nooit hardop: vraag naar 'deze kleur'.\n- Vraag hoeveel van je drie codefiches dat ook hebben. Of "
        "vraag het over je laagste, middelste of hoogste, als je dat nog niet kent. Iedereen hoort het antwoord.\n- "
        "[soepel] Veel tafels staan elke positie toe.\n- Wie antwoordt, legt een codefiche van het informatiebord op "
        "een tegel zonder codefiche of figuur, en dat van jou in dat bordvak.\n- [keuze] Is geen tegel vrij, dan mag "
        "elke tegel zonder codefiche.",
    ),
    "rules-chips": (
        "CHIPS\n- You have straight, diagonal and jump for moving, and peek and swap for spying. A used chip stays "
        "used until it is reactivated.\n- End your turn with one spy chip at most: look at a token on the grid or "
        "board, or trade it for one of your hand.\n- [ruling] No spy chip follows a guess.",
        "FICHES\n- Recht, diagonaal en sprong zijn je verplaatsingsfiches, gluren en ruilen je spionagefiches. Een "
        "gebruikt fiche blijft gebruikt tot je het heractiveert.\n- Sluit je beurt af met hoogstens één "
        "spionagefiche: bekijk een codefiche op het speelveld of informatiebord, of ruil het met een uit je hand.\n- "
        "[keuze] Na raden mag je niet spioneren.",
    ),
    "rules-guessing": (
        "GUESSING\n- Instead of moving, name one number with its position when you are sure of it, or your whole "
        "code when you think you know it.\n- [lenient] Many tables allow a try at one number.\n- A right number "
        "reactivates all your chips, and cannot be named again. A right code wins.\n- After a wrong guess you miss "
        "your next turn, and are not told which part was wrong.",
        "ONTCIJFEREN\n- In plaats van zetten mag je één getal met zijn positie noemen, als je het zeker weet. Of je "
        "hele code, als je denkt dat je hem kent.\n- [soepel] Veel tafels staan een gok op één getal toe.\n- Een "
        "goed getal heractiveert al je fiches, en mag je niet opnieuw noemen. Met een goede code win je.\n- Raad je "
        "fout, dan sla je een beurt over, en hoor je niet welk deel fout was.",
    ),
    "rules-setup": (
        "SETUP\n"
        "- In the advanced variant each tile must touch a laid one along a side, within the grid's size. With "
        "three players the seventh action tile lies in the middle, so it ends on one of the four central squares.\n"
        "- [ruling] Otherwise the grid can grow on any side, and for five players either way round.",
        "OPZET\n"
        "- In de gevorderde variant leg je elke tegel met een zijde tegen een andere, binnen de maat van het "
        "speelveld. Met drie spelers ligt de zevende actietegel in het midden, dus op een van de vier middelste "
        "vakken.\n"
        "- [keuze] Verder mag het speelveld aan elke kant groeien, en met vijf spelers in beide richtingen.",
    ),
    "rules-foot": (
        "Unmarked is the rulebook's. [lenient] is recorded too, with a remark. [ruling] is our choice where the "
        "rulebook is silent. Topics: turn, moves, tiles, questions, chips, guessing, setup.",
        "Zonder label komt het uit de spelregels. [soepel] wordt ook genoteerd, met een opmerking. [keuze] is onze "
        "keuze waar de spelregels niets zeggen. Onderwerpen: beurt, zetten, tegels, vragen, fiches, raden, opzet.",
    ),
    "help-sheet": (
        "A number on its colour is still\n"
        "possible there. A grey one is struck.\n"
        "A plain screen: 17y is yellow, -- struck\n"
        "wat, ob3  the column's object: the\n"
        "          watch, object 3. Name them\n"
        "          with 'box objects'\n"
        "12-       struck just now\n"
        "12~       struck by tracking the tokens;\n"
        "          true if no move was left out\n"
        "12/  12@  struck, circled by you\n"
        "12?       your hunch; it still counts\n"
        "Known     how often a colour, object or\n"
        "          range is in your code\n"
        "\n"
        "sheet     all of it, on a small screen\n"
        "sheet 12  as it stood after entry 12;\n"
        "          then step with the arrow keys\n"
        "why 12    what struck that number",
        "Een getal op zijn kleur kan daar nog\n"
        "staan. Een grijs getal is geschrapt.\n"
        "Kaal scherm: 17r is rood, -- geschrapt.\n"
        "hor, ob3  het object van die kolom:\n"
        "          horloge, object 3. Benoem ze\n"
        "          met 'doos objecten'\n"
        "12-       zojuist geschrapt\n"
        "12~       afgeleid uit de zetten; klopt\n"
        "          als er geen zet ontbreekt\n"
        "12/  12@  door jou geschrapt, omcirkeld\n"
        "12?       je vermoeden; het telt nog mee\n"
        "Bekend    hoe vaak een kleur, object of\n"
        "          bereik in je code zit\n"
        "\n"
        "vel       alles, op een klein scherm\n"
        "vel 12    zoals het was na regel 12;\n"
        "          stap dan met de pijltjes\n"
        "waarom 12  waarom dat is geschrapt",
    ),
    "help-host": (
        "Players use their own screens.\nlink, table  show the link, the table\nsetup        step through the "
        "setup\n  with --fair, --advanced or --own\nlay rest     finish laying the grid\nnew          the next "
        "game\nnew Ann Bo   for these players\nreopen       back to the game before\nadmit WORD   let in who shows "
        "that word\ndecline      do not\nfree Bram    open that seat, or all\nclose        newcomers must be let "
        "in\nbox fix 3 red   correct a colour\nrules, stats, quit",
        "Spelen doe je op je eigen scherm.\nlink, tafel  toon de link, de tafel\nopzet        loop het klaarzetten "
        "door\n  met --eerlijk, --gevorderd of --eigen\nplaats rest  maak het speelveld af\nnieuw        het "
        "volgende spel\nnieuw An Bo  met deze spelers\nheropen      terug naar het vorige spel\ntoelaten WOORD  "
        "wie dat woord toont\nweiger       laat niet toe\nvrij Bram    maak die plek vrij, of alle\nsluit        "
        "nieuwkomers moeten vragen\ndoos verbeter 3 rood   wijzig een kleur\nspelregels, stand, stop",
    ),
    "help-linked": (
        "Each fact is entered once, by anyone.\n"
        "Whoever answers enters the question.\n"
        "same LINE    another seat entered it\n"
        "again LINE   it happened once more\n"
        "confirm Bram  pass on changed answers\n"
        "take 16 b2   a pick-up, entered late\n"
        "insert 9 ..  what happened before 9\n"
        "quick        the table takes quick notes\n"
        "setup --fair, --advanced or --own\n"
        "lay 1o d4    lay a tile; or auto, rest\n"
        "new [NAMES]  the next game\n"
        "abandon      stop this one; agree\n"
        "reopen       back to the game before\n"
        "stats, review 2   the earlier games\n"
        "admit WORD   let someone in; decline\n"
        "vacate       this seat is not mine\n"
        "link         show the link (F5)\n"
        "leave        go on alone\n"
        "At the host's keyboard: free Bram, close",
        "Alles wordt één keer ingevoerd, door wie\n"
        "dan ook. Wie antwoordt, typt de vraag.\n"
        "zelfde REGEL    een ander deed het al\n"
        "nogmaals REGEL  het gebeurde nog eens\n"
        "bevestig Bram  geef nieuwe antwoorden\n"
        "pak 16 b2    eerder gepakt, op b2\n"
        "invoegen 9 ..  wat vóór 9 gebeurde\n"
        "snel         snelle notities aan tafel\n"
        "opzet --eerlijk, --gevorderd of --eigen\n"
        "plaats 1o d4  een tegel; of auto, rest\n"
        "nieuw [NAMEN]  het volgende spel\n"
        "afbreken     stop dit spel; akkoord\n"
        "heropen      terug naar het vorige spel\n"
        "stand, terugblik 2   eerdere spellen\n"
        "toelaten WOORD  laat toe; weiger\n"
        "opstaan      deze plek is niet van mij\n"
        "link         toon de link (F5)\n"
        "verlaat      ga alleen verder\n"
        "Bij de host: vrij Bram, sluit",
    ),
}
