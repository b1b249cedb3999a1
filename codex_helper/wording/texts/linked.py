"""Hosting, joining, and what the seats of a linked table are told."""

TEXTS = {
    "relayed": ("{text}", "{text}"),
    "repeated": ("{name} has entered this: {line:line}", "{name} heeft dit al ingevoerd: {line:line}"),
    "same-or-again": (
        "Another seat has just entered {entry:event}. Is yours the same, or another?",
        "Een ander heeft net {entry:event} ingevoerd. Bedoel je hetzelfde, of iets nieuws?",
    ),
    "placeholder": (
        "Entry {number} lacks your part ({line:line}): type it in full.",
        "In regel {number} ontbreekt jouw deel ({line:line}): typ hem helemaal.",
    ),
    "placeholder-stays": (
        "Entry {number} stands for something that must have happened. Complete it, or correct the move.",
        "Regel {number} staat voor iets wat gebeurd moet zijn. Vul hem aan, of verbeter de zet.",
    ),
    "edit-stands": (
        "Your log stays the same, since another seat entered that too. To take it out for all, use 'drop'.",
        "Je logboek blijft hetzelfde, want een ander voerde dat ook in. Met 'wis' haal je het voor iedereen weg.",
    ),
    "not-in-full": (
        "You saw only part of entry {number}. Ask {name} to correct it.",
        "Van regel {number} zag je maar een deel. Vraag {name} om hem te verbeteren.",
    ),
    "not-at-a-seat": (
        "A seat cannot do that. It is for the games on your own computer.",
        "Dat kan niet aan een gedeelde tafel. Het is voor de spellen op je eigen computer.",
    ),
    "not-linked": (
        "That is for a linked table. Start one with 'host', or take a seat with 'join'.",
        "Dat is voor een gedeelde tafel. Begin er een met 'host', of schuif aan met 'meedoen'.",
    ),
    "host-only": (
        "Type that at the host's keyboard, where 'codex-helper host' runs.",
        "Typ dat op de computer waar 'codex-helper host' draait.",
    ),
    "hints-off": (
        "You play without advice until the game is over. Another player can allow it: 'level {name} coach'.",
        "Je speelt zonder tips tot het spel uit is. Een ander kan ze toestaan: 'niveau {name} coach'.",
    ),
    "rematch-too-soon": (
        "This game is not over. If someone has won, type 'won' and their name. To stop it, type 'abandon', and have a "
        "second player agree.",
        "Dit spel is nog niet uit. Won er iemand, typ dan 'gewonnen' en de naam. Wil je stoppen, typ dan 'afbreken', "
        "en laat een tweede speler akkoord gaan.",
    ),
    "too-many-changes": (
        "A seat can make {limit} changes in one game. Have another player start the next.",
        "Een speler kan in één spel {limit} keer iets invoeren. Laat een ander het volgende spel beginnen.",
    ),
    "box-at-table": (
        "The table now plays with these colours. 'undo' does not take them back; 'box fix' does.",
        "De tafel speelt nu met deze kleuren. 'terug' draait ze niet terug; 'doos verbeter' wel.",
    ),
    "seat-taken": (
        "{name}'s seat is taken. If that is you, open the link and ask for it; a player can let you in.",
        "De plek van {name} is bezet. Ben jij dat, open dan de link en vraag erom; een speler kan je toelaten.",
    ),
    "claims-closed": (
        "{name}'s seat takes no claim now. Open the link and ask for it; a player can let you in.",
        "Op de plek van {name} kun je nu niet zomaar aanschuiven. Open de link en vraag erom; een speler kan je "
        "toelaten.",
    ),
    "seat-lost": (
        "This seat is no longer yours. Take it again with the link, or go on alone with 'leave'.",
        "Deze plek is niet meer van jou. Schuif opnieuw aan met de link, of ga alleen verder met 'verlaat'.",
    ),
    "seat-left": (
        "You have left this table. Type 'resume' with this game's name to go on alone.",
        "Je hebt deze tafel verlaten. Typ 'hervat' met de naam van dit spel om alleen verder te gaan.",
    ),
    "one-seat": ("This screen already has a seat.", "Dit scherm heeft al een plek."),
    "free-whom": (
        "Say whose seat, as in 'free Bram', or 'free all'.",
        "Zeg wiens plek, zoals 'vrij Bram', of 'vrij alle'.",
    ),
    "closed": (
        "From now on, a player must let a newcomer in. 'free NAME' opens one seat.",
        "Vanaf nu moet een speler een nieuwkomer toelaten. 'vrij NAAM' maakt één plek vrij.",
    ),
    "left": (
        "You have left the table, and go on alone with these notes.",
        "Je hebt de tafel verlaten, en gaat alleen verder met deze notities.",
    ),
    "link-is": ("The table's link: {url}", "De link van de tafel: {url}"),
    "game-joined": (
        "You are {me}, at a linked table with {others:player,and}.",
        "Jij bent {me}, aan een gedeelde tafel met {others:player,and}.",
    ),
    "news-claim": ("{name} has taken a seat.", "{name} is aangeschoven."),
    "news-free": ("{name}'s seat is free again.", "De plek van {name} is weer vrij."),
    "news-hint": ("{name} used a hint.", "{name} vroeg een tip."),
    "news-quick": ("{name} chose quick notes.", "{name} koos snelle notities."),
    "news-follow": ("{name} chose to follow the table.", "{name} koos ervoor de tafel te volgen."),
    "news-rematch": ("{name:who} began the next game.", "{name:who} is het volgende spel begonnen."),
    "host-away-short": (
        "No connection with the laptop; these are your last notes.",
        "Geen verbinding met de laptop; dit zijn je laatste notities.",
    ),
    "host-away": (
        "The host does not answer, so nothing can be entered now. Try again when it is back, or go on alone with "
        "'leave'.",
        "De host antwoordt niet, dus je kunt nu niets invoeren. Probeer het weer als hij terug is, of ga alleen "
        "verder met 'verlaat'.",
    ),
    "host-unreachable": (
        "No table answers at that link. Is the host running, and are you on the same Wi-Fi?",
        "Op die link antwoordt geen tafel. Draait de host, en zit je op dezelfde wifi?",
    ),
    "link-unusable": (
        "That is no table's link. Copy it from the host's screen; it looks like http://ADDRESS:8040/KEY.",
        "Dat is geen link van een tafel. Neem hem over van het scherm van de host; hij ziet eruit als "
        "http://ADRES:8040/SLEUTEL.",
    ),
    "no-such-table": (
        "There is no table at this link. Scan the code on the host's screen again.",
        "Op deze link staat geen tafel. Scan de code op het scherm van de host opnieuw.",
    ),
    "join-who": (
        "Say who you are, with --me and one of {players:,or}.",
        "Zeg wie je bent, met --ik en een van {players:,or}.",
    ),
    "body-malformed": (
        "The request is not the JSON object that this route takes.",
        "Het verzoek is niet het JSON-object dat hier verwacht wordt.",
    ),
    "body-too-big": ("A request is at most {limit} kB.", "Een verzoek is hoogstens {limit} kB."),
    "too-fast": (
        "Too many requests at once. Wait a moment, and try again.",
        "Te veel verzoeken tegelijk. Wacht even, en probeer het opnieuw.",
    ),
    "host-who": ("Name the players, as in 'host Anna Bram'.", "Noem de spelers, zoals 'host Anna Bram'."),
    "table-hosted": (
        "That table is being hosted already. Stop the other host first; if none is running, delete {path}.",
        "Die tafel draait al. Stop eerst de andere host; draait er geen, verwijder dan {path}.",
    ),
    "port-range": ("A port is a number from 0 to 65535.", "Een poort is een getal van 0 tot en met 65535."),
    "port-busy": (
        "Port {port} is in use or not allowed. Stop what uses it, or choose another with --port.",
        "Poort {port} is bezet of niet toegestaan. Stop wat hem gebruikt, of kies een andere met --port.",
    ),
    "address-unusable": (
        "Cannot listen on '{address:short}'. Choose one of this computer's addresses: {addresses:,}.",
        "Kan niet luisteren op '{address:short}'. Kies een adres van deze computer: {addresses:,}.",
    ),
    "no-network": (
        "This computer is on no home network that phones could reach. Join the Wi-Fi or a phone's hotspot, or "
        "choose with --address: {addresses:,or}.",
        "Deze computer zit niet op een thuisnetwerk waar telefoons bij kunnen. Verbind met wifi of de hotspot van "
        "een telefoon, of kies met --address: {addresses:,or}.",
    ),
    "host-title": ("Code X: the table", "Code X: de tafel"),
    "host-scan": (
        "Scan this with your phone, on the same Wi-Fi, and tap your name.",
        "Scan dit met je telefoon, op dezelfde wifi, en tik op je naam.",
    ),
    "host-no-room": ("A larger window shows a QR code.", "In een groter venster zie je een QR-code."),
    "host-hints": ("Hints used: {used:,}.", "Tips gevraagd: {used:,}."),
    "host-others": (
        "Other addresses, for --address: {addresses:,}.",
        "Andere adressen, voor --address: {addresses:,}.",
    ),
    "host-nobody": (
        "Nobody has connected. Is the phone on the same Wi-Fi, and not a guest network? Switch off any VPN, and "
        "Safari's HTTPS-only setting. Let the firewall allow Python (port {port}), also on public networks. No "
        "Wi-Fi? Put this computer and all phones on one phone's hotspot.",
        "Er is nog niemand verbonden. Zit de telefoon op dezelfde wifi, en niet op een gastnetwerk? Zet een VPN "
        "uit, en in Safari 'alleen HTTPS'. Laat de firewall Python toe (poort {port}), ook op openbare "
        "netwerken. Geen wifi? Zet deze computer en alle telefoons op de hotspot van één telefoon.",
    ),
    "host-heard": ("Heard at the table", "Aan tafel gehoord"),
    "host-how": (
        "Players use their own screens. 'help' lists what you can type here.",
        "Spelen doe je op je eigen scherm. 'hulp' toont wat je hier kunt typen.",
    ),
    "guide-host": (
        "Enter: link or setup  table  new  help|Ctrl-C stops the host",
        "Enter: link of opzet  tafel  nieuw  hulp|Ctrl-C stopt de host",
    ),
    "guide-link": ("Enter: your notes  F5: this link", "Enter: je notities  F5: deze link"),
    "page-open": (
        "Your game is open at {url} until you press Ctrl-C.",
        "Je spel staat open op {url} tot je op Ctrl-C drukt.",
    ),
    "table-not-utf-8": (
        "{path} is not saved as UTF-8, so it was left as it is. Save it as UTF-8 in an editor, or move it away.",
        "{path} is niet als UTF-8 opgeslagen, dus er is niets aan veranderd. Sla het in een editor op als UTF-8, of "
        "verplaats het.",
    ),
    "no-table": (
        "{path} does not begin as a table's file does, so it was left as it is. Mend its first line in an editor, "
        "or move it away.",
        "{path} begint niet zoals een tafelbestand, dus er is niets aan veranderd. Herstel de eerste regel in een "
        "editor, of verplaats het.",
    ),
    "no-event": (
        "That is nothing that can have happened at this table.",
        "Dat is niets wat aan deze tafel gebeurd kan zijn.",
    ),
    "tables-head": ("Hosted tables; 'host' reopens the first:", "Gedeelde tafels; 'host' opent de eerste weer:"),
    "tables-item": ("{name}: {players:,}", "{name}: {players:,}"),
    "table-resumed": (
        "'codex-helper host' now reopens the table {name}, with {players:,and}.",
        "'codex-helper host' opent nu de tafel {name}, met {players:,and}.",
    ),
    "table-copy-known": (
        "You have this table already, and that file adds nothing. Yours stays as it is.",
        "Deze tafel heb je al, en dat bestand voegt niets toe. De jouwe blijft zoals hij is.",
    ),
    "table-copy-open": (
        "Its seats are open: everyone scans the link again, and taps their own name.",
        "De plekken zijn vrij: iedereen scant de link opnieuw, en tikt op de eigen naam.",
    ),
    "host-unfinished": ("These players are in the middle of a game.", "Deze spelers zijn midden in een spel."),
    "host-go-on": ("Go on with it", "Ga ermee verder"),
    "host-begin-anew": (
        "Start a new table. 'games' keeps the old one",
        "Begin een nieuwe tafel. 'spellen' bewaart de oude",
    ),
    "host-stopped": (
        "The table is saved. 'codex-helper host' goes on with it, with the same link and seats.",
        "De tafel is bewaard. 'codex-helper host' gaat ermee verder, met dezelfde link en plekken.",
    ),
    "box-own-while-away": (
        "The host does not answer, so this is your own box, not the table's.",
        "De host antwoordt niet, dus dit is je eigen doos, niet die van de tafel.",
    ),
    "one-seat-as": (
        "You already have {name}'s seat at this table, and a terminal holds one. Use 'join' without --me.",
        "Je hebt aan deze tafel al de plek van {name}, en een terminal heeft er één. Gebruik 'meedoen' zonder --ik.",
    ),
}
