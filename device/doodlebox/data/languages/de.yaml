# Model-translated: have a native speaker read it before opening day.
format: 1
name: Deutsch
espeak_voice: de
piper_voice: de_DE-thorsten-medium

texts:
  touch_to_start: Tippe zum Spielen
  invitation: Du malst, ich rate!
  choose_game: Wähle ein Spiel
  mode_normal: Du malst
  mode_arcade: Arcade
  mode_in_time: Gegen die Uhr
  mode_free: Frei malen
  hint_normal: Von leicht bis schwer
  hint_arcade: Bis zum ersten Fehler
  hint_in_time: So viele wie möglich
  hint_free: Male, was du willst
  mode_you_guess: Du rätst
  hint_you_guess: Der Roboter malt
  mode_duel: Zusammen
  hint_duel: 2 bis 4 Personen
  more_games: Mehr
  hint_more: Noch mehr entdecken
  hint_scores: Die Besten
  little_ones: Für Kleine
  scores: Bestenliste
  language: Sprache
  access: Hilfen
  access_question: Was hilft dir?
  large_text: Größere Schrift
  high_contrast: Hoher Kontrast
  more_time: Mehr Zeit
  home: Menü
  back: Zurück
  undo: Rückgängig
  clear: Löschen
  skip: Auslassen
  next: Weiter
  done: Fertig
  play_again: Noch mal
  explain: Wie rät die Box?
  level: Stufe {number}
  draw: Male {thing}!
  draw_anything: Male, was du willst!
  draw_here: Male hier
  ready: Los geht's!
  see_1: Ich sehe {thing}…
  see_2: Oder sehe ich {thing}?
  see_3: Jetzt sehe ich {thing}…
  unsure: Hm, male weiter!
  nudge: Male mit dem Finger!
  won: Ja! Du hast {thing} gemalt!
  finish_it: Male fertig für mehr Punkte
  changed: Hm, jetzt sieht es anders aus.
  time_up: Die Zeit ist um! Das war knifflig.
  skip_ends_game: Dann ist das Spiel aus. Sicher?
  show_me: Zeig es mir
  offer_show_me: Soll ich es dir zeigen?
  watch_me: Schau zu, dann bist du dran!
  trace: Nachmalen
  offer_trace: Magst du einer Linie folgen?
  follow_line: Folge meiner Linie!
  helped: Zusammen geschafft!
  finish_mine: Mal weiter
  finish_again: Noch mal
  making_it: Ich male {thing}!
  no_idea: Noch keine Idee. Mal weiter!
  what_is_it: Was male ich?
  picked_right: Ja! Ich habe {thing} gemalt!
  picked_wrong: Das nicht. Schau noch mal!
  results_guessed: Gut geraten!
  who_plays: Wer spielt mit?
  more_players: Einer mehr
  fewer_players: Einer weniger
  take_turns: Der Reihe nach
  race: Um die Wette!
  waiting: Bereit
  your_turn: "{name}, du bist dran!"
  race_ahead: "{name} ist nah dran!"
  race_first: "{name} war schneller!"
  race_both: Ihr habt es beide geschafft!
  duel_won: "{name} gewinnt!"
  duel_tied: Unentschieden!
  results: Toll gemalt!
  results_no_wins: Guter Versuch!
  how_to_colour: Tippe in eine Form, um sie auszumalen!
  souvenir: Andenken
  take_photo: Mach ein Foto von deiner Karte!
  scan_me: Scanne und nimm dein Bild mit
  rank_today: Heute Platz {number}
  today: Heute
  all_time: Insgesamt
  no_scores: Noch keine Punkte
  still_there: Bist du noch da?
  touch_to_stay: Weiterspielen
  new_player: Neu anfangen
  goodbye: Danke fürs Spielen! Jetzt ist jemand anderes dran.
  saw_tab: Mein Blick
  saw_text: Ich sehe nur diese Kästchen. Blau kam zuerst, Orange zuletzt.
  steps_tab: Schritte
  steps_text: Während du gemalt hast, habe ich immer wieder geraten.
  strokes_tab: Wichtige Striche
  strokes_text: Ich habe jeden Strich einmal versteckt. Die dicken haben mir am meisten gefehlt.
  mistaken_text: Ich habe {thing} gesehen. Das lag an den dicken Strichen.
  average_tab: Die anderen
  average_text: Ich habe aus Bildern von Menschen gelernt. Hier liegen {number} übereinander.
  ways_tab: Andere Ideen
  ways_text: Die habe ich selbst gemalt. Gelernt habe ich das von Menschen.
  yours: Deins
  mode_explore: Entdecken
  hint_explore: Male und suche im Museum
  explore_prompt: Male etwas, und ich suche es im Museum!
  more_like_this: Tippe eins an, um ähnliche zu sehen
  in_museum: Im Museum
  closed: Gerade geschlossen. Bis bald!
  cleaning: Zum Reinigen gesperrt
  fault: Hoppla! Einen Moment bitte.
  mode_teach_me: Bring mir was bei
  hint_teach_me: Zeig mir etwas Neues
  teach_pick: Die kenne ich nicht. Such zwei oder drei aus!
  thing_dinosaur: einen Dino
  thing_rocket: eine Rakete
  thing_robot: einen Roboter
  thing_ghost: ein Gespenst
  thing_unicorn: ein Einhorn
  thing_volcano: einen Vulkan
  thing_creature: deine Erfindung
  teach_show_1: Male mir {thing} und tippe dann auf den Haken.
  teach_show_2: Oh! Male noch einmal {thing}.
  teach_show_3: Male ein letztes Mal {thing}!
  teach_test: Teste mich! Male, was du mir gezeigt hast.
  teach_guess: Ich sehe {thing}, wie im Rahmen! Falsch? Tippe aufs richtige Plus.
  teach_unsure: So etwas hast du mir nie gezeigt. Tippe auf ein Plus!
  teach_dare: Kannst du mich reinlegen? Male es andersherum!
  teach_turned: Das ist andersherum! Ich kenne nur, was du mir zeigst. Tippe aufs Plus!
  teach_added: Danke! So kann man {thing} also auch malen.
  teach_offer: Ich kenne nur {number} Dinge. Bringst du mir das bei?
  only_know: Ich kenne nur {number} Dinge. Vielleicht ist das neu!
  sure_1: Ich weiß es! Ich sehe {thing}!
  sure_2: Ich sehe {thing}, oder ich bin ein Toaster!
  sure_3: Piep, piep! Ich sehe {thing}!
  sure_4: Ich sehe {thing}. Ab ins Museum damit!
  torn_1: Ich sehe wohl {thing}, aber sicher bin ich nicht.
  torn_2: Die Hälfte meiner Drähte sieht {thing}.
  torn_3: Wenn ich blinzle, sehe ich {thing}.
  lost_1: Hm. Ich weiß es wirklich nicht!
  lost_2: Jetzt habe ich Kabelsalat!
  lost_3: Keine Ahnung. Aber es gefällt mir!
  joke_food: Ich sehe {thing}! Könnte ich doch essen.
  joke_beast: Ich sehe {thing}! Gut, dass ich im Kasten sitze.
  joke_pet: Ich sehe {thing}! Ich wollte schon immer ein Haustier.
  joke_machine: Ich sehe {thing}! Wir sind verwandt.
  joke_wet: Ich sehe {thing}! Vorsicht, ich roste.
  joke_shape: Ich sehe {thing}! Was wird wohl daraus?
  about: Über mich
  hint_about: Wie funktioniere ich?
  about_network: "Ich bin ein neuronales Netz: viele kleine Rechnungen, in Schichten verbunden. Deine Linien gehen hinein, ein Tipp kommt heraus."
  about_people: Ich habe nie eine echte Katze gesehen. Ich habe aus Bildern gelernt, die Menschen aus aller Welt im Spiel Quick, Draw! gemalt haben.
  about_fairness: Am besten erkenne ich Bilder wie die, aus denen ich gelernt habe. Malst du anders, irre ich mich eher. Das liegt an mir, nicht an dir!
  about_words: Ich kenne nur {number} Dinge. Malst du etwas anderes, nenne ich trotzdem eines davon. Du weißt viel mehr als ich!
  about_visitors: Ich lerne auch ein wenig von allen, die hier malen. Ich mische viele Bilder zu Zahlen und behalte deins nie.
  teach_word: Wort beibringen
  word_name: Male … was? Tippe etwa „einen Dino“
  word_known: Ich erkenne {thing} schon.
  word_draw: "Male {thing}: noch {number}. Von mehreren Leuten lerne ich besser."
  word_enough: Das reicht zum Testen. Antippen entfernt ein Bild.
  word_odd: Die markierten Bilder weichen ab. Antippen entfernt ein Bild.
  word_add: Dazu
  word_try: Testen
  word_keep: Behalten
  word_test: Male {thing} und anderes. Ein Stern würde gewinnen.
  word_disagree: Die Bilder passen nicht zusammen. Geh zurück und entferne markierte.
  word_resembles: Darin sehe ich {thing}. Das könnte ich verwechseln.
  word_keeping: Einen Moment…
  word_kept: Jetzt erkenne ich {thing}! Ich starte kurz neu.
  word_failed: Das konnte ich nicht speichern.
  learned: Von Gästen gelernt
  learned_rounds: "Gelernte Runden: {number}"
  learned_none: Ich lerne erst nach vielen Runden mehrerer Besucher.
  learned_without: Erkannte Bilder ohne das Gelernte
  learned_with: Erkannte Bilder mit dem Gelernten
  learned_undo: Alles vergessen
  staff: Personal
  volume: Lautstärke
  lock: Zum Reinigen sperren
  reset_boards: Bestenliste leeren
  shut_down: Ausschalten
  settings: Einstellungen
  everyday: Spiel und Ton
  round_time: Zeit pro Runde
  visit_time: Limit pro Besuch
  idle_time: Wartezeit ohne Besuch
  brightness: Helligkeit
  speech: Sprachausgabe
  switched_on: An
  switched_off: Aus
  in_seconds: "{number} s"
  in_minutes: "{number} Min."
  in_percent: "{number} %"
  save: Speichern
  one_moment: Einen Moment…
  not_saved: Das lässt sich nicht speichern.
  set_elsewhere: Das legt eine Datei fest, die an diese Box gesendet wurde.
  rotation: Ausrichtung
  which_way_up: Tippe auf das aufrechte Haus
  choose_languages: Wähle die Sprachen. Besuche beginnen mit Nummer 1.
  staff_pin: Personal-PIN
  new_pin: Wähle eine PIN mit 4 bis 8 Ziffern
  pin_again: Gib sie noch einmal ein
  pins_differ: Sie waren verschieden. Noch einmal.
  pin_use: Halte dafür die Ecke oben links im Startbild 4 Sekunden lang gedrückt.
  no_network: Kein Netzwerk
  software: Software
  sound_test: Ton
  stick: USB-Stick
  stick_busy: In Arbeit. Stick stecken lassen.
  stick_none: Stecke einen USB-Stick ein (FAT32 oder exFAT).
  stick_unset: Für USB-Sticks muss der Installer noch einmal laufen.
  stick_found: Wähle, was installiert wird
  stick_empty: Auf diesem Stick ist nichts zu installieren.
  stick_saved: Die Sicherung ist auf dem Stick. Du kannst ihn abziehen.
  stick_waiting: Bereit. Stick abziehen und hier beenden, dann wird es getestet.
  stick_done: Die Box hat das jetzt.
  stick_failed: Das hat nicht geklappt.
  stick_model: Modell
  stick_pictures: Bilder
  stick_words: Wörter
  look_again: Erneut suchen
  back_up: Sichern
  install: Installieren
  test: Box testen
  test_text: Jedes Feld berühren. Jeden Knopf drücken.
  confirm: Zum Bestätigen noch mal tippen
  start: Start
  mode: Modus

# label: [the word alone, the word as the object of "draw" and "see"]
words:
  aircraft carrier: [Flugzeugträger, einen Flugzeugträger]
  airplane: [Flugzeug, ein Flugzeug]
  alarm clock: [Wecker, einen Wecker]
  ambulance: [Krankenwagen, einen Krankenwagen]
  angel: [Engel, einen Engel]
  animal migration: [Tierwanderung, eine Tierwanderung]
  ant: [Ameise, eine Ameise]
  anvil: [Amboss, einen Amboss]
  apple: [Apfel, einen Apfel]
  arm: [Arm, einen Arm]
  asparagus: [Spargel, Spargel]
  axe: [Axt, eine Axt]
  backpack: [Rucksack, einen Rucksack]
  banana: [Banane, eine Banane]
  bandage: [Pflaster, ein Pflaster]
  barn: [Scheune, eine Scheune]
  baseball: [Baseball, einen Baseball]
  baseball bat: [Baseballschläger, einen Baseballschläger]
  basket: [Korb, einen Korb]
  basketball: [Basketball, einen Basketball]
  bat: [Fledermaus, eine Fledermaus]
  bathtub: [Badewanne, eine Badewanne]
  beach: [Strand, einen Strand]
  bear: [Bär, einen Bären]
  beard: [Bart, einen Bart]
  bed: [Bett, ein Bett]
  bee: [Biene, eine Biene]
  belt: [Gürtel, einen Gürtel]
  bench: [Sitzbank, eine Sitzbank]
  bicycle: [Fahrrad, ein Fahrrad]
  binoculars: [Fernglas, ein Fernglas]
  bird: [Vogel, einen Vogel]
  birthday cake: [Geburtstagstorte, eine Geburtstagstorte]
  blackberry: [Brombeere, eine Brombeere]
  blueberry: [Blaubeere, eine Blaubeere]
  book: [Buch, ein Buch]
  boomerang: [Bumerang, einen Bumerang]
  bottlecap: [Kronkorken, einen Kronkorken]
  bowtie: [Fliege zum Anzug, eine Fliege zum Anzug]
  bracelet: [Armband, ein Armband]
  brain: [Gehirn, ein Gehirn]
  bread: [Brot, ein Brot]
  bridge: [Brücke, eine Brücke]
  broccoli: [Brokkoli, einen Brokkoli]
  broom: [Besen, einen Besen]
  bucket: [Eimer, einen Eimer]
  bulldozer: [Planierraupe, eine Planierraupe]
  bus: [Bus, einen Bus]
  bush: [Busch, einen Busch]
  butterfly: [Schmetterling, einen Schmetterling]
  cactus: [Kaktus, einen Kaktus]
  cake: [Kuchen, einen Kuchen]
  calculator: [Taschenrechner, einen Taschenrechner]
  calendar: [Kalender, einen Kalender]
  camel: [Kamel, ein Kamel]
  camera: [Kamera, eine Kamera]
  camouflage: [Tarnmuster, ein Tarnmuster]
  campfire: [Lagerfeuer, ein Lagerfeuer]
  candle: [Kerze, eine Kerze]
  cannon: [Kanone, eine Kanone]
  canoe: [Kanu, ein Kanu]
  car: [Auto, ein Auto]
  carrot: [Karotte, eine Karotte]
  castle: [Burg, eine Burg]
  cat: [Katze, eine Katze]
  ceiling fan: [Deckenventilator, einen Deckenventilator]
  cell phone: [Handy, ein Handy]
  cello: [Cello, ein Cello]
  chair: [Stuhl, einen Stuhl]
  chandelier: [Kronleuchter, einen Kronleuchter]
  church: [Kirche, eine Kirche]
  circle: [Kreis, einen Kreis]
  clarinet: [Klarinette, eine Klarinette]
  clock: [Uhr, eine Uhr]
  cloud: [Wolke, eine Wolke]
  coffee cup: [Kaffeetasse, eine Kaffeetasse]
  compass: [Kompass, einen Kompass]
  computer: [Computer, einen Computer]
  cookie: [Keks, einen Keks]
  cooler: [Kühlbox, eine Kühlbox]
  couch: [Sofa, ein Sofa]
  cow: [Kuh, eine Kuh]
  crab: [Krabbe, eine Krabbe]
  crayon: [Wachsmalstift, einen Wachsmalstift]
  crocodile: [Krokodil, ein Krokodil]
  crown: [Krone, eine Krone]
  cruise ship: [Kreuzfahrtschiff, ein Kreuzfahrtschiff]
  cup: [Becher, einen Becher]
  diamond: [Diamant, einen Diamanten]
  dishwasher: [Spülmaschine, eine Spülmaschine]
  diving board: [Sprungbrett, ein Sprungbrett]
  dog: [Hund, einen Hund]
  dolphin: [Delfin, einen Delfin]
  donut: [Donut, einen Donut]
  door: [Tür, eine Tür]
  dragon: [Drache, einen Drachen]
  dresser: [Kommode, eine Kommode]
  drill: [Bohrmaschine, eine Bohrmaschine]
  drums: [Trommeln, Trommeln]
  duck: [Ente, eine Ente]
  dumbbell: [Hantel, eine Hantel]
  ear: [Ohr, ein Ohr]
  elbow: [Ellbogen, einen Ellbogen]
  elephant: [Elefant, einen Elefanten]
  envelope: [Briefumschlag, einen Briefumschlag]
  eraser: [Radiergummi, einen Radiergummi]
  eye: [Auge, ein Auge]
  eyeglasses: [Brille, eine Brille]
  face: [Gesicht, ein Gesicht]
  fan: [Ventilator, einen Ventilator]
  feather: [Feder, eine Feder]
  fence: [Zaun, einen Zaun]
  finger: [Finger, einen Finger]
  fire hydrant: [Hydrant, einen Hydranten]
  fireplace: [Kamin, einen Kamin]
  firetruck: [Feuerwehrauto, ein Feuerwehrauto]
  fish: [Fisch, einen Fisch]
  flamingo: [Flamingo, einen Flamingo]
  flashlight: [Taschenlampe, eine Taschenlampe]
  flip flops: [Flipflops, Flipflops]
  floor lamp: [Stehlampe, eine Stehlampe]
  flower: [Blume, eine Blume]
  flying saucer: [Ufo, ein Ufo]
  foot: [Fuß, einen Fuß]
  fork: [Gabel, eine Gabel]
  frog: [Frosch, einen Frosch]
  frying pan: [Bratpfanne, eine Bratpfanne]
  garden: [Garten, einen Garten]
  garden hose: [Gartenschlauch, einen Gartenschlauch]
  giraffe: [Giraffe, eine Giraffe]
  goatee: [Kinnbart, einen Kinnbart]
  golf club: [Golfschläger, einen Golfschläger]
  grapes: [Weintrauben, Weintrauben]
  grass: [Gras, Gras]
  guitar: [Gitarre, eine Gitarre]
  hamburger: [Hamburger, einen Hamburger]
  hammer: [Hammer, einen Hammer]
  hand: [Hand, eine Hand]
  harp: [Harfe, eine Harfe]
  hat: [Hut, einen Hut]
  headphones: [Kopfhörer, Kopfhörer]
  hedgehog: [Igel, einen Igel]
  helicopter: [Hubschrauber, einen Hubschrauber]
  helmet: [Helm, einen Helm]
  hexagon: [Sechseck, ein Sechseck]
  hockey puck: [Puck, einen Puck]
  hockey stick: [Hockeyschläger, einen Hockeyschläger]
  horse: [Pferd, ein Pferd]
  hospital: [Krankenhaus, ein Krankenhaus]
  hot air balloon: [Heißluftballon, einen Heißluftballon]
  hot dog: [Hotdog, einen Hotdog]
  hot tub: [Whirlpool, einen Whirlpool]
  hourglass: [Sanduhr, eine Sanduhr]
  house: [Haus, ein Haus]
  house plant: [Zimmerpflanze, eine Zimmerpflanze]
  hurricane: [Hurrikan, einen Hurrikan]
  ice cream: [Eis, ein Eis]
  jacket: [Jacke, eine Jacke]
  jail: [Gefängnis, ein Gefängnis]
  kangaroo: [Känguru, ein Känguru]
  key: [Schlüssel, einen Schlüssel]
  keyboard: [Tastatur, eine Tastatur]
  knee: [Knie, ein Knie]
  knife: [Messer, ein Messer]
  ladder: [Leiter, eine Leiter]
  lantern: [Laterne, eine Laterne]
  laptop: [Laptop, einen Laptop]
  leaf: [Blatt, ein Blatt]
  leg: [Bein, ein Bein]
  light bulb: [Glühbirne, eine Glühbirne]
  lighter: [Feuerzeug, ein Feuerzeug]
  lighthouse: [Leuchtturm, einen Leuchtturm]
  lightning: [Blitz, einen Blitz]
  line: [Linie, eine Linie]
  lion: [Löwe, einen Löwen]
  lipstick: [Lippenstift, einen Lippenstift]
  lobster: [Hummer, einen Hummer]
  lollipop: [Lutscher, einen Lutscher]
  mailbox: [Briefkasten, einen Briefkasten]
  map: [Landkarte, eine Landkarte]
  marker: [Filzstift, einen Filzstift]
  matches: [Streichhölzer, Streichhölzer]
  megaphone: [Megafon, ein Megafon]
  mermaid: [Meerjungfrau, eine Meerjungfrau]
  microphone: [Mikrofon, ein Mikrofon]
  microwave: [Mikrowelle, eine Mikrowelle]
  monkey: [Affe, einen Affen]
  moon: [Mond, den Mond]
  mosquito: [Mücke, eine Mücke]
  motorbike: [Motorrad, ein Motorrad]
  mountain: [Berg, einen Berg]
  mouse: [Maus, eine Maus]
  moustache: [Schnurrbart, einen Schnurrbart]
  mouth: [Mund, einen Mund]
  mug: [Tasse, eine Tasse]
  mushroom: [Pilz, einen Pilz]
  nail: [Nagel, einen Nagel]
  necklace: [Halskette, eine Halskette]
  nose: [Nase, eine Nase]
  ocean: [Meer, das Meer]
  octagon: [Achteck, ein Achteck]
  octopus: [Oktopus, einen Oktopus]
  onion: [Zwiebel, eine Zwiebel]
  oven: [Backofen, einen Backofen]
  owl: [Eule, eine Eule]
  paint can: [Farbeimer, einen Farbeimer]
  paintbrush: [Pinsel, einen Pinsel]
  palm tree: [Palme, eine Palme]
  panda: [Panda, einen Panda]
  pants: [Hose, eine Hose]
  paper clip: [Büroklammer, eine Büroklammer]
  parachute: [Fallschirm, einen Fallschirm]
  parrot: [Papagei, einen Papagei]
  passport: [Reisepass, einen Reisepass]
  peanut: [Erdnuss, eine Erdnuss]
  pear: [Birne, eine Birne]
  peas: [Erbsen, Erbsen]
  pencil: [Bleistift, einen Bleistift]
  penguin: [Pinguin, einen Pinguin]
  piano: [Klavier, ein Klavier]
  pickup truck: [Pick-up, einen Pick-up]
  picture frame: [Bilderrahmen, einen Bilderrahmen]
  pig: [Schwein, ein Schwein]
  pillow: [Kissen, ein Kissen]
  pineapple: [Ananas, eine Ananas]
  pizza: [Pizza, eine Pizza]
  pliers: [Zange, eine Zange]
  police car: [Polizeiauto, ein Polizeiauto]
  pond: [Teich, einen Teich]
  pool: [Schwimmbecken, ein Schwimmbecken]
  popsicle: [Eis am Stiel, ein Eis am Stiel]
  postcard: [Postkarte, eine Postkarte]
  potato: [Kartoffel, eine Kartoffel]
  power outlet: [Steckdose, eine Steckdose]
  purse: [Handtasche, eine Handtasche]
  rabbit: [Hase, einen Hasen]
  raccoon: [Waschbär, einen Waschbären]
  radio: [Radio, ein Radio]
  rain: [Regen, Regen]
  rainbow: [Regenbogen, einen Regenbogen]
  rake: [Rechen, einen Rechen]
  remote control: [Fernbedienung, eine Fernbedienung]
  rhinoceros: [Nashorn, ein Nashorn]
  rifle: [Gewehr, ein Gewehr]
  river: [Fluss, einen Fluss]
  roller coaster: [Achterbahn, eine Achterbahn]
  rollerskates: [Rollschuhe, Rollschuhe]
  sailboat: [Segelboot, ein Segelboot]
  sandwich: [Sandwich, ein Sandwich]
  saw: [Säge, eine Säge]
  saxophone: [Saxofon, ein Saxofon]
  school bus: [Schulbus, einen Schulbus]
  scissors: [Schere, eine Schere]
  scorpion: [Skorpion, einen Skorpion]
  screwdriver: [Schraubenzieher, einen Schraubenzieher]
  sea turtle: [Schildkröte, eine Schildkröte]
  see saw: [Wippe, eine Wippe]
  shark: [Hai, einen Hai]
  sheep: [Schaf, ein Schaf]
  shoe: [Schuh, einen Schuh]
  shorts: [kurze Hose, eine kurze Hose]
  shovel: [Schaufel, eine Schaufel]
  sink: [Waschbecken, ein Waschbecken]
  skateboard: [Skateboard, ein Skateboard]
  skull: [Totenkopf, einen Totenkopf]
  skyscraper: [Wolkenkratzer, einen Wolkenkratzer]
  sleeping bag: [Schlafsack, einen Schlafsack]
  smiley face: [Smiley, einen Smiley]
  snail: [Schnecke, eine Schnecke]
  snake: [Schlange, eine Schlange]
  snorkel: [Schnorchel, einen Schnorchel]
  snowflake: [Schneeflocke, eine Schneeflocke]
  snowman: [Schneemann, einen Schneemann]
  soccer ball: [Fußball, einen Fußball]
  sock: [Socke, eine Socke]
  speedboat: [Motorboot, ein Motorboot]
  spider: [Spinne, eine Spinne]
  spoon: [Löffel, einen Löffel]
  spreadsheet: [Tabelle, eine Tabelle]
  square: [Quadrat, ein Quadrat]
  squiggle: [Schnörkel, einen Schnörkel]
  squirrel: [Eichhörnchen, ein Eichhörnchen]
  stairs: [Treppe, eine Treppe]
  star: [Stern, einen Stern]
  steak: [Steak, ein Steak]
  stereo: [Stereoanlage, eine Stereoanlage]
  stethoscope: [Stethoskop, ein Stethoskop]
  stitches: [Naht, eine Naht]
  stop sign: [Stoppschild, ein Stoppschild]
  stove: [Herd, einen Herd]
  strawberry: [Erdbeere, eine Erdbeere]
  streetlight: [Straßenlaterne, eine Straßenlaterne]
  string bean: [grüne Bohne, eine grüne Bohne]
  submarine: [U-Boot, ein U-Boot]
  suitcase: [Koffer, einen Koffer]
  sun: [Sonne, die Sonne]
  swan: [Schwan, einen Schwan]
  sweater: [Pullover, einen Pullover]
  swing set: [Schaukel, eine Schaukel]
  sword: [Schwert, ein Schwert]
  syringe: [Spritze, eine Spritze]
  t-shirt: [T-Shirt, ein T-Shirt]
  table: [Tisch, einen Tisch]
  teapot: [Teekanne, eine Teekanne]
  teddy-bear: [Teddybär, einen Teddybären]
  telephone: [Telefon, ein Telefon]
  television: [Fernseher, einen Fernseher]
  tennis racquet: [Tennisschläger, einen Tennisschläger]
  tent: [Zelt, ein Zelt]
  The Eiffel Tower: [Eiffelturm, den Eiffelturm]
  The Great Wall of China: [Chinesische Mauer, die Chinesische Mauer]
  The Mona Lisa: [Mona Lisa, die Mona Lisa]
  tiger: [Tiger, einen Tiger]
  toaster: [Toaster, einen Toaster]
  toe: [Zeh, einen Zeh]
  toilet: [Toilette, eine Toilette]
  tooth: [Zahn, einen Zahn]
  toothbrush: [Zahnbürste, eine Zahnbürste]
  toothpaste: [Zahnpasta, Zahnpasta]
  tornado: [Tornado, einen Tornado]
  tractor: [Traktor, einen Traktor]
  traffic light: [Ampel, eine Ampel]
  train: [Zug, einen Zug]
  tree: [Baum, einen Baum]
  triangle: [Dreieck, ein Dreieck]
  trombone: [Posaune, eine Posaune]
  truck: [Lastwagen, einen Lastwagen]
  trumpet: [Trompete, eine Trompete]
  umbrella: [Regenschirm, einen Regenschirm]
  underwear: [Unterwäsche, Unterwäsche]
  van: [Lieferwagen, einen Lieferwagen]
  vase: [Vase, eine Vase]
  violin: [Geige, eine Geige]
  washing machine: [Waschmaschine, eine Waschmaschine]
  watermelon: [Wassermelone, eine Wassermelone]
  waterslide: [Wasserrutsche, eine Wasserrutsche]
  whale: [Wal, einen Wal]
  wheel: [Rad, ein Rad]
  windmill: [Windmühle, eine Windmühle]
  wine bottle: [Weinflasche, eine Weinflasche]
  wine glass: [Weinglas, ein Weinglas]
  wristwatch: [Armbanduhr, eine Armbanduhr]
  yoga: [Yogaübung, eine Yogaübung]
  zebra: [Zebra, ein Zebra]
  zigzag: [Zickzacklinie, eine Zickzacklinie]
