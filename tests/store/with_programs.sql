-- A data folder with objects, programs and a programmed game under way. Never edit or remake it.
PRAGMA application_id = 1414352719;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE accounts (id INTEGER PRIMARY KEY, balance INTEGER NOT NULL);
INSERT INTO "accounts" VALUES(0,-4000);
INSERT INTO "accounts" VALUES(66,1000);
INSERT INTO "accounts" VALUES(69,1000);
INSERT INTO "accounts" VALUES(71,1000);
INSERT INTO "accounts" VALUES(73,1000);
CREATE TABLE head_to_heads (
        player INTEGER NOT NULL, rival INTEGER NOT NULL CHECK (player < rival), game TEXT NOT NULL,
        wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL,
        day INTEGER NOT NULL, games_that_day INTEGER NOT NULL,
        PRIMARY KEY (player, rival, game)) WITHOUT ROWID;
CREATE TABLE ledger (
        id INTEGER PRIMARY KEY, at REAL NOT NULL,
        source INTEGER NOT NULL, target INTEGER NOT NULL,
        amount INTEGER NOT NULL CHECK (amount > 0), memo TEXT NOT NULL);
INSERT INTO "ledger" VALUES(1,1800000000.0,0,66,1000,'Starting credits');
INSERT INTO "ledger" VALUES(2,1800000000.0,0,69,1000,'Starting credits');
INSERT INTO "ledger" VALUES(3,1800000000.0,0,71,1000,'Starting credits');
INSERT INTO "ledger" VALUES(4,1800000000.0,0,73,1000,'Starting credits');
CREATE TABLE mail (
        recipient INTEGER NOT NULL, number INTEGER NOT NULL, sender INTEGER NOT NULL,
        at REAL NOT NULL, text TEXT NOT NULL, is_read INTEGER NOT NULL,
        PRIMARY KEY (recipient, number));
CREATE TABLE probes (count INTEGER NOT NULL);
INSERT INTO "probes" VALUES(0);
CREATE TABLE rating_counts (
        game TEXT NOT NULL, since INTEGER NOT NULL, width INTEGER NOT NULL, lowest INTEGER NOT NULL,
        players INTEGER NOT NULL, PRIMARY KEY (game, since, width, lowest)) WITHOUT ROWID;
CREATE TABLE ratings (
        player INTEGER NOT NULL, game TEXT NOT NULL, mu REAL NOT NULL, sigma REAL NOT NULL,
        games INTEGER NOT NULL, days TEXT NOT NULL, points INTEGER NOT NULL, since INTEGER,
        PRIMARY KEY (player, game)) WITHOUT ROWID;
CREATE TABLE records (
        kind TEXT NOT NULL, id INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (kind, id));
INSERT INTO "records" VALUES('counter',0,'{"last":98}');
INSERT INTO "records" VALUES('room',1,'{"name":"The Tavern","description":"Dice rattle under a low roof of old hull plate. Pilots come here between runs, and there is always a table free.","key":"tavern"}');
INSERT INTO "records" VALUES('room',2,'{"name":"The Concourse","description":"Footsteps echo down the main hall of Farthing Port. A patient voice announces delays in nine languages.","key":"concourse"}');
INSERT INTO "records" VALUES('room',3,'{"name":"The Night Market","description":"Woks hiss and traders shout along an alley of stalls. It is always night here, by popular vote.","key":"market"}');
INSERT INTO "records" VALUES('room',4,'{"name":"The Curio Shop","description":"Small things tick and chime in the dust, all left behind by someone in a hurry.","key":"curios","stock":["postcard","meteorite","compass","music-box","orrery"]}');
INSERT INTO "records" VALUES('room',5,'{"name":"The Air Garden","description":"Warm mist drifts over the beans and tomato vines that keep the port breathing. Bees work the rows.","key":"garden"}');
INSERT INTO "records" VALUES('room',6,'{"name":"The Star Dome","description":"Cold glass curves overhead, with a ringed planet turning beyond it. This is the one silent place in the port.","key":"dome"}');
INSERT INTO "records" VALUES('room',7,'{"name":"The Docks","description":"Cranes groan, and the deck shivers as each ship clamps on. The air tastes of hot metal.","key":"docks"}');
INSERT INTO "records" VALUES('room',8,'{"name":"The Freighter''s Galley","description":"The Second Chance has been waiting six years for a spare part. Her crew keep the kettle hot and the table clear for a game.","key":"galley"}');
INSERT INTO "records" VALUES('room',9,'{"name":"The Service Tunnel","description":"Pipes knock and gurgle along a passage that is on no map. One end smells of fuel, and the other of beer.","key":"tunnel"}');
INSERT INTO "records" VALUES('room',10,'{"name":"The Game Store","description":"Narrow shelves smell of felt and varnish.","key":"store","stock":["liars-dice","tavern-dice","pig","blackjack","holdem","mia","roulette","ship-captain-crew"]}');
INSERT INTO "records" VALUES('room',11,'{"name":"The Snug","description":"A heavy curtain shuts out the noise of the bar. There is just room for a card table and a stove.","key":"snug"}');
INSERT INTO "records" VALUES('room',12,'{"name":"The Loft","description":"A quiet card room under the rafters, with deep carpet and a lamp over each table.","key":"loft"}');
INSERT INTO "records" VALUES('room',13,'{"name":"The Cellar","description":"Cool air, a slow drip, and upturned barrels for tables. The long games are played down here.","key":"cellar"}');
INSERT INTO "records" VALUES('room',14,'{"name":"The Back Room","description":"One lamp, one round table, and a wall of chalk. The port''s founders played their first game here.","key":"backroom","traits":{"details":[["chalk","The scores of that first game. Everyone seems to have lost."],["lamp","It was the landing light of the first ship down."],["table","It has five sides worn smooth, and a sixth that nobody would sit at."]],"programs":[{"verb":"on_enter","source":"move(\"iron key\", \"biscuit jar\")\ntell(\"Somewhere in the wall, a chute rattles.\")"}]}}');
INSERT INTO "records" VALUES('exit',34,'{"name":"tavern","room":2,"to":1,"aliases":["in"],"key":"concourse.tavern"}');
INSERT INTO "records" VALUES('exit',35,'{"name":"market","room":2,"to":3,"key":"concourse.market"}');
INSERT INTO "records" VALUES('exit',36,'{"name":"garden","room":2,"to":5,"key":"concourse.garden"}');
INSERT INTO "records" VALUES('exit',37,'{"name":"docks","room":2,"to":7,"key":"concourse.docks"}');
INSERT INTO "records" VALUES('exit',38,'{"name":"concourse","room":3,"to":2,"aliases":["out"],"key":"market.concourse"}');
INSERT INTO "records" VALUES('exit',39,'{"name":"curios","room":3,"to":4,"aliases":["shop"],"key":"market.curios"}');
INSERT INTO "records" VALUES('exit',40,'{"name":"garden","room":3,"to":5,"key":"market.garden"}');
INSERT INTO "records" VALUES('exit',41,'{"name":"market","room":4,"to":3,"aliases":["out"],"key":"curios.market"}');
INSERT INTO "records" VALUES('exit',42,'{"name":"concourse","room":5,"to":2,"aliases":["out"],"key":"garden.concourse"}');
INSERT INTO "records" VALUES('exit',43,'{"name":"market","room":5,"to":3,"key":"garden.market"}');
INSERT INTO "records" VALUES('exit',44,'{"name":"dome","room":5,"to":6,"aliases":["up","u"],"key":"garden.dome"}');
INSERT INTO "records" VALUES('exit',45,'{"name":"garden","room":6,"to":5,"aliases":["down","d"],"key":"dome.garden"}');
INSERT INTO "records" VALUES('exit',46,'{"name":"loft","room":6,"to":12,"key":"dome.loft"}');
INSERT INTO "records" VALUES('exit',47,'{"name":"concourse","room":7,"to":2,"aliases":["out"],"key":"docks.concourse"}');
INSERT INTO "records" VALUES('exit',48,'{"name":"freighter","room":7,"to":8,"aliases":["ship"],"key":"docks.freighter"}');
INSERT INTO "records" VALUES('exit',49,'{"name":"tunnel","room":7,"to":9,"aliases":["down","d"],"key":"docks.tunnel"}');
INSERT INTO "records" VALUES('exit',50,'{"name":"docks","room":8,"to":7,"aliases":["out"],"key":"galley.docks"}');
INSERT INTO "records" VALUES('exit',51,'{"name":"docks","room":9,"to":7,"aliases":["up","u"],"key":"tunnel.docks"}');
INSERT INTO "records" VALUES('exit',52,'{"name":"cellar","room":9,"to":13,"key":"tunnel.cellar"}');
INSERT INTO "records" VALUES('exit',53,'{"name":"store","room":1,"to":10,"aliases":["shop"],"key":"tavern.store"}');
INSERT INTO "records" VALUES('exit',54,'{"name":"snug","room":1,"to":11,"key":"tavern.snug"}');
INSERT INTO "records" VALUES('exit',55,'{"name":"upstairs","room":1,"to":12,"aliases":["up","u"],"key":"tavern.upstairs"}');
INSERT INTO "records" VALUES('exit',56,'{"name":"downstairs","room":1,"to":13,"aliases":["down","d"],"key":"tavern.downstairs"}');
INSERT INTO "records" VALUES('exit',57,'{"name":"concourse","room":1,"to":2,"aliases":["out"],"key":"tavern.concourse"}');
INSERT INTO "records" VALUES('exit',58,'{"name":"tavern","room":10,"to":1,"aliases":["out"],"key":"store.tavern"}');
INSERT INTO "records" VALUES('exit',59,'{"name":"tavern","room":11,"to":1,"aliases":["out"],"key":"snug.tavern"}');
INSERT INTO "records" VALUES('exit',60,'{"name":"tavern","room":12,"to":1,"aliases":["downstairs","down","d","out"],"key":"loft.tavern"}');
INSERT INTO "records" VALUES('exit',61,'{"name":"dome","room":12,"to":6,"aliases":["up","u"],"key":"loft.dome"}');
INSERT INTO "records" VALUES('exit',62,'{"name":"tavern","room":13,"to":1,"aliases":["upstairs","up","u","out"],"key":"cellar.tavern"}');
INSERT INTO "records" VALUES('exit',63,'{"name":"tunnel","room":13,"to":9,"key":"cellar.tunnel"}');
INSERT INTO "records" VALUES('exit',64,'{"name":"door","room":13,"to":14,"key":"cellar.door","traits":{"lock":["30"],"messages":[["nogo","The door is locked. The bartender may know where its key is."],["leave","The iron key turns with a groan."]]}}');
INSERT INTO "records" VALUES('exit',65,'{"name":"cellar","room":14,"to":13,"aliases":["out","door"],"key":"backroom.cellar"}');
INSERT INTO "records" VALUES('thing',15,'{"name":"fountain","description":"In this gravity the water falls so slowly that you can hear each drop land.","place":2,"key":"concourse.fountain"}');
INSERT INTO "records" VALUES('thing',16,'{"name":"noodle stall","description":"The same pot of broth has been simmering since the port was built.","place":3,"key":"market.stall"}');
INSERT INTO "records" VALUES('thing',17,'{"name":"clockwork parrot","description":"It tilts its head and says: half price back, no questions asked.","place":4,"key":"curios.parrot"}');
INSERT INTO "records" VALUES('thing',18,'{"name":"lemon tree","description":"It bears seven lemons, each with a number and a waiting list.","place":5,"key":"garden.tree"}');
INSERT INTO "records" VALUES('thing',19,'{"name":"radio telescope","description":"In its earpiece a pulsar ticks away, steadier than any clock.","place":6,"key":"dome.radio"}');
INSERT INTO "records" VALUES('thing',20,'{"name":"crate","description":"It is labelled machine parts, and it is snoring.","place":7,"key":"docks.crate"}');
INSERT INTO "records" VALUES('thing',21,'{"name":"captain''s log","description":"The last two thousand entries all say: leaving tomorrow.","place":8,"key":"galley.log"}');
INSERT INTO "records" VALUES('thing',22,'{"name":"scratched message","description":"You trace the letters: there were only three fives.","place":9,"key":"tunnel.message"}');
INSERT INTO "records" VALUES('thing',23,'{"name":"long bar","description":"It was once a freighter''s wing, and still hums when a ship takes off.","place":1,"key":"tavern.bar"}');
INSERT INTO "records" VALUES('thing',24,'{"name":"noticeboard","description":"A sheet of cork, with a pencil on a string. Anyone may write on it.","place":1,"key":"tavern.notice","aliases":["notice","notices"],"traits":{"kind":"note","lock":["everyone"],"lines":[{"text":"The top notice reads: New here? Type help newcomers. Looking for a game? Type tables."},{"text":"Welcome all.","writer":66}]}}');
INSERT INTO "records" VALUES('thing',25,'{"name":"bartender","description":"She has four arms, and is polishing two glasses. Try order tea from bartender, or ask bartender about games.","place":1,"key":"tavern.bartender","aliases":["barkeep"],"traits":{"programs":[{"verb":"order","source":"drinks = {\n    \"ale\": \"a mug of dark ale, brewed in a ballast tank\",\n    \"tea\": \"a pot of tea, with a slice of the garden''s own lemon\",\n    \"coffee\": \"a small, fierce coffee\",\n    \"cider\": \"a glass of cider that fizzes slowly in this gravity\",\n    \"water\": \"a glass of comet water, older than the sun\",\n}\nsaid = [word.lower().strip(\".,!?\").removesuffix(\"s\") for word in args]\nwanted = [name for name in drinks if name in said]\nif wanted:\n    tell(f''The bartender slides you {drinks[wanted[0]]}. \"On the house.\"'')\n    announce(f\"The bartender serves {player.name} some {wanted[0]}.\")\nelse:\n    tell(''The bartender says, \"I have ale, tea, coffee, cider and water. Try order tea from bartender.\"'')"},{"verb":"ask","source":"answers = [\n    (\"build program make making\", \"Half this port was built by its regulars. Type help building guide.\"),\n    (\"key door room lock\", \"The back room? It is off the cellar. The last one out always drops the key in a jar, in the snug.\"),\n    (\"nim match\", \"Nim is the one with matchsticks, in the snug. Type play nim vs computer.\"),\n    (\"game play table\", \"Type games to hear them, and tables to hear who is waiting. Never played? Type tutorial.\"),\n    (\"credit money broke\", \"Credits come and go. Run low, and the house tops you up. Type help credits.\"),\n    (\"drink order menu\", \"I have ale, tea, coffee, cider and water. Try order tea from bartender.\"),\n]\nsaid = \" \" + \" \".join(args).lower()\nfits = [answer for words, answer in answers if any(\" \" + word in said for word in words.split())]\nanswer = fits[0] if fits else \"Ask me about games, credits, drinks, Nim, building or the back room.\"\ntell(f''The bartender says, \"{answer}\"'')"},{"verb":"on_say","source":"drinks = [name for name in (\"ale\", \"tea\", \"coffee\", \"cider\", \"water\") if name in args]\nif drinks:\n    tell(f''The bartender slides you some {drinks[0]}. \"On the house.\"'')\n    announce(f\"The bartender serves {player.name} some {drinks[0]}.\")\nelif \"thanks\" in args or \"thank\" in args:\n    tell(\"The bartender nods.\")\nelse:\n    tell(f''The bartender says, \"Evening, {player.name}. Try order tea from bartender, or ask bartender about games.\"'')"}]}}');
INSERT INTO "records" VALUES('thing',26,'{"name":"shopkeeper","description":"An elderly robot who knows the odds of everything, and has never placed a bet.","place":10,"key":"store.shopkeeper"}');
INSERT INTO "records" VALUES('thing',27,'{"name":"stove","description":"It runs on waste heat from the reactor. The crackle is a recording.","place":11,"key":"snug.stove"}');
INSERT INTO "records" VALUES('thing',28,'{"name":"sleeping cat","description":"She has the best chair, and has seen every bluff there is.","place":11,"key":"snug.cat"}');
INSERT INTO "records" VALUES('thing',29,'{"name":"biscuit jar","description":"It has not held a biscuit in years.","place":11,"key":"snug.jar","traits":{"kind":"container"}}');
INSERT INTO "records" VALUES('thing',30,'{"name":"iron key","description":"Its label says: back room, off the cellar.","place":29,"key":"snug.key"}');
INSERT INTO "records" VALUES('thing',31,'{"name":"Nim board","description":"A tray of matchsticks. Type play nim. A builder can read its rules, with @list nim:rules.","place":11,"key":"snug.nim","traits":{"kind":"board","programs":[{"verb":"rules","source":"\"\"\"Take turns to pick 1, 2 or 3 matches from a heap. Whoever picks the last one wins.\n\nType pick and a number, as in pick 2. The heap starts with 11 to 15 matches.\n\"\"\"\nSEATS = 2, 4\n\ndef start(names):\n    return turn({\"left\": random.randint(11, 15), \"names\": names}, 0, [])\n\ndef move(state, seat, command):\n    count = int(command[-1])\n    state[\"left\"] -= count\n    said = [f\"{state[''names''][seat]} picks {count}.\"]\n    if state[\"left\"] == 0:\n        return {\"state\": state, \"say\": said, \"winners\": [seat]}\n    return turn(state, (seat + 1) % len(state[\"names\"]), said)\n\ndef turn(state, seat, said):\n    moves = [f\"pick {count}\" for count in (1, 2, 3) if count <= state[\"left\"]]\n    prompt = f\"{state[''left'']} left.\"\n    return {\"state\": state, \"say\": said, \"moves\": {seat: moves}, \"prompt\": {seat: prompt}}","seats":[2,4],"about":["Take turns to pick 1, 2 or 3 matches from a heap. Whoever picks the last one wins.","Type pick and a number, as in pick 2. The heap starts with 11 to 15 matches."]}],"is_published":true}}');
INSERT INTO "records" VALUES('thing',32,'{"name":"ship''s clock","description":"It keeps the time of a port that closed long ago, so it is never late here.","place":12,"key":"loft.clock"}');
INSERT INTO "records" VALUES('thing',33,'{"name":"oak cask","description":"Real wood, forty light years from the nearest oak. People pat it for luck.","place":13,"key":"cellar.cask"}');
INSERT INTO "records" VALUES('player',66,'{"name":"Wiz","password_hash":"636f727265637420686f727365","room":76,"role":"wizard","last_address":"127.0.0.1","seen_at":1800000000.0}');
INSERT INTO "records" VALUES('thing',67,'{"name":"liar''s dice board","description":"A folding board with a rack of leather cups and more dice than you could count.","place":66,"owner":66,"key":"liars-dice","game":"liars-dice"}');
INSERT INTO "records" VALUES('act',68,'{"at":1800000000.0,"text":"Wiz claimed the world as its wizard."}');
INSERT INTO "records" VALUES('player',69,'{"name":"Ada","password_hash":"636f727265637420686f727365","room":76,"role":"programmer","last_address":"127.0.0.1","seen_at":1800000000.0}');
INSERT INTO "records" VALUES('thing',70,'{"name":"liar''s dice board","description":"A folding board with a rack of leather cups and more dice than you could count.","place":69,"owner":69,"key":"liars-dice","game":"liars-dice"}');
INSERT INTO "records" VALUES('player',71,'{"name":"Bo","password_hash":"636f727265637420686f727365","room":1,"turns_played":{"hunch#91":1},"last_address":"127.0.0.1","seen_at":1800000000.0}');
INSERT INTO "records" VALUES('thing',72,'{"name":"liar''s dice board","description":"A folding board with a rack of leather cups and more dice than you could count.","place":71,"owner":71,"key":"liars-dice","game":"liars-dice"}');
INSERT INTO "records" VALUES('player',73,'{"name":"Cy","password_hash":"636f727265637420686f727365","room":1,"turns_played":{"hunch#91":1},"last_address":"127.0.0.1","seen_at":1800000000.0}');
INSERT INTO "records" VALUES('thing',74,'{"name":"liar''s dice board","description":"A folding board with a rack of leather cups and more dice than you could count.","place":73,"owner":73,"key":"liars-dice","game":"liars-dice"}');
INSERT INTO "records" VALUES('act',75,'{"at":1800000000.0,"text":"Wiz made Ada a programmer."}');
INSERT INTO "records" VALUES('room',76,'{"name":"The Cabin","description":"A captain''s cabin that smells of tar. There is one porthole.","owner":69,"traits":{"details":[["porthole","Stars drift past, very slowly."]]}}');
INSERT INTO "records" VALUES('thing',77,'{"name":"letter","description":"","place":76,"owner":69,"maker":69,"traits":{"kind":"note","lines":[{"text":"The key is in the chest.","writer":69}]}}');
INSERT INTO "records" VALUES('thing',78,'{"name":"sea chest","description":"","place":76,"owner":69,"maker":69,"traits":{"kind":"container","is_open":true}}');
INSERT INTO "records" VALUES('thing',79,'{"name":"brass key","description":"","place":66,"owner":69,"maker":69,"lent_from":78}');
INSERT INTO "records" VALUES('room',80,'{"name":"The Strongroom","description":"","owner":69}');
INSERT INTO "records" VALUES('exit',81,'{"name":"north","room":76,"to":80,"aliases":["n"],"owner":69,"traits":{"lock":["79"],"messages":[["nogo","It needs a brass key."],["oleave","%n ducks through the low door."]]}}');
INSERT INTO "records" VALUES('exit',82,'{"name":"south","room":80,"to":76,"aliases":["s"],"owner":69}');
INSERT INTO "records" VALUES('thing',83,'{"name":"bell","description":"","place":76,"owner":69,"maker":69,"traits":{"programs":[{"verb":"ring","source":"state[\"rings\"] = state.get(\"rings\", 0) + 1\ntell(f\"Clang number {state[''rings'']}.\")\nannounce(f\"{player.name} rings it.\")","author":69,"id":86}]}}');
INSERT INTO "records" VALUES('properties',83,'{"state":"{\"rings\":1}"}');
INSERT INTO "records" VALUES('thing',87,'{"name":"parrot","description":"","place":76,"owner":69,"maker":69,"traits":{"programs":[{"verb":"on_say","source":"if \"key\" in args:\n    tell(\"Try the chest! Try the chest!\")\n    later(5, \"on_yawn\")\nelse:\n    tell(f\"Hello, {player.name}! Ask me about the key!\")","author":69,"id":88},{"verb":"on_yawn","source":"tell(\"It goes back to sleep.\")","author":69,"id":89}]}}');
INSERT INTO "records" VALUES('timer',90,'{"object":87,"verb":"on_yawn","at":1800000005.0,"player":69,"hands":[69]}');
INSERT INTO "records" VALUES('thing',91,'{"name":"Hunch board","description":"","place":69,"owner":69,"game":"hunch#91","maker":69,"traits":{"kind":"board","programs":[{"verb":"rules","source":"\"\"\"Each player has one hidden die. The first to guess the total wins.\"\"\"\nSEATS = 2, 4\ndef start(names):\n    dice = [random.randint(1, 6) for name in names]\n    totals = list(range(len(names), 6 * len(names) + 1))\n    reply = turn({\"names\": names, \"dice\": dice, \"totals\": totals}, 0, [])\n    reply[\"tell\"] = {}\n    for seat, die in enumerate(dice):\n        reply[\"tell\"][seat] = f\"Your die shows {die}.\"\n    return reply\ndef move(state, seat, command):\n    guess = int(command.split()[1])\n    said = f\"{state[''names''][seat]} guesses {guess}\"\n    if guess == sum(state[\"dice\"]):\n        return {\"state\": state, \"say\": [f\"{said}, and is right.\"], \"winners\": [seat]}\n    state[\"totals\"].remove(guess)\n    return turn(state, (seat + 1) % len(state[\"names\"]), [f\"{said}, and is wrong.\"])\ndef turn(state, seat, said):\n    moves = [f\"guess {total}\" for total in state[\"totals\"]]\n    prompt = f\"You have a {state[''dice''][seat]}. Guess the total.\"\n    return {\"state\": state, \"say\": said, \"moves\": {seat: moves}, \"prompt\": {seat: prompt}}","author":69,"id":92,"seats":[2,4],"about":["Each player has one hidden die. The first to guess the total wins."]}],"is_published":true}}');
INSERT INTO "records" VALUES('act',94,'{"at":1800000000.0,"text":"Wiz dug the exit cabin (#93) from The Tavern to The Cabin."}');
INSERT INTO "records" VALUES('exit',93,'{"name":"cabin","room":1,"to":76,"owner":66}');
INSERT INTO "records" VALUES('act',95,'{"at":1800000000.0,"text":"Wiz published the thing Hunch board (#91)."}');
INSERT INTO "records" VALUES('thing',96,'{"name":"gong","description":"","place":69,"owner":69,"maker":69,"traits":{"parent":83}}');
INSERT INTO "records" VALUES('draft',69,'{"object":96,"verb":"strike","lines":["if True"],"is_open":false}');
INSERT INTO "records" VALUES('timer',97,'{"object":87,"verb":"on_yawn","at":1800000005.0,"player":69,"hands":[69]}');
INSERT INTO "records" VALUES('thing',98,'{"name":"house Hunch board","description":"The house has lent it for one game.","place":1,"game":"hunch#91"}');
INSERT INTO "records" VALUES('table',98,'{"game":"hunch#91","wager":0,"options":{},"turn_seconds":120,"chairs":[{"player":71,"name":"Bo","moved":true},{"player":73,"name":"Cy"}],"pause_seconds":2.5,"phase":"playing","step":4,"opened":1,"turn":4,"saved":"{\"version\":1,\"state\":{\"private\":[{\"moves\":[],\"prompt\":\"\",\"told\":\"Your die shows 1.\",\"verbs\":[\"guess\"]},{\"moves\":[\"guess 3\",\"guess 4\",\"guess 5\",\"guess 6\",\"guess 7\",\"guess 8\",\"guess 9\",\"guess 10\",\"guess 11\",\"guess 12\"],\"prompt\":\"You have a 5. Guess the total.\",\"told\":\"Your die shows 5.\",\"verbs\":[\"guess\"]}],\"public\":{\"said\":\" guesses 2, and is wrong.\",\"still_in\":[0,1],\"waiting_on\":[1]},\"secret\":{\"budget\":2647421716027660,\"length\":100,\"program\":92,\"source\":\"\\\"\\\"\\\"Each player has one hidden die. The first to guess the total wins.\\\"\\\"\\\"\\nSEATS = 2, 4\\ndef start(names):\\n    dice = [random.randint(1, 6) for name in names]\\n    totals = list(range(len(names), 6 * len(names) + 1))\\n    reply = turn({\\\"names\\\": names, \\\"dice\\\": dice, \\\"totals\\\": totals}, 0, [])\\n    reply[\\\"tell\\\"] = {}\\n    for seat, die in enumerate(dice):\\n        reply[\\\"tell\\\"][seat] = f\\\"Your die shows {die}.\\\"\\n    return reply\\ndef move(state, seat, command):\\n    guess = int(command.split()[1])\\n    said = f\\\"{state[''names''][seat]} guesses {guess}\\\"\\n    if guess == sum(state[\\\"dice\\\"]):\\n        return {\\\"state\\\": state, \\\"say\\\": [f\\\"{said}, and is right.\\\"], \\\"winners\\\": [seat]}\\n    state[\\\"totals\\\"].remove(guess)\\n    return turn(state, (seat + 1) % len(state[\\\"names\\\"]), [f\\\"{said}, and is wrong.\\\"])\\ndef turn(state, seat, said):\\n    moves = [f\\\"guess {total}\\\" for total in state[\\\"totals\\\"]]\\n    prompt = f\\\"You have a {state[''dice''][seat]}. Guess the total.\\\"\\n    return {\\\"state\\\": state, \\\"say\\\": said, \\\"moves\\\": {seat: moves}, \\\"prompt\\\": {seat: prompt}}\",\"state\":\"{\\\"names\\\":[\\\"\\\",\\\"\\\"],\\\"dice\\\":[1,5],\\\"totals\\\":[3,4,5,6,7,8,9,10,11,12]}\"}}}"}');
INSERT INTO "records" VALUES('last_game',71,'{"identity":[98,1],"game":"hunch#91","terms":{"wager":0,"options":{},"turn_seconds":120,"pause_seconds":2.5,"order":["Cy","Bo"]},"levels":[],"people":2}');
INSERT INTO "records" VALUES('last_game',73,'{"identity":[98,1],"game":"hunch#91","terms":{"wager":0,"options":{},"turn_seconds":120,"pause_seconds":2.5,"order":["Cy","Bo"]},"levels":[],"people":2}');
CREATE TABLE replay_lines (
        board INTEGER, opened INTEGER, number INTEGER, line TEXT NOT NULL,
        PRIMARY KEY (board, opened, number)
    ) WITHOUT ROWID;
INSERT INTO "replay_lines" VALUES(98,1,1,'Hunch: 󰀀 guesses 2, and is wrong.');
CREATE TABLE replays (
        number INTEGER PRIMARY KEY, at REAL NOT NULL,
        board INTEGER NOT NULL, opened INTEGER NOT NULL);
CREATE TABLE results (number INTEGER PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE results_of (
        player INTEGER, private INTEGER, number INTEGER, PRIMARY KEY (player, private, number)
    ) WITHOUT ROWID;
CREATE INDEX ledger_by_source ON ledger (source);
CREATE INDEX ledger_by_target ON ledger (target);
CREATE TRIGGER ledger_is_never_cut BEFORE DELETE ON ledger
        BEGIN SELECT RAISE (ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger
        BEGIN SELECT RAISE (ABORT, 'the ledger is append-only'); END;
CREATE INDEX leaders ON ratings (game, points DESC, player) WHERE since NOT NULL;
CREATE INDEX leaders_by_day ON ratings (game, since, points DESC, player)
        WHERE since NOT NULL;
CREATE TRIGGER rating_is_counted AFTER INSERT ON ratings WHEN new.since NOT NULL BEGIN
        INSERT INTO rating_counts VALUES
            (new.game, 0, 1, new.points, 1), (new.game, new.since, 1, new.points, 1),
            (new.game, 0, 32, new.points & -32, 1), (new.game, new.since, 32, new.points & -32, 1)
            ON CONFLICT (game, since, width, lowest) DO UPDATE SET players = players + 1;
        END;
CREATE TRIGGER rating_is_uncounted AFTER DELETE ON ratings WHEN old.since NOT NULL BEGIN
        UPDATE rating_counts SET players = players - 1
            WHERE game = old.game AND since IN (0, old.since) AND width IN (1, 32)
            AND lowest IN (old.points, old.points & -32) AND lowest = old.points & -width;
        DELETE FROM rating_counts
            WHERE game = old.game AND since IN (0, old.since) AND width IN (1, 32)
            AND lowest IN (old.points, old.points & -32) AND players = 0;
        END;
CREATE INDEX head_to_heads_by_rival ON head_to_heads (rival);
COMMIT;
