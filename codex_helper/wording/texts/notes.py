"""The sheet, replies to entries, and explanations."""

TEXTS = {
    "and": ("and", "en"),
    "or": ("or", "of"),
    # The sheet
    "codes-left": ("{count:code|codes} left", "nog {count:code|codes}"),
    "count-now": ("{count:code|codes} left.", "Nog {count:code|codes}."),
    "demo-box": ("made-up demo colours", "verzonnen demokleuren"),
    "no-box": ("no colours yet", "nog geen kleuren"),
    "section-low": ("LOWEST", "LAAGSTE"),
    "section-mid": ("MIDDLE", "MIDDELSTE"),
    "section-high": ("HIGHEST", "HOOGSTE"),
    "how-often": ("how often", "hoe vaak"),
    "watch": ("watch", "horloge"),
    "column": ("object {number}", "object {number}"),
    "possible": ("Possible codes:", "Mogelijke codes:"),
    "your-code": ("Your code:", "Jouw code:"),
    "hand": ("Hand:", "Hand:"),
    "open-tokens": ("Lying open: {tokens:,space}.", "Open op tafel: {tokens:,space}."),
    "codes-masked": ("Type 'show' to see the others' codes.", "Typ 'toon' om andermans codes te zien."),
    "codes-missing": (
        "No code is entered yet for {players:player,and}.",
        "Er is nog geen code ingevoerd voor {players:player,and}.",
    ),
    "struck": ("Struck: {parts}", "Geschrapt: {parts}"),
    "struck-everywhere": ("{tokens:runs} everywhere", "{tokens:runs} overal"),
    "struck-at": ("{tokens:runs} as the {at:rank}", "{tokens:runs} als {at:rank}"),
    "known": ("Known", "Bekend"),
    "hand-empty": ("empty", "leeg"),
    "none-left": ("nothing is left", "niets meer over"),
    "tally-exactly": ("exactly {least}", "precies {least}"),
    "tally-at-most": ("at most {most}", "hoogstens {most}"),
    "tally-at-least": ("at least {least}", "minstens {least}"),
    "tally-either": ("{counts:,or}", "{counts:,or}"),
    "tally-colour": ("{count} {name}", "{count} {name}"),
    "tally-range": ("{count} in {name}", "{count} in {name}"),
    "tally-object": ("{count} with {name}", "{count} met {name}"),
    "tally-no-colour": ("no {name}", "geen {name}"),
    "tally-no-range": ("none in {name}", "geen in {name}"),
    "tally-no-object": ("no {name}", "geen {name}"),
    "sign-circled": ("@ circled by you", "@ door jou omcirkeld"),
    "sign-mine": ("/ struck by you", "/ door jou geschrapt"),
    "sign-hunch": (
        "? struck on a hunch, so the helper still counts it",
        "? geschrapt op een vermoeden, dus de hulp telt het nog mee",
    ),
    "sign-followed": ("~ struck only by following the tokens", "~ alleen geschrapt door de codefiches te volgen"),
    "followed-list": (
        "Only following the tokens rules out {tokens:runs} somewhere.",
        "Alleen door de codefiches te volgen valt {tokens:runs} ergens af.",
    ),
    "board-note": ("On the board, {slot:place} holds {token}.", "In {slot:place} ligt {token}."),
    "waits": ("waits for the colours", "wacht op de kleuren"),
    "row-illegal": ("the referee has stopped", "de scheidsrechter is gestopt"),
    "row-doubted": ("may hold a typo", "misschien een tikfout"),
    "row-told": ("my answer: {answer:word}", "mijn antwoord: {answer:word}"),
    "codes-left-at-most": ("at most {count:code|codes} left", "nog hoogstens {count:code|codes}"),
    "colours-wait": (
        "{count:colour answer waits|colour answers wait}: type 'box'.",
        "{count:kleurantwoord wacht|kleurantwoorden wachten}: typ 'doos'.",
    ),
    "won": ("{player:player} has won.", "{player:player} heeft gewonnen."),
    "won-already": (
        "By your notes {player:player} has won already. If that is wrong, first take that entry out.",
        "Volgens je notities heeft {player:player} al gewonnen. Klopt dat niet, wis dan eerst die regel.",
    ),
    # Replies
    "say-answer": (
        "Tell {player:player}: {answer:loud} ({entry:event})",
        "Zeg tegen {player:player}: {answer:loud} ({entry:event})",
    ),
    "say-guess-yes": (
        "Tell {player:player}: {answer:loud}, {entry:numbers} is right.",
        "Zeg tegen {player:player}: {answer:loud}, {entry:numbers} is goed.",
    ),
    "say-guess-no": (
        "Tell {player:player}: {answer:loud}, {entry:numbers} is wrong.",
        "Zeg tegen {player:player}: {answer:loud}, {entry:numbers} is fout.",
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
        "Codefiches uit je eerdere hand blijven geschrapt. Was er een tikfout, typ dan 'verbeter {number}'.",
    ),
    "saw-again": (
        "You name a token that was already out of play. If it is a typo, use 'fix {number}'.",
        "Je noemt een codefiche dat al uit het spel was. Is het een tikfout, typ dan 'verbeter {number}'.",
    ),
    "edit-added": ("Entry {number} is added: {line:line}", "Regel {number} toegevoegd: {line:line}"),
    "edit-removed": ("Entry {number} is removed: {line:line}", "Regel {number} gewist: {line:line}"),
    "edit-replaced": ("Entry {number} is now: {line:line}", "Regel {number} is nu: {line:line}"),
    # Why
    "in-code": ("in your code", "in je code"),
    "in-position": ("in the {at:rank} place", "op de {at:rank} plek"),
    "why-possible": (
        "{token} can still be {where}. It is in {count:possible code|possible codes}, such as {code:,space}.",
        "{token} kan nog {where} staan. Dat is zo in {count:mogelijke code|mogelijke codes}, zoals {code:,space}.",
    ),
    "why-order": (
        "{token} cannot be {where}: a code is three different numbers, from low to high.",
        "{token} kan niet {where} staan: een code is drie verschillende getallen, van laag naar hoog.",
    ),
    "why-head": ("{token} cannot be {where}:", "{token} kan niet {where} staan:"),
    "why-head-masked": ("That number cannot be {where}:", "Dat getal kan niet {where} staan:"),
    "why-together": ("Every code that has it there goes against this.", "Elke code met dat getal daar botst hiermee."),
    "why-followed": (
        "Following these tokens through the moves rules it out. That holds only if no move was left out.",
        "Volg je deze codefiches door de zetten, dan valt het af. Dat klopt alleen als er geen zet is overgeslagen.",
    ),
    "entry-means": ("Entry {number}: {meaning}", "Regel {number}: {meaning}"),
    "means-code": (
        "{player:player}'s code is {tokens:,space}, so those are not yours.",
        "de code van {player:player} is {tokens:,space}, dus die zijn niet van jou.",
    ),
    "means-code-masked": (
        "{player:player}'s code holds tokens that cannot be yours ('show' names them).",
        "de code van {player:player} bevat codefiches die niet van jou kunnen zijn ('toon' noemt ze).",
    ),
    "means-masked": (
        "it is about tokens of your hand, which is masked ('show' names them).",
        "die gaat over codefiches uit je hand, en die is verborgen ('toon' noemt ze).",
    ),
    "means-hand": ("you held {tokens:,and}.", "je had {tokens:,and} in je hand."),
    "means-open": ("{tokens:,and} lie open.", "{tokens:,and} liggen open."),
    "means-take": ("you picked up {token}.", "je pakte {token}."),
    "means-saw": ("you saw {tokens:,and} outside your code.", "je zag {tokens:,and} buiten je code."),
    "means-board": ("{token} lay in {slot:place}.", "{token} lag in {slot:place}."),
    "means-answer": ("{player:player} handed you {token}.", "{player:player} gaf je {token}."),
    "means-ask-all": (
        "you handed over {token}, and were told how many of your numbers go with {group}: {answer}.",
        "je gaf {token}, en hoorde hoeveel van je getallen bij {group} horen: {answer}.",
    ),
    "means-ask-yes": (
        "you handed over {token}, and heard that your {scope:rank} number is one of {group}.",
        "je gaf {token}, en hoorde dat je {scope:rank} getal bij {group} hoort.",
    ),
    "means-ask-no": (
        "you handed over {token}, and heard that your {scope:rank} number is none of {group}.",
        "je gaf {token}, en hoorde dat je {scope:rank} getal niet bij {group} hoort.",
    ),
    "means-heard": (
        "'{line:line}' fits {player:player}'s code only if the token asked with was {tokens:,or}; that one is not "
        "yours.",
        "'{line:line}' past alleen bij de code van {player:player} als het gegeven codefiche {tokens:,or} was; dat "
        "is niet van jou.",
    ),
    "means-heard-none": (
        "no token in play gives '{line:line}' for {player:player}'s code.",
        "geen codefiche in het spel geeft '{line:line}' bij de code van {player:player}.",
    ),
    "means-heard-unknown": (
        "{player:player} asked with a token that you know nothing of.",
        "{player:player} vroeg met een codefiche waar je niets van weet.",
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
    "means-strike": ("you struck {tokens:,space} {where}.", "je schrapte {tokens:,space} {where}."),
    "means-know": ("you marked that {token} is {where}.", "je noteerde dat {token} {where} staat."),
    "means-put": (
        "the token of {slot:place} went to {square}, and the asked token took that slot.",
        "het codefiche uit {slot:place} ging naar {square}, en het gegeven codefiche kwam in dat bordvak.",
    ),
    "means-picked-up": (
        "{player:player} later picked up the token on that square.",
        "{player:player} pakte later het codefiche op dat vak.",
    ),
    "means-peek-at": ("you saw {token} on {place:place}.", "je zag {token} op {place:place}."),
    "means-swap-at": (
        "you took {got} from {place:place} and left {gave} there.",
        "je nam {got} van {place:place} en legde er {gave} neer.",
    ),
    # When no code is left
    "clash-head": (
        "No code fits. Mend an entry with 'fix {number}', 'drop {number}' or 'undo'.",
        "Geen code past. Herstel een regel met 'verbeter {number}', 'wis {number}' of 'terug'.",
    ),
    "clash-set": (
        "No single entry explains it. These cannot all be true:",
        "Eén regel verklaart het niet. Deze kunnen niet allemaal waar zijn:",
    ),
    "clash-colours": (
        "Or a colour in the box is wrong: compare 'box' with the paper sheet.",
        "Of een kleur in de doos is fout: vergelijk 'doos' met het notitievel.",
    ),
    "clash-colour-tokens": (
        "Or the box has the wrong colour for {tokens:,or}: compare 'box' with the paper sheet.",
        "Of de doos heeft de verkeerde kleur voor {tokens:,or}: vergelijk 'doos' met het notitievel.",
    ),
    "reveal-fine": ("All your notes agree with that code.", "Al je notities kloppen met die code."),
    "reveal-token": (
        "Entry {number} ({line:line}) was false: it names a token of your own code.",
        "Regel {number} ({line:line}) klopte niet: er staat een codefiche uit je eigen code in.",
    ),
    "reveal-answer": (
        "Entry {number} ({line:line}) was false: {player:player} gave that answer, and the true one was {truth:word}.",
        "Regel {number} ({line:line}) klopte niet: {player:player} had {truth:word} moeten antwoorden.",
    ),
    "reveal-heard": (
        "Entry {number} ({line:line}) was false: {player:player} gave that answer, or it was misheard.",
        "Regel {number} ({line:line}) klopte niet: {player:player} gaf dat antwoord, of het is verkeerd verstaan.",
    ),
    "reveal-false": ("Entry {number} ({line:line}) was false.", "Regel {number} ({line:line}) klopte niet."),
    "reveal-doubted": (
        "Following the tokens, at least one of these was false:",
        "Volg je de codefiches, dan klopte minstens een van deze niet:",
    ),
    "you": ("You", "Jij"),
    "won-me": ("You have won!", "Je hebt gewonnen!"),
    "undo-keeps-box": (
        "'undo' does not take back a change to the box: use 'box fix' for that. 'redo' restores this entry.",
        "'terug' draait de kleuren niet terug: gebruik daarvoor 'doos verbeter'. 'opnieuw' zet deze regel er weer in.",
    ),
    "players-now": ("The players are now {players:,}.", "De spelers zijn nu {players:,}."),
    "lenient-guess": (
        "By the rulebook you name one number only when you are sure.",
        "Volgens de spelregels noem je één getal alleen als je het zeker weet.",
    ),
    "lenient-position": (
        "By the rulebook you ask only about a position that you do not know yet.",
        "Volgens de spelregels vraag je alleen naar een positie die je nog niet kent.",
    ),
    "lenient-spy": (
        "By the rulebook that turn had ended at once, without a spy chip.",
        "Volgens de spelregels was die beurt meteen voorbij, zonder spionagefiche.",
    ),
    "chip-went": (
        "{player:player} moved to {square} and spent the {chip:word} chip.",
        "{player:player} ging naar {square}; dat kostte het fiche {chip:word}.",
    ),
    "chip-went-me": (
        "You moved to {square} and spent the {chip:word} chip.",
        "Je ging naar {square}; dat kostte het fiche {chip:word}.",
    ),
    "doubt-not-held": (
        "Entry {number}: {token:token} was not in your hand.",
        "Regel {number}: {token:token} zat niet in je hand.",
    ),
    "doubt-typo": ("Is the typo there, or in entry {others:,or}?", "Zit de tikfout daar, of in regel {others:,or}?"),
    "doubt-their-typo": (
        "{player:player} entered that. Did you give another token?",
        "Dat voerde {player:player} in. Gaf je een ander codefiche?",
    ),
    "doubt-take": ("Did you leave out a 'take'?", "Ben je een 'pak' vergeten?"),
    "doubt-already-held": (
        "Entry {number}: {token:token} was in your hand, says entry {others:,}.",
        "Regel {number}: {token:token} zat in je hand, volgens regel {others:,}.",
    ),
    "doubt-twice": (
        "Entry {number} is the same question as entry {others:,}.",
        "Regel {number} is dezelfde vraag als regel {others:,}.",
    ),
    "doubt-two-places": (
        "Entries {others:,} and {number} have {token:token} in two places.",
        "Volgens regel {others:,} en {number} ligt {token:token} op twee plekken.",
    ),
    "doubt-two-places-masked": (
        "Entries {others:,} and {number} have one token in two places.",
        "Volgens regel {others:,} en {number} ligt één codefiche op twee plekken.",
    ),
    "doubt-noted-otherwise": (
        "{entry:event} (entry {number}): {player:player} has {noted:loud}, but it is {truth:loud}. Tell "
        "{player:player}.",
        "{entry:event} (regel {number}): {player:player} heeft {noted:loud} staan, maar het is {truth:loud}. Zeg "
        "dat even.",
    ),
    "doubt-illegal": (
        "{entry:event} (entry {number}) does not fit your notes.",
        "{entry:event} (regel {number}) past niet bij jouw notities.",
    ),
    "doubt-fix": ("Try {fixes:,or}.", "Probeer {fixes:,or}."),
    "doubt-confirm": (
        "Then 'confirm {player:player}' corrects their notes.",
        "Daarna verbetert 'bevestig {player:player}' hun notities.",
    ),
    "means-their-swap": (
        "{player:player} swapped a token from their hand with the one on {place:place}.",
        "{player:player} ruilde een codefiche uit de hand met dat op {place:place}.",
    ),
    "and-more": ("... and {count} more.", "... en nog {count}."),
    "search-cut-short": (
        "The search stopped at its limit, so this may be incomplete.",
        "Het zoeken is bij de grens gestopt, dus dit is misschien niet volledig.",
    ),
    "clash-repair": (
        "No code fits your notes, so an entry is wrong. Check these. Then choose the one that applies, as in 'repair "
        "1', or 'undo'.",
        "Geen code past bij je notities, dus er is een regel fout. Ga dit na. Kies dan wat klopt, zoals 'herstel 1', "
        "of typ 'terug'.",
    ),
    "clash-repair-brief": ("No code fits. Which of these is it?", "Geen code past. Welke van deze is het?"),
    "clash-suspects": ("One of these is probably wrong:", "Waarschijnlijk is een van deze fout:"),
    "repair-item": (
        "{number}. {check} That would leave {count:code|codes}.",
        "{number}. {check} Dan zijn er nog {count:code|codes}.",
    ),
    "check-ask": (
        "Ask {player:player} again: {question} Perhaps it was {answer:loud} (entry {number}).",
        "Vraag {player:player} nog eens: {question} Misschien was het {answer:loud} (regel {number}).",
    ),
    "check-mended": ("Should entry {number} be '{mended:line}'?", "Moet regel {number} '{mended:line}' zijn?"),
    "check-masked": (
        "Is a number wrong in entry {number} ({line:line})? 'show' says which.",
        "Staat er een verkeerd getal in regel {number} ({line:line})? 'toon' zegt welk.",
    ),
    "check-entry": (
        "Is entry {number} ({line:line}) untrue? It would be dropped.",
        "Klopt regel {number} ({line:line}) niet? Die wordt dan gewist.",
    ),
    "check-swap": (
        "Did {player:player} swap a token, after {move:event}? That is not entered.",
        "Ruilde {player:player} een codefiche, na {move:event}? Dat is niet ingevoerd.",
    ),
    "check-missing": (
        "Was a swap, a question or a turn left out? 'lost' carries on in quick notes.",
        "Is er een ruil, vraag of beurt overgeslagen? 'kwijt' gaat verder met snelle notities.",
    ),
}
