"""A whole evening at a linked table: seats, the setup, the next game and the public screen."""

TEXTS = {
    "the-host": ("The host", "De host"),
    "news-next-game": (
        "{name:who} began the next game, for {players:,and}.",
        "{name:who} is het volgende spel begonnen, met {players:,and}.",
    ),
    "news-reopen": ("{name:who} went back to the game before.", "{name:who} is teruggegaan naar het vorige spel."),
    "news-return": (
        "{name:who} returned to the game that was set aside.",
        "{name:who} is teruggekeerd naar het spel dat opzij lag.",
    ),
    "news-unlay": ("{name:who} took back what they laid.", "{name:who} heeft het gelegde teruggenomen."),
    "news-lay-rest": ("{name:who} had the helper lay the rest.", "{name:who} liet de hulp de rest leggen."),
    "news-way-random": ("{name:who} chose a random grid.", "{name:who} koos een willekeurig speelveld."),
    "news-way-fair": ("{name:who} chose a fair grid.", "{name:who} koos een eerlijk speelveld."),
    "news-way-advanced": (
        "{name:who} chose the advanced variant: you lay the grid together.",
        "{name:who} koos de gevorderde variant: jullie leggen het speelveld samen.",
    ),
    "news-way-own": (
        "{name:who} chose the grid that lies on the table.",
        "{name:who} koos het speelveld dat al op tafel ligt.",
    ),
    "news-knock": (
        "Someone asks for {name}'s seat. If they sit with you, type 'admit' and the word on their screen, else "
        "'decline'.",
        "Iemand vraagt om de plek van {name}. Zit diegene bij jullie, typ dan 'toelaten' en het woord op dat "
        "scherm, en anders 'weiger'.",
    ),
    "news-knock-tapped": ("Someone asks for {name}'s seat.", "Iemand vraagt om de plek van {name}."),
    "news-knock-expired": (
        "The request for {name}'s seat has lapsed.",
        "Het verzoek om de plek van {name} is vervallen.",
    ),
    "news-knock-declined": (
        "The request for {name}'s seat was turned down ({by:who}).",
        "Het verzoek om de plek van {name} is afgewezen ({by:who}).",
    ),
    "news-admitted": (
        "{by:who} let {name} in, on a new screen.",
        "{by:who} heeft {name} toegelaten, op een nieuw scherm.",
    ),
    "news-new-screen": ("{name} plays on, on a new screen.", "{name} speelt verder op een nieuw scherm."),
    "news-proposal": (
        "{name} wants to stop this game, and start one for {players:,and}. Type 'agree' or 'decline'.",
        "{name} wil dit spel stoppen, en er een beginnen met {players:,and}. Typ 'akkoord' of 'weiger'.",
    ),
    "news-proposal-tapped": ("{name} wants to stop this game.", "{name} wil dit spel stoppen."),
    "news-proposal-expired": (
        "Nobody agreed with {name}, so this game goes on.",
        "Niemand ging akkoord met {name}, dus dit spel gaat door.",
    ),
    "news-proposal-declined": ("{name:who} wants to play on.", "{name:who} wil doorspelen."),
    "notice-vacated": (
        "Someone had taken {name}'s seat by mistake. It is free again, and showed no code.",
        "Iemand zat per ongeluk op de plek van {name}. Die is weer vrij, en er was geen code te zien.",
    ),
    "notice-vacated-codes": (
        "Someone sat on {name}'s seat by mistake, and saw the code of {names:,and}. If they saw their own, build "
        "them a new one, and enter that.",
        "Iemand zat per ongeluk op de plek van {name}, en zag de code van {names:,and}. Zat de eigen code erbij, "
        "maak dan een nieuwe, en voer die in.",
    ),
    "notice-withdrawn": ("To be entered again: {entry:event}.", "Opnieuw in te voeren: {entry:event}."),
    "notice-doubted-win": (
        "By your notes, {name} did not name the right code in the last game. Until the first play, 'reopen' goes "
        "back to it.",
        "Volgens jouw notities noemde {name} in het vorige spel niet de goede code. Tot de eerste zet ga je met "
        "'heropen' terug.",
    ),
    "notice-doubted-win-tapped": (
        "By your notes, {name} did not name the right code in the last game.",
        "Volgens jouw notities noemde {name} in het vorige spel niet de goede code.",
    ),
    "table-new": ("The next game is for {players:,and}.", "Het volgende spel is met {players:,and}."),
    "table-reopened": (
        "Game {number}, of {players:,and}, is open again.",
        "Spel {number}, van {players:,and}, is weer open.",
    ),
    "reopen-again": (
        "Until someone plays on, 'reopen' returns to the game that you have just left.",
        "Zolang niemand verder speelt, ga je met 'heropen' terug naar het spel dat je net verliet.",
    ),
    "seats-open": ("Without a seat: {names:,}.", "Zonder plek: {names:,}."),
    "sit-out": ("Sitting out: {names:,}.", "Even niet mee: {names:,}."),
    "sitting-out": (
        "You sit this game out. The others can name you for the next.",
        "Je slaat dit spel over. De anderen kunnen je voor het volgende weer opgeven.",
    ),
    "rematch-too-soon-tapped": (
        "This game is not over. Choose Next game again, under More.",
        "Dit spel is nog niet uit. Kies opnieuw Volgend spel, onder Meer.",
    ),
    "nothing-to-reopen": (
        "This table has no other game to go to.",
        "Deze tafel heeft geen ander spel om naartoe te gaan.",
    ),
    "reopen-too-late": (
        "Play has begun, so this game stays. The scoreboard has the earlier ones.",
        "Er is al gespeeld, dus dit spel blijft. De eerdere staan bij de stand.",
    ),
    "reopen-other-holders": (
        "A seat has changed hands since that game was left, so it could show someone their own code. It stays closed.",
        "Sinds dat spel is er een plek van speler gewisseld, dus iemand zou de eigen code kunnen zien. Het blijft "
        "dicht.",
    ),
    "proposal-waits": (
        "The next game begins once a second player agrees.",
        "Het volgende spel begint zodra een tweede speler akkoord gaat.",
    ),
    "nothing-proposed": (
        "That proposal is gone, so this game goes on.",
        "Dat voorstel is er niet meer, dus dit spel gaat door.",
    ),
    "another-must-agree": (
        "This is your own proposal. Another player must agree.",
        "Dit is je eigen voorstel. Een andere speler moet akkoord gaan.",
    ),
    "nobody-knocks": (
        "Nobody is asking for a seat now. They can ask with the link.",
        "Er vraagt nu niemand om een plek. Dat kan via de link.",
    ),
    "admit-how": ("Give the word on their screen: {words:,or}.", "Geef het woord op dat scherm: {words:,or}."),
    "whose-phone": (
        "Is that your own new screen ('admit {word} me'), or are you not {name} ('admit {word} other')? Then what "
        "you entered is withdrawn.",
        "Is dat je eigen nieuwe scherm ('toelaten {word} ik'), of ben jij niet {name} ('toelaten {word} ander')? "
        "Dan wordt ingetrokken wat je invoerde.",
    ),
    "admit-not-yours": (
        "That is not your seat, so 'admit {word}' will do.",
        "Dat is niet jouw plek, dus 'toelaten {word}' is genoeg.",
    ),
    "admit-wrong-word": (
        "That is not the word on the screen that asked, so it stays out. They can ask again.",
        "Dat is niet het woord op het scherm dat erom vroeg, dus die speler is niet toegelaten. Opnieuw vragen kan.",
    ),
    "holder-decides": (
        "{name} is still connected, so {name} or the host's keyboard decides.",
        "{name} is nog verbonden, dus {name} of de host beslist.",
    ),
    "seat-not-yours": (
        "This screen has no seat any more. Tap your name to get it back.",
        "Dit scherm heeft geen plek meer. Tik op je naam om hem terug te krijgen.",
    ),
    "knock-expired": (
        "Nobody let you in. You can ask again.",
        "Niemand heeft je toegelaten. Je kunt het opnieuw vragen.",
    ),
    "knock-declined": (
        "You were not let in. You can ask again.",
        "Je bent niet toegelaten. Je kunt het opnieuw vragen.",
    ),
    "knock-overtaken": (
        "Another screen has asked for that seat since. You can ask again.",
        "Een ander scherm heeft intussen om die plek gevraagd. Je kunt het opnieuw vragen.",
    ),
    "join-knocked": (
        "You have asked for {name}'s seat. Show this word to a player or to the host, so that they can let you in: "
        "{word}",
        "Je hebt om de plek van {name} gevraagd. Laat dit woord zien aan een speler of aan de host, dan kan die je "
        "toelaten: {word}",
    ),
    "setup-too-late": (
        "Play has begun, so the setup stays. The next game gets a new one.",
        "Er is al gespeeld, dus de opzet blijft. Het volgende spel krijgt een nieuwe.",
    ),
    "setup-has-grid": (
        "A grid is entered already. Take that out of the log first.",
        "Er is al een speelveld ingevoerd. Haal dat eerst uit het logboek.",
    ),
    "setup-changed": (
        "The table has another grid by now. Look at it first.",
        "De tafel heeft intussen een ander speelveld. Bekijk dat eerst.",
    ),
    "followed-already": (
        "The table is followed already. To take quick notes all the same, type 'lost'.",
        "De tafel wordt al gevolgd. Wil je toch snelle notities, typ dan 'kwijt'.",
    ),
    "quick-meanwhile": (
        "Someone has just chosen quick notes. If the table wants to follow after all, choose that again.",
        "Iemand koos net snelle notities. Wil de tafel toch volgen, kies dat dan nog eens.",
    ),
    "quick-meanwhile-tapped": (
        "Someone has just chosen quick notes. To follow the table after all, go to More, Other entries.",
        "Iemand koos net snelle notities. Wil je de tafel toch volgen, ga dan naar Meer, Andere invoer.",
    ),
    "followed-already-tapped": (
        "Someone has just chosen to follow the table. To take quick notes all the same, stop following under More, "
        "Other entries.",
        "Iemand koos net voor de tafel volgen. Wil je toch snelle notities, stop dan met volgen onder Meer, Andere "
        "invoer.",
    ),
    "way-chosen": (
        "{name:who} has just chosen the grid, for everyone.",
        "{name:who} heeft het speelveld net gekozen, voor iedereen.",
    ),
    "not-laying": (
        "No grid is being laid. 'setup --advanced' begins that.",
        "Er wordt geen speelveld gelegd. Dat begint met 'opzet --gevorderd'.",
    ),
    "not-laying-tapped": ("No grid is being laid any more.", "Er wordt geen speelveld meer gelegd."),
    "lay-not-your-turn": (
        "It is {name}'s turn to lay a tile. If {name} cannot, 'lay rest' finishes the grid.",
        "{name} is aan de beurt om een tegel te leggen. Kan {name} niet, dan maakt 'plaats rest' het speelveld af.",
    ),
    "laying-moved-on": (
        "The grid has changed meanwhile, so nothing was laid.",
        "Het speelveld is intussen veranderd, dus er is niets gelegd.",
    ),
    "tile-stays": (
        "Another tile has been laid since, so yours stays.",
        "Er is daarna al een tegel gelegd, dus de jouwe blijft liggen.",
    ),
    "follow-while-laying": (
        "The grid is not finished. Lay the rest first.",
        "Het speelveld is nog niet af. Leg eerst de rest.",
    ),
    "no-setup-to-follow-tapped": (
        "The helper does not know your grid. Choose Follow our own grid, under More, Other entries.",
        "De hulp kent jullie speelveld niet. Kies Volg ons eigen speelveld, onder Meer, Andere invoer.",
    ),
    "order-is-laid": (
        "The grid is laid in this turn order. For another order, start the next game with the names.",
        "Het speelveld is in deze volgorde gelegd. Begin voor een andere volgorde het volgende spel, met de namen.",
    ),
    "no-such-round": (
        "There is no game {number}: this table has had {count:game|games}.",
        "Spel {number} bestaat niet: deze tafel had {count:spel|spellen}.",
    ),
    "not-in-that-game": ("You did not play in game {number}.", "Aan spel {number} deed je niet mee."),
    "game-not-over": ("Game {number} is not over yet.", "Spel {number} is nog niet uit."),
    "result-won": ("Game {number} ({players:,}): {winner} won", "Spel {number} ({players:,}): {winner} won"),
    "result-playing": ("Game {number} ({players:,}): being played", "Spel {number} ({players:,}): nog bezig"),
    "result-unfinished": ("Game {number} ({players:,}): not finished", "Spel {number} ({players:,}): niet uitgespeeld"),
    "no-unfinished-practice": (
        "There is no unfinished practice game. 'games' lists all.",
        "Er is geen onaf oefenspel. 'spellen' toont ze allemaal.",
    ),
    "ask-way": (
        "How do you lay out the tiles? 1 at random, 2 at random, with everyone equally easy to reach, 3 in turns "
        "(advanced), 4 they lie there already. (Enter skips)",
        "Hoe leggen jullie de tegels? 1 willekeurig, 2 willekeurig, met iedereen even goed bereikbaar, 3 om de beurt "
        "(gevorderd), 4 ze liggen er al. (Enter slaat over)",
    ),
    "seats-connected": ("Connected: {players:player,}.", "Verbonden: {players:player,}."),
    "seats-unseated": ("Not yet seated: {players:player,}.", "Nog niet aangeschoven: {players:player,}."),
    "host-knock": (
        "Someone asks for {player:player}'s seat: type 'admit' and the word on their screen, or 'decline'.",
        "Iemand vraagt om de plek van {player:player}: typ 'toelaten' en het woord op dat scherm, of 'weiger'.",
    ),
    "host-choose": (
        "Or type setup here, with --fair, --advanced or --own.",
        "Of typ hier opzet, met --eerlijk, --gevorderd of --eigen.",
    ),
    "host-sure-new": ("This game is not over.", "Dit spel is nog niet uit."),
    "host-moved": (
        "This computer has another address now, so no phone has its seat any more.",
        "Deze computer heeft nu een ander adres, dus geen telefoon heeft zijn plek nog.",
    ),
    "host-free-all": (
        "Free all seats; everyone scans again and keeps their notes",
        "Maak alle plekken vrij; iedereen scant opnieuw en houdt zijn notities",
    ),
    "host-keep-seats": ("Keep the seats", "Laat de plekken bezet"),
    "host-free-all-how": (
        "'free all' lets everyone take theirs again.",
        "Met 'vrij alle' kan iedereen weer aanschuiven.",
    ),
    "public-choose": ("Choose the grid on a phone.", "Kies het speelveld op een telefoon."),
    "public-score": ("Wins: {wins:,}.", "Gewonnen: {wins:,}."),
    "public-code": ("{player:player} guessed {tokens:,space}", "{player:player} raadde {tokens:,space}"),
    "public-number": (
        "{player:player} guessed {tokens:,space} as the {scope:rank}",
        "{player:player} raadde {tokens:,space} als {scope:rank}",
    ),
    "verdict-yes": (": right", ": goed"),
    "verdict-no": (": wrong, and misses the next turn", ": fout, en slaat de volgende beurt over"),
    "presence-connected": ("connected", "verbonden"),
    "presence-away": ("not connected", "niet verbonden"),
    "presence-unseated": ("no phone", "geen telefoon"),
    "presence-sits-out": ("sits out", "doet even niet mee"),
    "call-turn": ("Your turn", "Jouw beurt"),
    "call-question": ("A question for you", "Een vraag voor jou"),
    "page-are-you": ("Are you {name}?", "Ben jij {name}?"),
    "page-i-am": ("I am {name}", "Ik ben {name}"),
    "page-someone-other": ("No, I am someone else", "Nee, ik ben iemand anders"),
    "page-seat-shows": (
        "{name}'s screen shows everyone else's code, so only {name} may see it.",
        "Op het scherm van {name} staan de codes van alle anderen, dus alleen {name} mag het zien.",
    ),
    "page-seat-held": (
        "{name} has a seat on another screen. To move here, a player must let you in.",
        "{name} zit al op een ander scherm. Om hierheen te verhuizen moet een speler je toelaten.",
    ),
    "page-seat-late": (
        "The table has begun, so a player must let you in as {name}.",
        "De tafel is al begonnen, dus een speler moet je als {name} toelaten.",
    ),
    "page-not-listed": (
        "Not listed? A player can add you, under More, Next game.",
        "Sta je er niet bij? Een speler kan je toevoegen, onder Meer, Volgend spel.",
    ),
    "page-knocked": ("You have asked for {name}'s seat", "Je hebt om de plek van {name} gevraagd"),
    "page-knocked-how": (
        "Tap this word on your old phone, if that still works. Else show it to a player, who taps it to let you "
        "in. Or type 'admit' and this word on the laptop.",
        "Tik dit woord aan op je oude telefoon, als die het nog doet. Laat het anders zien aan een speler: die "
        "tikt het aan om je toe te laten. Of typ 'toelaten' en dit woord op de laptop.",
    ),
    "page-knock": (
        "Someone asks for {player:player}'s seat. If it is {player:player}, tap the word on their screen.",
        "Iemand vraagt om de plek van {player:player}. Is dat {player:player}, tik dan op het woord op dat scherm.",
    ),
    "page-knock-me": (
        "Another screen asks for your seat. To let it in, tap the word that it shows.",
        "Een ander scherm vraagt om jouw plek. Wil je het toelaten, tik dan op het woord dat erop staat.",
    ),
    "page-knock-holder": (
        "Someone asks for {player:player}'s seat. {player:player} is still connected, and decides.",
        "Iemand vraagt om de plek van {player:player}. {player:player} is nog verbonden, en beslist.",
    ),
    "page-turn-away": ("Do not let in", "Niet toelaten"),
    "page-proposal": (
        "{name} wants to stop this game, and start one for {players:,and}.",
        "{name} wil dit spel stoppen, en er een beginnen met {players:,and}.",
    ),
    "page-play-on": ("Play on", "Doorspelen"),
    "page-watch": ("Only watch", "Alleen meekijken"),
    "page-public": ("Table screen", "Tafelscherm"),
    "page-score": ("Scoreboard", "Stand"),
    "page-wins": ("{count:win|wins}", "{count} gewonnen"),
    "page-score-of": ("{wins} won of {finished}", "{wins} gewonnen van {finished}"),
    "page-looking-back": (
        "This is game {number}. The table has moved on.",
        "Dit is spel {number}. De tafel is al verder.",
    ),
    "page-join": ("Join", "Doe mee"),
    "page-unfinished": ("Your last practice game is not finished.", "Je vorige oefenspel is nog niet uit."),
    "page-not-me": ("I am not {name}", "Ik ben niet {name}"),
    "page-other-players": ("Other players or order", "Andere spelers of volgorde"),
    "page-way-once": (
        "{players:,and} play. One of you chooses for all.",
        "{players:,and} spelen. Een van jullie kiest voor iedereen.",
    ),
    "page-way-again": (
        "This replaces the grid for everyone, with any tiles that were laid.",
        "Dit vervangt het speelveld voor iedereen, ook de tegels die al gelegd zijn.",
    ),
    "way-random": ("A random grid", "Een willekeurig speelveld"),
    "way-random-why": ("The helper shuffles the tiles. The quickest.", "De hulp schudt de tegels. Het snelst."),
    "way-fair": ("A fair grid", "Een eerlijk speelveld"),
    "way-fair-why": (
        "Random, but no player's tiles are much easier to reach.",
        "Willekeurig, en ieders tegels zijn even goed bereikbaar.",
    ),
    "way-advanced": ("We lay it together", "We leggen het samen"),
    "way-advanced-why": (
        "The advanced variant: a tile each, in turn.",
        "De gevorderde variant: om de beurt een tegel.",
    ),
    "way-own": ("It lies on the table already", "Het ligt al op tafel"),
    "way-own-why": ("Play on the grid that you have.", "Speel op het speelveld dat er ligt."),
    "page-ready": ("Ready: enter the deal", "Klaar: voer de codefiches in"),
    "page-quick-short": ("Only the questions", "Alleen de vragen"),
    "page-follow-short": ("Tap every move too", "Tik ook elke zet"),
    "page-setup-details": ("To lay this grid again", "Om dit speelveld nog eens te leggen"),
    "page-seed": ("Seed {seed}. Grid code: {code}.", "Startgetal {seed}. Speelveldcode: {code}."),
    "page-grid-code": ("Grid code: {code}.", "Speelveldcode: {code}."),
    "page-lay-how": (
        "Tap a tile, then a free square. Lay the real one there too.",
        "Tik een tegel aan, dan een vrij vak. Leg de echte daar ook neer.",
    ),
    "page-lay-yours": ("These tiles are yours to lay.", "Deze tegels leg jij."),
    "page-lay-auto": ("Choose for me", "Kies voor mij"),
    "page-lay-on": ("Go on laying the grid", "Verder met het speelveld leggen"),
    "page-next-won": (
        "Whoever is still looking back can finish that. This game stays on the scoreboard.",
        "Wie nog terugkijkt, kan dat afmaken. Dit spel blijft bij de stand staan.",
    ),
    "page-next-doubted": (
        "By your notes, the winning guess was wrong. If so, correct it and play on.",
        "Volgens jouw notities was de winnende code fout. Is dat zo, verbeter het dan en speel door.",
    ),
    "page-next-agree": (
        "This game is not over, so a second player must agree.",
        "Dit spel is nog niet uit, dus een tweede speler moet akkoord gaan.",
    ),
    "page-next-deal": (
        "This game's grid, codes and hands then no longer count, for anyone.",
        "Het speelveld, de codes en de codefiches van dit spel tellen dan voor niemand meer.",
    ),
    "page-next-starts": ("The same players; {name} starts", "Dezelfde spelers; {name} begint"),
    "page-roster-how": (
        "Tap the names in turn order. Whoever you leave out sits out.",
        "Tik de namen aan in speelvolgorde. Wie je overslaat, doet even niet mee.",
    ),
    "page-new-player": ("A new player", "Een nieuwe speler"),
    "page-roster-done": ("Start with {count:player|players}", "Begin met {count:speler|spelers}"),
    "page-sure-reopen": (
        "Everyone goes to the game that the table left last, as it was. Until someone plays on there, the same "
        "button brings you back here.",
        "Iedereen gaat naar het spel dat de tafel het laatst verliet, zoals het was. Zolang daar niemand verder "
        "speelt, brengt dezelfde knop jullie hier terug.",
    ),
    "page-sure-vacate": (
        "This seat opens again. The codes, tokens, questions and guesses that came from it are withdrawn; the grid, "
        "the moves and a win stay. Everyone is told.",
        "Deze plek komt weer vrij. De codes, codefiches, vragen en pogingen van deze plek worden ingetrokken; het "
        "speelveld, de zetten en een winst blijven. Iedereen hoort het.",
    ),
    "page-sure-agree": (
        "This game ends for everyone, without a winner.",
        "Dit spel stopt dan voor iedereen, zonder winnaar.",
    ),
    "page-sure-lay": ("The helper lays everyone's remaining tiles.", "De hulp legt ieders overgebleven tegels."),
    "heading-evening": ("This evening", "Deze avond"),
    "button-next": ("Next game", "Volgend spel"),
    "button-reopen": ("Back to the last game", "Terug naar het vorige spel"),
    "button-vacate": ("This is not me", "Dit ben ik niet"),
    "button-agree": ("Stop this game", "Stop dit spel"),
    "button-lay": ("Lay the rest", "Leg de rest"),
    "button-way": ("Another grid", "Ander speelveld"),
    "button-unfinished": ("My unfinished game", "Mijn onafgemaakte spel"),
    "tap-way": ("Which grid do you play on?", "Op welk speelveld spelen jullie?"),
    "tap-lay": ("Lay a tile for {player:player}", "Leg een tegel voor {player:player}"),
    "tap-lay-me": ("Your turn to lay a tile", "Jij legt nu een tegel"),
    "tap-lay-waits": ("{player:player} lays a tile", "{player:player} legt een tegel"),
    "tap-next": ("The next game", "Het volgende spel"),
    "tap-roster": ("Who plays?", "Wie spelen er?"),
    "tap-sure-reopen": ("Go back to the last game?", "Terug naar het vorige spel?"),
    "tap-sure-vacate": ("Give up this seat?", "Deze plek opgeven?"),
    "tap-whose-phone": ("Is that your own new phone?", "Is dat je eigen nieuwe telefoon?"),
    "page-whose-phone": (
        "If not, you give up this seat and then choose your own name. What you entered here is withdrawn.",
        "Zo niet, dan geef je deze plek op, en kies je daarna je eigen naam. Wat je hier invoerde, wordt ingetrokken.",
    ),
    "option-phone-me": ("Yes, I am moving to it", "Ja, ik ga daarop verder"),
    "option-phone-other": ("No, that is the real {name}", "Nee, dat is de echte {name}"),
    "tap-sure-agree": ("Stop this game?", "Dit spel stoppen?"),
    "tap-sure-lay": ("Have the rest laid?", "De rest laten leggen?"),
    "tap-dealt": ("The tokens that you kept from the deal", "De codefiches die je na het delen overhield"),
    "seats-away": ("Seated, not connected: {players:player,}.", "Aangeschoven, niet verbonden: {players:player,}."),
    "host-setup-stays": (
        "This table has chosen its setup already, and keeps it. To change that, type 'setup' with the flag.",
        "Deze tafel heeft al een opzet gekozen, en houdt die. Typ 'opzet' met de optie om dat te wijzigen.",
    ),
    "game-may-go-on": (
        "Game {number} can still be reopened. Its review comes once the next game is under way.",
        "Spel {number} kan nog worden heropend. De terugblik komt zodra het volgende spel loopt.",
    ),
    "page-other-seat": ("I do play, under another name", "Ik doe wel mee, onder een andere naam"),
    "knock-seat-free": ("That seat is free now. Tap your name again.", "Die plek is nu vrij. Tik opnieuw op je naam."),
    "page-score-none": ("no finished game yet", "nog geen spel uit"),
    "lay-not-your-turn-tapped": (
        "It is {name}'s turn to lay a tile.",
        "{name} is aan de beurt om een tegel te leggen.",
    ),
}
