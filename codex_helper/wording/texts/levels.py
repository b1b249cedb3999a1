"""The levels of help, the pencil, and the simple sheet."""

TEXTS = {
    "level-seen": ("I work it all out", "Ik puzzel alles zelf"),
    "level-seen-why": (
        "The helper strikes only the tokens that you see.",
        "De hulp schrapt alleen de codefiches die je ziet.",
    ),
    "level-told": ("I put the answers together", "Ik combineer zelf"),
    "level-told-why": (
        "The helper strikes the tokens that you see, and what each answer rules out by itself.",
        "De hulp schrapt de codefiches die je ziet, en wat door elk antwoord op zich afvalt.",
    ),
    "level-full": ("The helper works it out", "De hulp puzzelt"),
    "level-full-why": (
        "The helper strikes every number that cannot be yours.",
        "De hulp schrapt elk getal dat niet van jou kan zijn.",
    ),
    "level-coach": ("The helper also gives hints", "De hulp geeft ook tips"),
    "level-coach-why": (
        "The helper strikes every number that cannot be yours, and gives a hint when you ask.",
        "De hulp schrapt elk getal dat niet van jou kan zijn, en geeft een tip als je erom vraagt.",
    ),
    "uses-seen": ("works it all out", "puzzelt alles zelf"),
    "uses-told": ("puts the answers together", "combineert zelf"),
    "uses-full": ("lets the helper deduce", "laat de hulp puzzelen"),
    "uses-coach": ("gets hints", "krijgt tips"),
    "level-now": ("{why}", "{why}"),
    "level-offer": ("Rather do the deducing yourself? Type 'level'.", "Liever zelf puzzelen? Typ 'niveau'."),
    "levels-explained": (
        "'level seen' strikes only the tokens that you see, 'level told' also what each answer says by itself, "
        "'level full' all that follows, and 'level coach' adds hints.",
        "'niveau gezien' schrapt alleen de codefiches die je ziet, 'niveau gehoord' ook wat elk antwoord op zich "
        "zegt, 'niveau volledig' alles wat volgt, en 'niveau coach' geeft ook tips.",
    ),
    "level-how": ("Type one level: seen, told, full or coach.", "Typ één niveau: gezien, gehoord, volledig of coach."),
    "level-whose": ("Say who may have hints: 'level Cleo coach'.", "Zeg wie er tips mag krijgen: 'niveau Cleo coach'."),
    "level-is-theirs": (
        "{name} chooses that level alone. Others can only give 'coach'.",
        "Dat niveau kiest {name} zelf. Een ander kan alleen 'coach' geven.",
    ),
    "puzzle-is-theirs": (
        "{name} has chosen to do the deducing. For hints, {name} first goes to the level 'full'.",
        "{name} puzzelt liever zelf. Voor tips gaat {name} eerst zelf naar het niveau 'volledig'.",
    ),
    "coach-from-another": (
        "At this table another player must give you hints: 'level {name} coach'.",
        "Aan deze tafel moet een ander je tips toestaan: 'niveau {name} coach'.",
    ),
    "coach-from-another-tapped": (
        "Another player can give you hints, under More, How much help.",
        "Een andere speler kan je tips toestaan, onder Meer, Hoeveel hulp.",
    ),
    "coached": ("{name} may now ask for hints.", "{name} mag nu tips vragen."),
    "news-level": ("From now on, {name} {level:uses}.", "Vanaf nu: {name} {level:uses}."),
    "news-coached": ("{name:who} lets {other} have hints.", "{name:who} staat {other} tips toe."),
    "public-level": ("{names:,and}: {level:uses}.", "{names:,and}: {level:uses}."),
    "needs-coach": (
        "At your level there is no advice until the game is won. 'level coach' allows it.",
        "Op jouw niveau zijn er geen tips tot er een winnaar is. Met 'niveau coach' wel.",
    ),
    "needs-coach-tapped": (
        "At your level there is no advice until the game is won. You can change that under More, How much help.",
        "Op jouw niveau zijn er geen tips tot er een winnaar is. Dat wijzig je onder Meer, Hoeveel hulp.",
    ),
    "reveal-too-soon": (
        "That would tell you whether a code fits. First say who won with 'won', or type 'level full'.",
        "Dat zou verklappen of een code past. Zeg eerst met 'gewonnen' wie er won, of typ 'niveau volledig'.",
    ),
    "win-is-doubted": (
        "By the code in your notes that guess was wrong, so the game may go on, and looking back would solve your "
        "puzzle. First put the guess or the code right.",
        "Volgens de code in jouw notities was dat fout geraden. Het spel kan dus nog doorgaan, en terugkijken zou "
        "je puzzel oplossen. Verbeter eerst het raden of de code.",
    ),
    "win-is-hearsay": (
        "Another player entered this win. Looking back would solve your puzzle, so first type 'confirm' if the game "
        "is really over.",
        "Een andere speler voerde deze winst in. Terugkijken lost je puzzel op, dus typ eerst 'bevestig' als het "
        "spel echt uit is.",
    ),
    "win-is-hearsay-tapped": (
        "Another player entered this win. Looking back would solve your puzzle, so first confirm that the game is "
        "really over.",
        "Een andere speler voerde deze winst in. Terugkijken lost je puzzel op, dus bevestig eerst dat het spel echt "
        "uit is.",
    ),
    "reveal-too-soon-tapped": (
        "That would tell you whether a code fits. First enter who has won.",
        "Dat zou verklappen of een code past. Voer eerst in wie er gewonnen heeft.",
    ),
    "lesson-keeps-level": (
        "The lesson keeps the whole sheet for you. Choose a level in your next game.",
        "In de les houdt de hulp het hele vel bij. Kies een niveau in je volgende spel.",
    ),
    "codes-are-yours": (
        "At your level, working out the codes is up to you. 'level full' lists them.",
        "Op jouw niveau puzzel je de codes zelf uit. Met 'niveau volledig' zie je ze.",
    ),
    "tokens-are-yours": (
        "At your level, remembering the face-down tokens is up to you.",
        "Op jouw niveau onthoud je de omgekeerde codefiches zelf.",
    ),
    "why-unstruck": (
        "{token} is not struck {where}. Whether it can be there is yours to work out.",
        "{token} is {where} niet geschrapt. Of het daar kan, puzzel je zelf uit.",
    ),
    "erased": ("Rubbed out: {tokens:,space}.", "Uitgegumd: {tokens:,space}."),
    "erased-all": ("All your own marks are rubbed out.", "Al je eigen tekens zijn uitgegumd."),
    "nothing-to-erase": ("You have no mark on {tokens:,space} there.", "Je hebt daar geen teken bij {tokens:,space}."),
    "nothing-to-erase-all": ("You have no marks of your own there.", "Je hebt daar geen eigen tekens."),
    "nothing-to-strike": (
        "Every token has that, so there is nothing to strike.",
        "Elk codefiche heeft dat, dus er valt niets te schrappen.",
    ),
    "repair-item-plain": ("{number}. {check}", "{number}. {check}"),
    "page-repair-plain": ("That is it", "Dat is het"),
    "asked-code-yes": ("my code is {tokens:,space}", "mijn code is {tokens:,space}"),
    "asked-code-no": ("my code is not {tokens:,space}", "mijn code is niet {tokens:,space}"),
    "asked-number-yes": ("my {scope:rank} is {tokens:,space}", "mijn {scope:rank} is {tokens:,space}"),
    "asked-number-no": ("my {scope:rank} is not {tokens:,space}", "mijn {scope:rank} is niet {tokens:,space}"),
    "gist": ("So {clause}", "Dus {clause}"),
    "gist-out": (": {tokens:,and} are out.", ": {tokens:,and} vallen af."),
    "gist-out-one": (": {tokens:,and} is out.", ": {tokens:,and} valt af."),
    "gist-left": (": it is {tokens:,or}.", ": het is {tokens:,or}."),
    "gist-left-all": (": only {tokens:,and} are left.", ": alleen {tokens:,and} blijven over."),
    "gist-guess-yes": ("I guessed {tokens:,space}, and that was right.", "Ik raadde {tokens:,space}, en dat was goed."),
    "gist-guess-no": ("I guessed {tokens:,space}, and that was wrong.", "Ik raadde {tokens:,space}, en dat was fout."),
    "ordinals": (
        "first second third fourth fifth sixth seventh eighth ninth tenth",
        "eerste tweede derde vierde vijfde zesde zevende achtste negende tiende",
    ),
    "ahead-head": ("Your sheet beside the helper's", "Jouw vel naast dat van de hulp"),
    "ahead-after": (
        "After your {ordinal} question, {token} was certain as your {position:rank}, because:",
        "Na je {ordinal} vraag stond {token} vast als je {position:rank}, want:",
    ),
    "ahead-late": (
        "After {questions} questions, {token} was certain as your {position:rank}, because:",
        "Na {questions} vragen stond {token} vast als je {position:rank}, want:",
    ),
    "ahead-unasked": (
        "Before you had asked anything, {token} was certain as your {position:rank}, because:",
        "Nog voor je eerste vraag stond {token} vast als je {position:rank}, want:",
    ),
    "ahead-seen": (
        "You had seen the other numbers that fit, and a code runs from low to high.",
        "De andere getallen die pasten had je gezien, en een code loopt van laag naar hoog.",
    ),
    "ahead-unstruck": (
        "In the end you could also have struck: {parts}.",
        "Aan het eind had je ook kunnen schrappen: {parts}.",
    ),
    "ahead-nowhere": (
        "Your sheet kept up with the helper's all the way.",
        "Je vel hield dat van de hulp helemaal bij.",
    ),
    "struck-true": (
        "You struck {token} yourself, in entry {number}, and it was your {at:rank}.",
        "Je schrapte {token} zelf, in regel {number}, en het was je {at:rank}.",
    ),
    "hunches-legend": (
        "A struck number that keeps its colour was your own hunch. The helper still counts it.",
        "Een geschrapt getal dat zijn kleur houdt, was je eigen vermoeden. De hulp telt het nog mee.",
    ),
    "hunch": ("a hunch", "een vermoeden"),
    "type-pencil": (
        "x 3 8 strike  a ask  r answer  ? help|t take  12 saw  erase 3  u undo",
        "v vraag  a antwoord  p pak  g gluur  ?|x 3 8 schrap  gum 3  raad  terug",
    ),
    "help-levels": (
        "level seen   strikes tokens that I saw\nlevel told   and what one answer says\nlevel full   all that "
        "follows\nlevel coach  and allows hints\nlevel Cleo coach   at a linked table\nsettings level told   for new"
        " games\n\nMy own pencil:\nx 3 8 14      strike these everywhere\nx 3 8 14 low  only as my lowest\nx 16-20 mid"
        "   a range\nx blue high   a colour or an object\nx colour 17   all with 17's colour\nk blue low    all but "
        "blue\nk 21 mid      all but 21\nk 12          circle 12\nerase 8 low   bring it back",
        "niveau gezien    schrapt wat ik zag\nniveau gehoord   en wat 1 antwoord zegt\nniveau volledig  alles wat "
        "volgt\nniveau coach     en geeft tips\nniveau Cleo coach   aan een tafel\ninstellingen niveau gehoord   "
        "voortaan\n\nMijn eigen potlood:\nx 3 8 14      schrap deze overal\nx 3 8 14 laag   alleen als laagste\nx "
        "16-20 midden  een bereik\nx blauw hoog  een kleur of object\nx kleur 17    alles met de kleur van 17\nk "
        "blauw laag  alles behalve blauw\nk 21 midden   alles behalve 21\nk 12          omcirkel 12\ngum 8 laag    "
        "haal het terug",
    ),
    "settings-level": ("New games start at level {level:word}.", "Nieuwe spellen beginnen op niveau {level:word}."),
    "settings-mask-none": ("It hides nothing on the screen.", "Er wordt niets verborgen op het scherm."),
    "settings-mask-hand": (
        "It hides the others' codes and your hand on the screen.",
        "Andermans codes en je hand blijven verborgen op het scherm.",
    ),
    "settings-mask-codes": (
        "It hides the others' codes on the screen.",
        "Andermans codes blijven verborgen op het scherm.",
    ),
    "settings-language-system": (
        "The helper speaks your computer's language.",
        "De hulp spreekt de taal van je computer.",
    ),
    "settings-language-nl": ("The helper speaks Dutch.", "De hulp spreekt Nederlands."),
    "settings-language-en": ("The helper speaks English.", "De hulp spreekt Engels."),
    "button-level": ("How much help", "Hoeveel hulp"),
    "tap-level": ("How much help do you want?", "Hoeveel hulp wil je?"),
    "page-level-offer": ("Want to do the deducing yourself?", "Liever zelf puzzelen?"),
    "page-choose": ("Choose", "Kies"),
    "page-level-public": (
        "Everyone sees your choice, and you can change it. Hints take another player's consent, on this screen.",
        "Iedereen ziet je keuze, en je kunt wisselen. Tips kan een medespeler je op dit scherm toestaan.",
    ),
    "page-give-hints": ("Let {name} have hints", "Sta {name} tips toe"),
    "page-simple": ("Simple sheet, with large numbers", "Eenvoudig vel, met grote getallen"),
    "page-pencil": ("My pencil", "Mijn potlood"),
    "page-pencil-how": ("Tap the sheet to strike numbers yourself.", "Tik op het vel om zelf getallen te schrappen."),
    "page-everywhere": ("All three", "Alle drie"),
    "page-circle": ("Circle", "Omcirkel"),
    "page-why": ("Why is a number struck?", "Waarom is een getal geschrapt?"),
    "cell-mine": ("struck by me", "zelf geschrapt"),
    "cell-circled": ("circled", "omcirkeld"),
    "cell-struck": ("struck", "geschrapt"),
    "marks-unchecked": (
        "To see whether you struck a true number, look at your code and type it after 'reveal'.",
        "Schrapte je een goed getal? Bekijk je code, en typ die achter 'onthul'.",
    ),
    "marks-unchecked-tapped": (
        "To see whether you struck a true number, look at your code and tap 'Check my notes'.",
        "Schrapte je een goed getal? Bekijk je code, en tik op 'Notities nakijken'.",
    ),
    "run-backwards": (
        "Type {low}-{high} for all the numbers between, or '{low} {high}' for just those two.",
        "Typ {low}-{high} voor alle getallen ertussen, of '{low} {high}' voor alleen die twee.",
    ),
    "saw-run": (
        "Is that two tokens, or all from {low} to {high}? Type each one that you saw, with spaces between.",
        "Zijn dat twee codefiches, of alle van {low} tot en met {high}? Typ elk codefiche dat je zag, met spaties "
        "ertussen.",
    ),
    "why-not-everywhere": (
        "{token} is not struck everywhere. Whether it is in your code is yours to work out.",
        "{token} is niet overal geschrapt. Of het in je code zit, puzzel je zelf uit.",
    ),
}
