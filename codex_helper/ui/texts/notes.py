"""The sheet, replies to entries, and explanations."""

TEXTS = {
    "and": ("and", "en"),
    "or": ("or", "of"),
    # The sheet
    "codes-left": ("{count:code|codes} left", "nog {count:code|codes}"),
    "demo-box": ("made-up demo colours", "verzonnen demokleuren"),
    "no-box": ("no colours yet", "nog geen kleuren"),
    "section-low": ("LOWEST", "LAAGSTE"),
    "section-mid": ("MIDDLE", "MIDDELSTE"),
    "section-high": ("HIGHEST", "HOOGSTE"),
    "how-often": ("how often", "hoe vaak"),
    "per-object": ("< each object", "< per object"),
    "objects": ("Objects:", "Objecten:"),
    "watch": ("watch", "horloge"),
    "column": ("col.{number}", "kol.{number}"),
    "possible": ("Possible:", "Mogelijk:"),
    "your-code": ("Your code:", "Jouw code:"),
    "hand": ("Hand:", "Hand:"),
    "open-tokens": ("Open: {tokens:,space}", "Open: {tokens:,space}"),
    "board-notes": ("Board: {slots:,space}", "Bord: {slots:,space}"),
    "codes-masked": ("Others' codes: masked ('show')", "Andermans codes: verborgen ('toon')"),
    "codes-missing": (
        "No code yet: {players:player,}. Others masked ('show')",
        "Nog geen code: {players:player,}. Rest verborgen ('toon')",
    ),
    "struck": ("Struck: {parts}", "Geschrapt: {parts}"),
    "struck-everywhere": ("{tokens} everywhere", "{tokens} overal"),
    "struck-codes": ("Struck: {count:code|codes}, no whole number", "Geschrapt: {count:code|codes}, geen heel getal"),
    "struck-masked": ("Struck: {count:code|codes} (masked)", "Geschrapt: {count:code|codes} (verborgen)"),
    "waits": ("waits", "wacht"),
    "colours-wait": (
        "{count:colour answer waits|colour answers wait}: type 'box'.",
        "{count:kleurantwoord wacht|kleurantwoorden wachten}: typ 'doos'.",
    ),
    "won": ("{player:player} has won.", "{player:player} heeft gewonnen."),
    # Replies
    "say-answer": ("Tell {player:player}: {answer}", "Zeg tegen {player:player}: {answer}"),
    "say-guess-yes": (
        "Tell {player:player}: {answer}, that is right.",
        "Zeg tegen {player:player}: {answer}, dat is goed.",
    ),
    "say-guess-no": (
        "Tell {player:player}: {answer}, that is wrong.",
        "Zeg tegen {player:player}: {answer}, dat is fout.",
    ),
    "cannot-say-code": (
        "Recorded, but answer yourself: {player:player}'s code is not entered.",
        "Genoteerd, maar antwoord zelf: de code van {player:player} is niet ingevoerd.",
    ),
    "cannot-say-colours": (
        "Recorded, but answer yourself: the box's colours are not entered ('box').",
        "Genoteerd, maar antwoord zelf: de kleuren van de doos zijn niet ingevoerd ('doos').",
    ),
    "hand-replaced": (
        "Tokens of your earlier hand stay struck. If one was a typo, use 'fix {number}'.",
        "Fiches uit je eerdere hand blijven geschrapt. Was er een tikfout, typ dan 'verbeter {number}'.",
    ),
    "saw-again": (
        "That token was already out of play. If it is a typo, use 'fix {number}'.",
        "Dat fiche was al uit het spel. Is het een tikfout, typ dan 'verbeter {number}'.",
    ),
    "edit-added": ("Entry {number} is in: {line:line}", "Regel {number} staat erin: {line:line}"),
    "edit-removed": ("Entry {number} is out: {line:line}", "Regel {number} is eruit: {line:line}"),
    "edit-replaced": ("Entry {number} is now: {line:line}", "Regel {number} is nu: {line:line}"),
    # Why
    "in-code": ("in your code", "in je code"),
    "in-position": ("your {at:rank} number", "je {at:rank} getal"),
    "why-possible": (
        "{token} is still possible there, in {count:code|codes}, such as {code:,space}.",
        "{token} kan daar nog, in {count:code|codes}, zoals {code:,space}.",
    ),
    "why-order": (
        "{token} cannot be {where}: a code is three different numbers, from low to high.",
        "{token} kan niet {where} zijn: een code is drie verschillende getallen, van laag naar hoog.",
    ),
    "why-head": ("{token} cannot be {where}:", "{token} kan niet {where} zijn:"),
    "why-head-masked": ("That number cannot be {where}:", "Dat getal kan niet {where} zijn:"),
    "why-together": (
        "No three numbers from low to high fit this and have it there.",
        "Geen drie getallen van laag naar hoog passen hierbij en hebben het daar.",
    ),
    "why-followed": (
        "Each token is in one place. Following these through the moves, no deal fits them and has it there.",
        "Elk fiche ligt op één plek. Volg je ze door de zetten, dan past geen verdeling hierbij die het daar heeft.",
    ),
    "entry-means": ("Entry {number}: {meaning}", "Regel {number}: {meaning}"),
    "means-code": (
        "{player:player}'s code is {tokens:,space}, so those are not yours.",
        "de code van {player:player} is {tokens:,space}, dus die zijn niet van jou.",
    ),
    "means-code-masked": (
        "{player:player}'s code holds tokens that cannot be yours ('show' names them).",
        "de code van {player:player} bevat fiches die niet van jou kunnen zijn ('toon' noemt ze).",
    ),
    "means-masked": (
        "it is about tokens of your hand, which is masked ('show' names them).",
        "die gaat over fiches uit je hand, en die is verborgen ('toon' noemt ze).",
    ),
    "means-hand": ("you held {tokens:,and}.", "je had {tokens:,and} in je hand."),
    "means-open": ("{tokens:,and} lie open.", "{tokens:,and} liggen open."),
    "means-take": ("you picked up {token}.", "je pakte {token}."),
    "means-saw": ("you saw {tokens:,and} outside your code.", "je zag {tokens:,and} buiten je code."),
    "means-board": ("{token} lay in slot {slot}.", "{token} lag in bordvak {slot}."),
    "means-answer": ("{player:player} handed you {token}.", "{player:player} gaf je {token}."),
    "means-ask-all": (
        "you handed over {token}, and heard that your code holds {answer} of {group}.",
        "je gaf {token}, en hoorde dat je code er {answer} heeft van {group}.",
    ),
    "means-ask-yes": (
        "you handed over {token}, and heard that your {scope:rank} number is one of {group}.",
        "je gaf {token}, en hoorde dat je {scope:rank} getal er een is van {group}.",
    ),
    "means-ask-no": (
        "you handed over {token}, and heard that your {scope:rank} number is none of {group}.",
        "je gaf {token}, en hoorde dat je {scope:rank} getal er geen is van {group}.",
    ),
    "means-heard": (
        "'{line:line}' fits {player:player}'s code only if the token asked with was {tokens:,or}; that one is "
        "not yours.",
        "'{line:line}' past alleen bij de code van {player:player} als het gegeven fiche {tokens:,or} was; dat "
        "is niet van jou.",
    ),
    "means-heard-none": (
        "no token in play gives '{line:line}' for {player:player}'s code.",
        "geen fiche in het spel geeft '{line:line}' bij de code van {player:player}.",
    ),
    "means-heard-unknown": (
        "{player:player} asked with a token that you know nothing of.",
        "{player:player} vroeg met een fiche waar je niets van weet.",
    ),
    "means-guess-code-yes": (
        "you guessed {tokens:,space}, and that was right.",
        "je raadde {tokens:,space}, en dat was goed.",
    ),
    "means-guess-code-no": (
        "you guessed {tokens:,space}, and that was wrong.",
        "je raadde {tokens:,space}, en dat was fout.",
    ),
    "means-guess-number-yes": (
        "you guessed {tokens:,space} as your {scope:rank}, and that was right.",
        "je raadde {tokens:,space} als {scope:rank}, en dat was goed.",
    ),
    "means-guess-number-no": (
        "you guessed {tokens:,space} as your {scope:rank}, and that was wrong.",
        "je raadde {tokens:,space} als {scope:rank}, en dat was fout.",
    ),
    "means-strike": ("you marked that {token} is not {where}.", "je noteerde dat {token} niet {where} is."),
    "means-know": ("you marked that {token} is {where}.", "je noteerde dat {token} {where} is."),
    "means-put": (
        "the token of slot {slot} went to {square}, and the asked token took that slot.",
        "het fiche uit bordvak {slot} ging naar {square}, en het gegeven fiche kwam in dat vak.",
    ),
    "means-picked-up": (
        "{player:player} later picked up the token on that square.",
        "{player:player} pakte later het fiche op dat vak.",
    ),
    "means-peek-at": ("you saw {token} on {place}.", "je zag {token} op {place}."),
    "means-swap-at": (
        "you took {got} from {place} and left {gave} there.",
        "je nam {got} van {place} en legde er {gave} neer.",
    ),
    "means-theirswap": (
        "{player:player} swapped a token from their hand with the one on {place}.",
        "{player:player} ruilde een fiche uit de hand met dat op {place}.",
    ),
    # When no code is left
    "clash-head": (
        "No code fits: something is wrong in the notes.",
        "Geen code past: er klopt iets niet in de notities.",
    ),
    "clash-set": (
        "No single entry explains it. These cannot all be true:",
        "Eén regel verklaart het niet. Deze kunnen niet allemaal waar zijn:",
    ),
    "if-ask": (
        "if {player:player}'s answer in entry {number} was {answer:word}, {count:code remains|codes remain}",
        "was het antwoord van {player:player} in regel {number} {answer:word}, dan nog {count:code|codes}",
    ),
    "if-answer": (
        "if the answer in entry {number} was {answer:word}, {count:code remains|codes remain}",
        "was het antwoord in regel {number} {answer:word}, dan nog {count:code|codes}",
    ),
    "if-slot": (
        "if the slot in entry {number} was {slot}, {count:code remains|codes remain}",
        "was het bordvak in regel {number} {slot}, dan nog {count:code|codes}",
    ),
    "if-other-token": (
        "if a token was another, up to {count:code remains|codes remain}.",
        "was een fiche een ander, dan nog hoogstens {count:code|codes}.",
    ),
    "if-dropped": (
        "if this is wrong, up to {count:code remains|codes remain}.",
        "klopt dit niet, dan nog hoogstens {count:code|codes}.",
    ),
    "if-wrong": ("if this is wrong, a code remains.", "klopt dit niet, dan past er weer een code."),
    "clash-colours": (
        "Or a colour in the box is wrong: compare 'box' with the paper sheet.",
        "Of een kleur in de doos is fout: vergelijk 'doos' met het notitievel.",
    ),
    "clash-colour-tokens": (
        "Or the box has the wrong colour for {tokens:,or}: compare 'box' with the paper sheet.",
        "Of de doos heeft de verkeerde kleur voor {tokens:,or}: vergelijk 'doos' met het notitievel.",
    ),
    "clash-way-out": (
        "Mend one with 'fix {number}', 'drop {number}' or 'undo'.",
        "Herstel er een met 'verbeter {number}', 'wis {number}' of 'terug'.",
    ),
    "reveal-fine": ("All your notes agree with that code.", "Al je notities kloppen met die code."),
    "reveal-token": (
        "Entry {number} ({line:line}) was false: it names a token of your own code.",
        "Regel {number} ({line:line}) klopte niet: er staat een fiche uit je eigen code in.",
    ),
    "reveal-answer": (
        "Entry {number} ({line:line}) was false: {player:player} gave that answer, and the true one was {truth:word}.",
        "Regel {number} ({line:line}) klopte niet: {player:player} gaf dat antwoord, en het juiste was {truth:word}.",
    ),
    "reveal-heard": (
        "Entry {number} ({line:line}) was false: {player:player} gave that answer, or it was misheard.",
        "Regel {number} ({line:line}) klopte niet: {player:player} gaf dat antwoord, of het is verkeerd verstaan.",
    ),
    "reveal-false": ("Entry {number} ({line:line}) was false.", "Regel {number} ({line:line}) klopte niet."),
    "reveal-doubted": (
        "Following the tokens, at least one of these was false:",
        "Volg je de fiches, dan klopte minstens een van deze niet:",
    ),
}
