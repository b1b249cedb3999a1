"""One player's own page: its home screen, the files and links that leave it, and the site."""

TEXTS: dict[str, tuple[str, str]] = {
    "page-home": ("Home screen", "Beginscherm"),
    "page-games": ("My games", "Mijn spellen"),
    "home-resume": ("Go on with my game", "Verder met mijn spel"),
    "home-resume-real": ("Back to the real game", "Terug naar het echte spel"),
    "home-table": ("Set up a table", "Zet een tafel klaar"),
    "home-motto": ("Your notes sheet, without the pencil.", "Je notitievel, zonder potlood."),
    "home-start": ("Start a game", "Begin een spel"),
    "home-start-why": ("At a real table, with the box.", "Aan een echte tafel, met de doos."),
    "tap-ready": ("Is the table set up?", "Staat de tafel al klaar?"),
    "home-ready-random": ("Not yet", "Nog niet"),
    "home-ready-random-why": (
        "The helper shuffles the tiles, and shows each step.",
        "De hulp schudt de tegels, en laat elke stap zien.",
    ),
    "home-ready-own": ("Yes, it is", "Ja, die staat klaar"),
    "home-ready-own-why": ("I only need my notes.", "Ik heb alleen mijn notities nodig."),
    "home-ready-follow": ("Yes, and I follow every move", "Ja, en ik volg elke zet"),
    "home-ready-follow-why": (
        "Tap in the grid first. The helper then referees.",
        "Tik eerst het speelveld in. De hulp is dan scheidsrechter.",
    ),
    "home-other-ways": ("Other ways to set up", "Andere manieren van klaarzetten"),
    "home-backup-due": (
        "Your games are only in this browser, which may erase them. A backup keeps them safe.",
        "Je spellen staan alleen in deze browser, en die kan ze wissen. Met een reservekopie blijven ze bewaard.",
    ),
    "home-no-backup": ("No, thanks", "Nee, dank je"),
    "home-tutorial": ("Learn the game", "Leer het spel"),
    "home-practise": ("Practise", "Oefenen"),
    "home-colours": ("My box's colours", "Mijn kleuren"),
    "home-paste": ("Paste a link", "Plak een link"),
    "home-backup": ("Back up everything", "Reservekopie maken"),
    "home-file": ("Open a game or a backup", "Spel of reservekopie openen"),
    "home-licences": ("Licences", "Licenties"),
    "home-iphone": (
        "On an iPhone, tap Share and then Add to Home Screen. Safari may erase a site's games after a week "
        "without a visit; on the home screen they stay. That copy starts empty, so bring games along with a "
        "backup.",
        "Tik op een iPhone op Deel en dan op Zet op beginscherm. Safari kan de spellen van een site wissen als je"
        " er een week niet komt; op het beginscherm blijven ze. Die kopie begint leeg, dus neem spellen mee met "
        "een reservekopie.",
    ),
    "home-roster-how": (
        "Add two to five names in turn order, yours too. The oldest starts.",
        "Voeg twee tot vijf namen toe op speelvolgorde, ook die van jou. De oudste begint.",
    ),
    "home-game-table": ("{players:,and}", "{players:,and}"),
    "home-game-practice": (
        "Practice against {count:rival|rivals}",
        "Oefenspel met {count:tegenstander|tegenstanders}",
    ),
    "home-game-lesson": ("The tutorial", "De les"),
    "home-unfinished": ("not finished", "nog niet uit"),
    "home-won": ("{name} won", "gewonnen door {name}"),
    "home-you-won": ("you won", "jij won"),
    "home-damaged": ("{name} cannot be read", "{name} is onleesbaar"),
    "home-open": ("Open", "Openen"),
    "home-remove": ("Remove", "Verwijderen"),
    "home-put-back": ("Put back", "Terugzetten"),
    "home-removed": ("Removed", "Verwijderd"),
    "home-no-games": ("No game is saved here yet.", "Hier is nog geen spel bewaard."),
    "tap-who": ("Who are you?", "Wie ben jij?"),
    "tap-rivals": ("How many rivals?", "Hoeveel tegenstanders?"),
    "tap-strength": ("How well do they play?", "Hoe goed spelen ze?"),
    "tap-again": ("You have notes for these players", "Je hebt al notities voor deze spelers"),
    "tap-other-colours": ("The link's colours differ from yours", "De link heeft andere kleuren dan jij"),
    "tap-invited-text": ("Paste the link that you were sent", "Plak de link die je kreeg"),
    "home-option-easy": ("Easy", "Makkelijk"),
    "home-option-easy-why": (
        "Like a careful player with a pencil.",
        "Als een zorgvuldige speler met een potlood.",
    ),
    "home-option-normal": ("Normal", "Normaal"),
    "home-option-normal-why": (
        "They overlook nothing, and ask good questions.",
        "Ze zien niets over het hoofd, en vragen slim.",
    ),
    "home-option-hard": ("Hard", "Moeilijk"),
    "home-option-hard-why": ("They also plan their moves.", "Ze denken ook hun zetten vooruit."),
    "home-option-on": ("It is the same game", "Het is hetzelfde spel"),
    "home-option-on-why": (
        "My notes stay, and get the link's colours.",
        "Mijn notities blijven, met de kleuren van de link.",
    ),
    "home-option-new": ("A new game, or I chose the wrong name", "Een nieuw spel, of ik koos de verkeerde naam"),
    "home-option-new-why": ("The other stays under My games.", "Het andere blijft staan bij Mijn spellen."),
    "home-option-once": ("Use them for this game", "Gebruik ze voor dit spel"),
    "home-option-once-why": ("My own box keeps its colours.", "Mijn eigen doos houdt zijn kleuren."),
    "home-option-always": ("Replace mine", "Vervang de mijne"),
    "home-option-always-why": ("For this game and for all later ones.", "Voor dit spel en voor alle volgende."),
    "page-own-colours-why": (
        "The helper does not know your box's colours yet. Copy them from a paper notes sheet, once. Until then, "
        "answers about colour wait.",
        "De hulp kent de kleuren van je doos nog niet. Neem ze één keer over van een papieren notitievel. Tot dan"
        " wachten antwoorden over kleur.",
    ),
    "page-invite": ("Share with the other phones", "Deel met de andere telefoons"),
    "page-invite-how": (
        "The others scan this with their camera, and get the players, the grid and the colours. It holds no code "
        "and no hand. Each then keeps their own notes.",
        "De anderen scannen dit met hun camera, en krijgen de spelers, het speelveld en de kleuren. Er staat geen"
        " code en geen hand in. Daarna houdt ieder eigen notities bij.",
    ),
    "page-invite-no-colours": (
        "It has no colours yet. Paint them first, and nobody else has to.",
        "Er staan nog geen kleuren in. Vul die eerst in, dan hoeft niemand anders dat te doen.",
    ),
    "page-share": ("Send the link", "Stuur de link"),
    "page-link-copied": ("The link is copied.", "De link is gekopieerd."),
    "button-save": ("Save as a file", "Bewaar als bestand"),
    "invite-how": (
        "This link holds the players, the grid and the colours:",
        "In deze link staan de spelers, het speelveld en de kleuren:",
    ),
    "invite-where": (
        "Give the address of the site on the phones, as in: invite https://example.org/codex/",
        "Geef het adres van de site op de telefoons, zoals in: uitnodigen https://example.org/codex/",
    ),
    "accept-how": (
        "Give what follows the link's #, and then your name. Or run: codex-helper join LINK",
        "Geef wat in de link na de # komt, en dan je naam. Of start: codex-helper meedoen LINK",
    ),
    "invitation-damaged": (
        "That link is incomplete or damaged, so nothing changed. Scan it again, or ask for it again.",
        "Die link is onvolledig of beschadigd, dus er is niets veranderd. Scan hem opnieuw, of vraag hem nog eens.",
    ),
    "invitation-newer": (
        "That link is from a newer Codex Helper. Update this one, and try again.",
        "Die link komt van een nieuwere Codex Helper. Werk deze bij, en probeer het opnieuw.",
    ),
    "invitation-other-colours": (
        "This game has the link's colours, which differ from those that you had.",
        "Dit spel heeft de kleuren van de link, en die zijn anders dan je had.",
    ),
    "no-game-open": (
        "No game is open. Choose one, or start one.",
        "Er is geen spel open. Kies er een, of begin er een.",
    ),
    "file-written": ("Written to {path}", "Bewaard als {path}"),
    "file-handed-over": ("Your file is ready: {name}.", "Je bestand staat klaar: {name}."),
    "page-share-file": ("Save or share it", "Bewaren of delen"),
    "backup-box-taken": (
        "The colours, objects or tiles that your box lacked are now the backup's.",
        "De kleuren, objecten of tegels die je doos nog miste, komen nu uit de reservekopie.",
    ),
    "backup-box-left": (
        "The backup has other colours. Your own stay.",
        "De reservekopie heeft andere kleuren. Die van jou blijven.",
    ),
    "backup-settings-taken": (
        "The settings that you had not chosen here are now the backup's.",
        "De instellingen die je hier niet had gekozen, komen nu uit de reservekopie.",
    ),
    "backup-no-room": (
        "{path} does not fit within {limit} MB. Copy that file by itself.",
        "{path} past niet binnen {limit} MB. Kopieer dat bestand apart.",
    ),
    "backup-left-out": ("Not in the backup: {why}", "Niet in de reservekopie: {why}"),
    "restored-nothing": (
        "That backup holds nothing that is missing here.",
        "In die reservekopie staat niets wat hier ontbreekt.",
    ),
    "restored-games-added": (
        "Added {count:game|games} from the backup.",
        "Uit de reservekopie: {count:spel|spellen} erbij.",
    ),
    "restored-games-known": ("Here already: {count:game|games}.", "Stond er al: {count:spel|spellen}."),
    "restored-games-continued": (
        "Brought up to date from the backup: {count:game|games}.",
        "Bijgewerkt uit de reservekopie: {count:spel|spellen}.",
    ),
    "restored-games-beside": (
        "Played differently in the backup, so both are kept: {count:game|games}.",
        "In de reservekopie anders gespeeld, dus beide bewaard: {count:spel|spellen}.",
    ),
    "restored-tables-added": (
        "Added {count:hosted table|hosted tables}, with a new link and open seats.",
        "{count:tafel|tafels} erbij, met een nieuwe link en vrije plekken.",
    ),
    "restored-tables-known": (
        "Here already: {count:hosted table|hosted tables}.",
        "Stond er al: {count:tafel|tafels}.",
    ),
    "restored-tables-continued": (
        "Brought up to date from the backup: {count:hosted table|hosted tables}. Everyone taps their name again.",
        "Bijgewerkt uit de reservekopie: {count:tafel|tafels}. Iedereen tikt opnieuw op de eigen naam.",
    ),
    "restored-tables-beside": (
        "Played differently in the backup, so both are kept: {count:hosted table|hosted tables}.",
        "In de reservekopie anders gespeeld, dus beide bewaard: {count:tafel|tafels}.",
    ),
    "restore-no-tables": (
        "Left out: {count:hosted table|hosted tables}. Those need a computer, so keep the backup.",
        "Overgeslagen: {count:tafel|tafels}. Daarvoor is een computer nodig, dus houd de reservekopie.",
    ),
    "restore-left-out": ("Not restored: {why}", "Niet teruggezet: {why}"),
    "backup-damaged": (
        "{path} is not a complete backup, so nothing changed. Choose a saved game, or a file that 'Back up "
        "everything' made.",
        "{path} is geen volledige reservekopie, dus er is niets veranderd. Kies een bewaard spel, of een bestand van "
        "'Reservekopie maken'.",
    ),
    "backup-too-big": (
        "That file is over {limit} MB, so it is no backup. Choose another.",
        "Dat bestand is groter dan {limit} MB, dus het is geen reservekopie. Kies een ander.",
    ),
    "box-saved-tapped": ("The box is saved.", "De doos is bewaard."),
    "file-damaged-tapped": (
        "{path} cannot be read as a game, so nothing changed. Line {line}: {why}",
        "{path} is niet als spel te lezen, dus er is niets veranderd. Regel {line}: {why}",
    ),
    "no-such-game-tapped": (
        "That game is no longer saved here. Choose another, or start one.",
        "Dat spel is hier niet meer bewaard. Kies een ander, of begin er een.",
    ),
    "storage-full": (
        "Not saved: this phone has no room left. Free some space, and enter it again.",
        "Niet bewaard: deze telefoon heeft geen ruimte meer. Maak ruimte vrij, en voer het opnieuw in.",
    ),
    "storage-off": (
        "Nothing can be saved: this browser keeps no data for this site. Allow that, or leave private browsing, "
        "and open the page again.",
        "Er kan niets worden bewaard: deze browser houdt geen gegevens van deze site bij. Sta dat toe, of stop "
        "met privé surfen, en open de pagina opnieuw.",
    ),
    "not-on-a-phone": (
        "That needs the command line, on a computer.",
        "Daarvoor is de opdrachtregel nodig, op een computer.",
    ),
    "site-loading": (
        "Fetching the helper. This happens once; after that it works without a network.",
        "De hulp wordt opgehaald. Dat gebeurt één keer; daarna werkt hij zonder netwerk.",
    ),
    "site-starting": ("Starting. Your taps are kept.", "Even opstarten. Je tikken blijven bewaard."),
    "site-no-network": (
        "The helper could not be fetched whole. Check your connection; it tries again by itself.",
        "De hulp kon niet helemaal worden opgehaald. Controleer je verbinding; hij probeert het vanzelf opnieuw.",
    ),
    "site-too-old": (
        "This browser is too old to run the helper by itself. It needs iOS 16.4, Chrome 112 or Firefox 121. "
        "Update it, or let someone host the table on a laptop: that works on older phones too.",
        "Deze browser is te oud om de hulp zelf te draaien. Daarvoor is iOS 16.4, Chrome 112 of Firefox 121 "
        "nodig. Werk hem bij, of laat iemand de tafel hosten op een laptop: dat werkt ook op oudere telefoons.",
    ),
    "site-failed": (
        "The helper could not start. Check your connection, close other tabs, and try again. Your games are kept.",
        "De hulp kon niet starten. Controleer je verbinding, sluit andere tabbladen, en probeer het opnieuw. Je "
        "spellen blijven bewaard.",
    ),
    "site-try-again": ("Try again", "Probeer opnieuw"),
    "site-reload": ("If nothing happens, open the page again.", "Gebeurt er niets, open de pagina dan opnieuw."),
    "site-online-only": (
        "The helper could not be kept on this phone, so it needs a network to start.",
        "De hulp kon niet op deze telefoon worden bewaard, dus hij heeft netwerk nodig om te starten.",
    ),
    "site-where": (
        "Name a folder to write it to, as in: codex-helper site public",
        "Noem een map om hem in te schrijven, zoals in: codex-helper site public",
    ),
    "site-written": (
        "The site is in {path}, {size:tenths} MB compressed. Put that folder on any static HTTPS host.",
        "De site staat in {path}, {size:tenths} MB gecomprimeerd. Zet die map op een statische HTTPS-host.",
    ),
    "site-not-ours": (
        "{path} holds something that 'site' did not write, so it is left as it is. Name a new or empty folder.",
        "In {path} staat iets wat 'site' niet schreef, dus dat blijft zoals het is. Noem een nieuwe of lege map.",
    ),
    "site-needs": (
        "Building the site needs {program}, which was not found. Install Node.js 20 or later with npm, and pip, "
        "and try again.",
        "Voor het bouwen van de site is {program} nodig, en dat is niet gevonden. Installeer Node.js 20 of "
        "nieuwer met npm, en pip, en probeer het opnieuw.",
    ),
    "site-no-download": (
        "{program} could not fetch what the site needs. It must be able to reach its registry. It said: {why}",
        "{program} kon niet ophalen wat de site nodig heeft. Het moet zijn register kunnen bereiken. De melding "
        "was: {why}",
    ),
    "site-wrong-hash": (
        "{name} is not the file that this version was made with, so nothing was written. Clear npm's cache, and "
        "try again.",
        "{name} is niet het bestand waarmee deze versie is gemaakt, dus er is niets geschreven. Leeg de cache van"
        " npm, en probeer het opnieuw.",
    ),
    "site-no-compile": (
        "Node.js could not run Pyodide. It needs version 20 or later. It said: {why}",
        "Node.js kon Pyodide niet draaien. Daarvoor is versie 20 of nieuwer nodig. De melding was: {why}",
    ),
    "usage-site": (
        "Write the site that runs on a phone alone.",
        "Schrijf de site die op alleen een telefoon draait.",
    ),
    "usage-folder": (
        "A new or empty folder, or one that holds an earlier site.",
        "Een nieuwe of lege map, of een met een eerdere site.",
    ),
    "storage-newer": (
        "Not saved: a newer Codex Helper has used these games. Open the page again.",
        "Niet bewaard: een nieuwere Codex Helper heeft deze spellen gebruikt. Open de pagina opnieuw.",
    ),
    "home-entries": ("{count:entry|entries}", "{count:notitie|notities}"),
    "home-again-table": ("Again, on a new grid", "Nog een, op een nieuw speelveld"),
    "file-other-kind": (
        "{path} is neither a saved game nor a backup. Choose a file that 'Save as a file' or 'Back up everything' "
        "made.",
        "{path} is geen bewaard spel en geen reservekopie. Kies een bestand van 'Bewaar als bestand' of "
        "'Reservekopie maken'.",
    ),
}
