"""Hints, practice games and the review."""

TEXTS = {
    "hint-line": ("Hint: {line:line} - {reason}", "Tip: {line:line} - {reason}"),
    "hint-no-code": (
        "No code fits your notes. Mend those first: see 'sheet'.",
        "Geen code past bij je notities. Herstel die eerst: zie 'vel'.",
    ),
    "hint-over": ("The game is over. Try 'review'.", "Het spel is uit. Probeer 'terugblik'."),
    "hint-wait": ("There is nothing for you to do now.", "Je hoeft nu niets te doen."),
    "hint-done": ("Nothing more is worth doing this turn.", "Deze beurt loont verder niets meer."),
    "hint-pass": ("Nothing more is worth doing this turn: 'pass'.", "Deze beurt loont verder niets meer: 'pas'."),
    "hint-get-token": (
        "No token in your hand asks anything new. Go and get one.",
        "Geen fiche in je hand vraagt iets nieuws. Haal er een.",
    ),
    "hint-start": ("it has the best first moves.", "daar heb je de beste eerste zetten."),
    "hint-take": ("look at the token and enter it.", "bekijk het fiche en voer het in."),
    "hint-ask": (
        "the answer should leave about {left} of {count} codes.",
        "het antwoord laat naar verwachting zo'n {left} van de {count} codes over.",
    ),
    "hint-move-ask": (
        "on {tile:tile} you can ask, which may leave about {left:code|codes}.",
        "op {tile:tile} kun je vragen; dan blijven er misschien zo'n {left:code|codes} over.",
    ),
    "hint-move-take": (
        "you pick up a token there, to see and to ask with.",
        "daar pak je een fiche, om te zien en mee te vragen.",
    ),
    "hint-move-refresh": ("you get used chips back there.", "daar krijg je gebruikte fiches terug."),
    "hint-move-extra": (
        "the extra turn takes you on to a better tile.",
        "de extra beurt brengt je naar een betere tegel.",
    ),
    "hint-move-swap": ("you can swap your weakest token there.", "daar kun je je zwakste fiche ruilen."),
    "hint-move-onward": (
        "it gains nothing now, but sets up the best next move.",
        "het levert nu niets op, maar geeft de beste volgende zet.",
    ),
    "hint-guess-code": (
        "its chance is {chance:percent}, and waiting gains less.",
        "de kans is {chance:percent}, en wachten levert minder op.",
    ),
    "hint-guess-now": (
        "its chance is only {chance:percent}, but a rival may win before you know more.",
        "de kans is maar {chance:percent}, maar een ander kan winnen voor je meer weet.",
    ),
    "hint-guess-number": (
        "its chance is {chance:percent}. Either answer tells you something, and a right one restores your chips.",
        "de kans is {chance:percent}. Elk antwoord zegt iets, en goed geraden geeft je fiches terug.",
    ),
    "hint-peek": (
        "seeing that token should strike about {share:percent} of your codes.",
        "dat fiche zien schrapt naar verwachting zo'n {share:percent} van je codes.",
    ),
    "hint-swap-new": (
        "you give up your least useful token, and likely see a new one.",
        "je geeft je minst nuttige fiche af, en ziet vermoedelijk een nieuw.",
    ),
    "hint-swap-better": (
        "that token is the best one there to ask with.",
        "dat fiche is daar het beste om mee te vragen.",
    ),
    "hint-refresh": ("these two help most in your next turns.", "deze twee helpen het meest in je volgende beurten."),
    "hint-put-near": ("you can pick it up there soon.", "daar kun je het straks pakken."),
    "hint-put-block": (
        "it blocks a question that a rival can reach.",
        "het blokkeert een vraag waar een ander bij kan.",
    ),
    "hint-put-away": ("it is least in your way there.", "daar ligt het je het minst in de weg."),
    "hint-question": (
        "Best for {kind:word}: {token}, {scope:word}. {outcomes:,}.",
        "Beste voor {kind:word}: {token}, {scope:word}. {outcomes:,}.",
    ),
    "hint-outcome": (
        "{answer:word} leaves {count} ({chance:percent})",
        "{answer:word} laat er {count} over ({chance:percent})",
    ),
    "hint-likeliest": (
        "Likeliest: {code:,space} ({chance:percent}); {numbers:,}.",
        "Het waarschijnlijkst: {code:,space} ({chance:percent}); {numbers:,}.",
    ),
    "hint-number": ("{at:word} {token} ({chance:percent})", "{at:word} {token} ({chance:percent})"),
    # Practice
    "game-practice": (
        "Practice against {others:player,and} ({level:word}). You are {me:player}. 'hint' advises, 'rules' explains.",
        "Oefenen tegen {others:player,and} ({level:word}). Jij bent {me:player}. 'tip' adviseert, 'regels' legt uit.",
    ),
    "practice-how": (
        "Give 1 to 4 opponents and a level, as in 'practice 2 hard' (easy, normal, hard).",
        "Geef 1 tot 4 tegenstanders en een niveau, zoals 'oefen 2 moeilijk' (makkelijk, normaal, moeilijk).",
    ),
    "practice-dealer-does-that": (
        "In practice the dealer enters that. Play your own move, or type 'hint'.",
        "Bij het oefenen voert de deler dat in. Doe je eigen zet, of typ 'tip'.",
    ),
    "practice-no-takebacks": (
        "In practice a move stands, since you have seen what came of it. Only your marks and notes can be corrected.",
        "Bij het oefenen blijft een zet staan, want je hebt het gevolg gezien. Alleen je eigen strepen en "
        "notities zijn te verbeteren.",
    ),
    "practice-pass-first": (
        "You have moved. Type 'pass' to end your turn.",
        "Je hebt al gezet. Typ 'pas' om je beurt te beëindigen.",
    ),
    "practice-cannot-pass": ("There is nothing to pass up.", "Er valt niets te passen."),
    "practice-edited": (
        "This practice game's file no longer fits its deal. Start another with 'practice'.",
        "Het bestand van dit oefenspel past niet meer bij de verdeling. Begin een ander met 'oefen'.",
    ),
    "practice-your-code": (
        "Your code was {code:,space}.",
        "Je code was {code:,space}.",
    ),
    "deed-move": ("to {square}", "naar {square}"),
    "deed-take": ("takes {token}", "pakt {token}"),
    "deed-take-unseen": ("takes the token", "pakt het fiche"),
    "deed-ask": (
        "asks with {token} ({kind:word} {scope:word}): {answer:word}",
        "vraagt met {token} ({kind:word} {scope:word}): {answer:word}",
    ),
    "deed-answer": (
        "asks you with {token} ({kind:word} {scope:word}): {answer:word}",
        "vraagt jou met {token} ({kind:word} {scope:word}): {answer:word}",
    ),
    "deed-heard": (
        "asks {player:player} ({kind:word} {scope:word}): {answer:word}",
        "vraagt {player:player} ({kind:word} {scope:word}): {answer:word}",
    ),
    "deed-put": ("{slot} goes to {square}", "{slot} gaat naar {square}"),
    "deed-refresh": ("restores {chips:word,and}", "heractiveert {chips:word,and}"),
    "deed-peek": ("sees {token} on {place}", "ziet {token} op {place}"),
    "deed-swap": ("swaps {gave} for {got} on {place}", "ruilt {gave} voor {got} op {place}"),
    "deed-theirpeek": ("peeks at {place}", "gluurt bij {place}"),
    "deed-theirswap": ("swaps at {place}", "ruilt bij {place}"),
    "deed-guess": (
        "guesses {tokens:,space} ({scope:word}): {answer:word}",
        "raadt {tokens:,space} ({scope:word}): {answer:word}",
    ),
    # Review
    "review-head": ("Entry, and codes left (log scale):", "Regel, en codes over (logschaal):"),
    "review-certain": (
        "Your code was certain after entry {number}: {line:line}",
        "Je code stond vast na regel {number}: {line:line}",
    ),
    "review-uncertain": (
        "Your code never became certain: {count:code|codes} left.",
        "Je code stond nooit vast: nog {count:code|codes}.",
    ),
    "review-bits": (
        "Better questions in your hand (each bit halves the codes):",
        "Betere vragen in je hand (elke bit halveert de codes):",
    ),
    "review-missed": (
        "{number}. {line:line} was worth {asked:.1f} bits; {token} {kind:word} {scope:word} was worth {bits:.1f}.",
        "{number}. {line:line} was {asked:.1f} bit waard; {token} {kind:word} {scope:word} was {bits:.1f} waard.",
    ),
    "review-none-missed": (
        "Your hand held no clearly better question than those you asked.",
        "Je hand had geen duidelijk betere vraag dan die je stelde.",
    ),
}
