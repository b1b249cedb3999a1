"""Hints, practice games and the review."""

TEXTS = {
    "hint-no-code": (
        "No code fits your notes. Mend those first: see 'sheet'.",
        "Geen code past bij je notities. Herstel die eerst: zie 'vel'.",
    ),
    "hint-over": ("The game is over. Try 'review'.", "Het spel is uit. Probeer 'terugblik'."),
    "hint-wait": ("There is nothing for you to do now.", "Je hoeft nu niets te doen."),
    "hint-done": ("Nothing more is worth doing this turn.", "Meer valt er deze beurt niet te halen."),
    "hint-pass": (
        "Nothing more is worth doing this turn, so pass.",
        "Meer valt er deze beurt niet te halen, dus pas maar.",
    ),
    "hint-get-token": (
        "No token in your hand asks anything new. Go and get one.",
        "Met de codefiches in je hand kom je niets nieuws te weten. Ga er een halen.",
    ),
    "hint-start": ("it has the best first moves.", "daar heb je de beste eerste zetten."),
    "hint-take": ("only you may see it.", "alleen jij mag het zien."),
    "hint-ask": (
        "the answer should leave about {left} of {count} codes.",
        "van de {count} codes blijven er dan ongeveer {left} over.",
    ),
    "hint-move-ask": (
        "on {tile:tile} you can ask, which should leave about {left:code|codes}.",
        "op {tile:tile} kun je vragen, en dan hou je ongeveer {left:code|codes} over.",
    ),
    "hint-move-take": (
        "you pick up a token there, to see and to ask with.",
        "daar pak je een codefiche, om te zien en mee te vragen.",
    ),
    "hint-move-refresh": ("you get used chips back there.", "daar krijg je gebruikte fiches terug."),
    "hint-move-extra": (
        "the extra turn takes you on to a better tile.",
        "de extra beurt brengt je naar een betere tegel.",
    ),
    "hint-move-swap": ("you can swap your weakest token there.", "daar kun je je zwakste codefiche ruilen."),
    "hint-move-onward": (
        "it gains nothing now, but sets up the best next move.",
        "nu levert het niets op, maar daarna sta je goed.",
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
        "you are sure of it, and it reactivates all your chips.",
        "dat weet je zeker, en je krijgt al je fiches terug.",
    ),
    "hint-peek": (
        "seeing that token should strike about {chance:percent} of your codes.",
        "daarmee schrap je ongeveer {chance:percent} van je codes.",
    ),
    "hint-swap-new": (
        "you give up your least useful token, and likely see a new one.",
        "je geeft je minst nuttige codefiche af, en ziet waarschijnlijk een nieuw.",
    ),
    "hint-swap-better": (
        "that token is the best one there to ask with.",
        "dat codefiche is daar het beste om mee te vragen.",
    ),
    "hint-refresh": ("these two help most in your next turns.", "deze twee helpen het meest in je volgende beurten."),
    "hint-put-near": ("you can pick it up there soon.", "daar kun je het straks pakken."),
    "hint-put-away": ("it is least in your way there.", "daar ligt het je het minst in de weg."),
    "hint-question": (
        "{place}, {asking}. That leaves about {left} of {count} codes.",
        "{place}: {asking}. Van de {count} codes blijven er dan ongeveer {left} over.",
    ),
    "on-tile-range": ("On a film set", "Op een filmset"),
    "on-tile-colour": ("In a bar", "In een bar"),
    "on-tile-object": ("In a restaurant", "In een restaurant"),
    "hint-if-my-turn": ("If your turn came now, {advice}", "Als je nu aan de beurt was: {advice}"),
    "hint-fruitless": ("{place}, your hand asks nothing new.", "{place} kom je met je hand niets nieuws te weten."),
    "hint-likeliest": (
        "Your likeliest code is {code:,space} ({chance:percent}). Number by number: {numbers:,}.",
        "Je meest waarschijnlijke code is {code:,space} ({chance:percent}). Per getal: {numbers:,}.",
    ),
    "hint-no-likeliest": (
        "No code stands out yet. The likeliest numbers: {numbers:,}.",
        "Nog geen code springt eruit. De meest waarschijnlijke getallen: {numbers:,}.",
    ),
    "hint-number": ("{token} as the {at:rank} ({chance:percent})", "{token} als {at:rank} ({chance:percent})"),
    # Practice
    "game-practice": (
        "Practice against {others:player,and} ({level:word}). 'hint' advises, 'rules' explains.",
        "Je oefent tegen {others:player,and} ({level:word}). 'tip' geeft raad, 'spelregels' legt uit.",
    ),
    "practice-how": (
        "Give 1 to 4 opponents and a level, as in 'practice 2 hard' (easy, normal, hard).",
        "Geef 1 tot 4 tegenstanders en een niveau, zoals 'oefen 2 moeilijk' (makkelijk, normaal, moeilijk).",
    ),
    "practice-dealer-does-that": (
        "In practice the computer enters that itself. Play your own move, or type 'hint'.",
        "Bij het oefenen voert de computer dat zelf in. Doe je eigen zet, of typ 'tip'.",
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
    "practice-cannot-pass": ("There is nothing to pass up.", "Je kunt nu niet passen."),
    "practice-edited": (
        "This practice game's file no longer fits its deal. Start another with 'practice'.",
        "Het bestand van dit oefenspel past niet meer bij de verdeling. Begin een ander met 'oefen'.",
    ),
    "practice-your-code": (
        "Your code was {code:,space}.",
        "Je code was {code:,space}.",
    ),
    "deed-move": ("went to {square}", "ging naar {square}"),
    "deed-take": ("took {token:token}", "pakte {token:token}"),
    "deed-take-unseen": ("took the token", "pakte het codefiche"),
    "deed-ask": (
        "asked with {token:token} {entry:question}: {answer:word}",
        "vroeg met {token:token} {entry:question}: {answer:word}",
    ),
    "deed-answer": (
        "asked you with {token} {entry:question}: {answer:word}",
        "vroeg jou met {token} {entry:question}: {answer:word}",
    ),
    "deed-heard": (
        "asked {other:player} {entry:question}: {answer:word}",
        "vroeg {other:player} {entry:question}: {answer:word}",
    ),
    "deed-put": ("moved the token of {slot:place} to {square}", "legde het codefiche uit {slot:place} op {square}"),
    "deed-refresh": ("reactivated {chips:word,and}", "heractiveerde {chips:word,and}"),
    "deed-peek": ("saw {token} on {place:place}", "zag {token} op {place:place}"),
    "deed-swap": (
        "swapped {gave:token} for {got:token} on {place:place}",
        "ruilde {gave:token} voor {got:token} op {place:place}",
    ),
    "deed-guess": ("guessed {entry:numbers}, {answer:verdict}", "raadde {entry:numbers}, {answer:verdict}"),
    # Review
    "review-head": ("The codes that were left, by entry number:", "De codes die over waren, per regelnummer:"),
    "review-certain": (
        "Your code was certain after entry {number}: {line:line}",
        "Je code stond vast na regel {number}: {line:line}",
    ),
    "review-uncertain": (
        "Your notes had not settled it: {count:code|codes} fitted them.",
        "Je notities waren er niet uit: er pasten nog {count:code|codes} bij.",
    ),
    "hint-guess-sure": ("no other code is left.", "een andere code is er niet meer."),
    "do-start": ("start on {square}", "begin op {square}"),
    "do-move": ("move to {square}", "ga naar {square}"),
    "do-move-chip": ("move to {square} with your {chip:word} chip", "ga naar {square} met je fiche '{chip:word}'"),
    "do-ask": (
        "give {player:player} {token:token} and ask {about}",
        "geef {player:player} de {token:token} en vraag {about}",
    ),
    "do-ask-anyone": ("hand over {token:token} and ask {about}", "geef de {token:token} en vraag {about}"),
    "do-count": ("how many tokens of your code have {that}", "hoeveel codefiches van je code {that} hebben"),
    "do-position": ("whether your {scope:rank} has {that}", "of je {scope:rank} {that} heeft"),
    "do-guess-code": ("guess {tokens:,space}", "raad {tokens:,space}"),
    "do-guess-number": ("name {tokens:,space} as your {scope:rank}", "noem {tokens:,space} als je {scope:rank}"),
    "do-peek": ("peek at {place:place}", "gluur bij {place:place}"),
    "do-swap": (
        "swap your {gave:token} for the token on {place:place}",
        "ruil je {gave:token} met het codefiche op {place:place}",
    ),
    "do-refresh": ("reactivate {chips:word,and}", "heractiveer {chips:word,and}"),
    "do-put": ("move the token of {slot:place} to {square}", "leg het codefiche van {slot:place} op {square}"),
    "do-take": ("enter the token that you picked up", "voer het codefiche in dat je pakte"),
    "practice-needs-colours": (
        "Practice needs all the colours. Enter yours with 'box', or leave out --box.",
        "Om te oefenen zijn alle kleuren nodig. Voer ze in met 'doos', of laat --doos weg.",
    ),
    "practice-keeps-players": (
        "In practice the players stay as they are.",
        "Bij het oefenen blijven de spelers zoals ze zijn.",
    ),
    "deed-peek-unseen": ("peeked at {place:place}", "gluurde bij {place:place}"),
    "deed-swap-unseen": ("swapped at {place:place}", "ruilde bij {place:place}"),
    "review-lucky": (
        "Luck was with you: compared with average answers, you saved about {turns:turns}.",
        "Je had geluk: vergeleken met gemiddelde antwoorden scheelde dat je ongeveer {turns:turns}.",
    ),
    "review-unlucky": (
        "Luck was against you: compared with average answers, you lost about {turns:turns}.",
        "Je had pech: vergeleken met gemiddelde antwoorden kostte dat je ongeveer {turns:turns}.",
    ),
    "review-luck-even": (
        "The answers brought you neither good nor bad luck.",
        "Met de antwoorden had je geen geluk en geen pech.",
    ),
    "review-clean": (
        "By what you knew, none of your choices cost much.",
        "Met wat je toen wist, heb je weinig laten liggen.",
    ),
    "review-costliest": (
        "By what you knew, these choices cost most:",
        "Met wat je toen wist, kostten deze keuzes het meest:",
    ),
    "review-mistake": (
        "{fault}, entry {number}: about {turns:turns}",
        "{fault}, regel {number}: ongeveer {turns:turns}",
    ),
    "review-position": (
        "You had {count:code|codes} left. Hand: {hand:token,space}.",
        "Je had nog {count:code|codes}. Hand: {hand:token,space}.",
    ),
    "review-position-at": (
        "You stood on {at} with {count:code|codes} left. Hand: {hand:token,space}.",
        "Je stond op {at} en had nog {count:code|codes}. Hand: {hand:token,space}.",
    ),
    "review-better": ("Better: {advice}", "Beter: {advice}"),
    "review-keep-token": (
        "Keep the token for a question that tells more.",
        "Bewaar het codefiche voor een vraag die meer oplevert.",
    ),
    "review-quick": (
        "Quick notes hold no moves or chips, so only your questions and guesses are judged.",
        "In snelle notities staan geen zetten of fiches, dus alleen je vragen en je raden zijn beoordeeld.",
    ),
    "review-cut": (
        "This game is long: choices after entry {number} are not judged.",
        "Dit spel is lang: keuzes na regel {number} zijn niet beoordeeld.",
    ),
    "fault-wasted-move": ("A wasted move", "Een verspilde zet"),
    "fault-weak-question": ("A weak question", "Een zwakke vraag"),
    "fault-no-question": ("A question not asked", "Een gemiste vraag"),
    "fault-unused-chip": ("An unused chip", "Een ongebruikt spionagefiche"),
    "fault-cheap-token": ("A token given away too cheaply", "Een codefiche te goedkoop weggegeven"),
    "fault-early-guess": ("A guess too early", "Te vroeg geraden"),
    "fault-late-guess": ("A guess too late", "Te laat geraden"),
    "did-wasted-move": (
        "{line:Event} told you less than another move would have.",
        "{line:Event} leverde minder op dan een andere zet had gedaan.",
    ),
    "did-weak-question": (
        "{line:Event} leaves about {left} of {count} codes on average.",
        "Na {line:event} blijven er gemiddeld {left} van de {count} codes over.",
    ),
    "did-no-question": (
        "You asked nothing, and {line:event} came next.",
        "Je vroeg niets, en daarna kwam {line:event}.",
    ),
    "did-unused-chip": (
        "You kept your spy chips, and {line:event} came next.",
        "Je hield je spionagefiches, en daarna kwam {line:event}.",
    ),
    "did-cheap-token": (
        "{line:Event} gave less than a better trade would have.",
        "{line:Event} leverde minder op dan had gekund.",
    ),
    "did-early-guess": (
        "You guessed {line:numbers}, {answer:verdict}. That risked two turns: this one and the next.",
        "Je raadde {line:numbers}, {answer:verdict}. Daarmee riskeerde je twee beurten: deze en de volgende.",
    ),
    "did-late-guess": (
        "In place of {line:event}, you could have guessed.",
        "In plaats van {line:event} had je al kunnen raden.",
    ),
    "review-wait": ("Wait until you know more.", "Wacht tot je meer weet."),
}
