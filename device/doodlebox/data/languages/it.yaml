# Model-translated: have a native speaker read it before opening day.
format: 1
name: Italiano
espeak_voice: it
piper_voice: it_IT-paola-medium

texts:
  touch_to_start: Tocca per giocare
  invitation: Tu disegni, io indovino!
  choose_game: Scegli un gioco
  mode_normal: Tu disegni
  mode_arcade: Arcade
  mode_in_time: Contro il tempo
  mode_free: Disegno libero
  hint_normal: Dal facile al difficile
  hint_arcade: Gioca finché non sbagli
  hint_in_time: Più che puoi
  hint_free: Disegna ciò che vuoi
  mode_you_guess: Tu indovini
  hint_you_guess: Disegna il robot
  mode_duel: Insieme
  hint_duel: Da 2 a 4 giocatori
  more_games: Altro
  hint_more: Altre cose da fare
  hint_scores: I migliori
  little_ones: Piccoli
  scores: Classifica
  language: Lingua
  access: Accessibilità
  access_question: Che cosa ti aiuta?
  large_text: Testo più grande
  high_contrast: Alto contrasto
  more_time: Più tempo
  home: Menu
  back: Indietro
  undo: Annulla
  clear: Cancella
  skip: Salta
  next: Avanti
  done: Fine
  play_again: Rigioca
  explain: Come ha indovinato?
  level: Livello {number}
  draw: Disegna {thing}!
  draw_anything: Disegna ciò che vuoi!
  draw_here: Disegna qui
  ready: Quando vuoi!
  see_1: Vedo {thing}…
  see_2: O forse {thing}?
  see_3: Ora vedo {thing}…
  unsure: Mmm, continua!
  nudge: Disegna con il dito!
  won: Sì! Hai disegnato {thing}!
  finish_it: Finiscilo per più punti
  changed: Mmm, ora sembra un'altra cosa.
  time_up: Tempo scaduto! Non era facile.
  skip_ends_game: Così la partita finisce. Sicuro?
  show_me: Mostrami
  offer_show_me: Ti faccio vedere come?
  watch_me: Guarda, poi prova tu!
  trace: Ricalca
  offer_trace: Vuoi una linea da seguire?
  follow_line: Segui la mia linea!
  helped: Ce l'abbiamo fatta!
  finish_mine: Finiscilo
  finish_again: Riprova
  making_it: Disegno {thing}!
  no_idea: Ancora nessuna idea. Continua!
  what_is_it: Che cosa sto disegnando?
  picked_right: Sì! Ho disegnato {thing}!
  picked_wrong: Non quello. Guarda ancora!
  results_guessed: Che occhio!
  who_plays: Chi gioca?
  more_players: Uno in più
  fewer_players: Uno in meno
  take_turns: A turno
  race: Gara!
  waiting: Pronto
  your_turn: "{name}, tocca a te!"
  race_ahead: "{name} ci è quasi!"
  race_first: "{name} arriva per primo!"
  race_both: Bravi tutti e due!
  duel_won: Vince {name}!
  duel_tied: Pareggio!
  results: Bei disegni!
  results_no_wins: Bel tentativo!
  how_to_colour: Tocca una forma per colorarla!
  souvenir: Ricordo
  take_photo: Fai una foto alla tua cartolina!
  scan_me: Inquadra e porta a casa il disegno
  rank_today: N. {number} di oggi
  today: Oggi
  all_time: Di sempre
  no_scores: Ancora nessun punteggio
  still_there: Ci sei ancora?
  touch_to_stay: Continua a giocare
  new_player: Nuovo giocatore
  goodbye: Grazie per aver giocato! Tocca al prossimo artista.
  saw_tab: Cosa ho visto
  saw_text: Vedo solo questi quadratini. Il blu è venuto per primo, l'arancione per ultimo.
  steps_tab: Passo passo
  steps_text: Ho provato a indovinare più volte mentre disegnavi.
  strokes_tab: Tratti chiave
  strokes_text: Ho nascosto un tratto alla volta. Quelli spessi mi sono mancati di più.
  mistaken_text: Ho creduto di vedere {thing}, per via dei tratti spessi.
  average_tab: Gli altri
  average_text: Ho imparato dai disegni delle persone. Eccone {number}, uno sopra l'altro.
  ways_tab: Altri modi
  ways_text: Li ho disegnati io, con ciò che ho imparato dai giocatori.
  yours: Il tuo
  mode_explore: Esplora
  hint_explore: Disegna e cerca nel museo
  explore_prompt: Disegna qualcosa e lo cercherò nel museo!
  more_like_this: Toccane una per vederne di simili
  in_museum: Nel museo
  closed: Per ora è chiuso. A presto!
  cleaning: Bloccato per la pulizia
  fault: Ops! Mi serve un momento.
  mode_teach_me: Insegnami
  hint_teach_me: Mostrami qualcosa di nuovo
  teach_pick: Questi non li conosco. Scegline due o tre!
  thing_dinosaur: un dinosauro
  thing_rocket: un razzo
  thing_robot: un robot
  thing_ghost: un fantasma
  thing_unicorn: un unicorno
  thing_volcano: un vulcano
  thing_creature: la tua invenzione
  teach_show_1: Disegnami {thing}, poi tocca la spunta.
  teach_show_2: Oh! Disegna di nuovo {thing}.
  teach_show_3: Disegna {thing} un'ultima volta!
  teach_test: Mettimi alla prova! Disegna ciò che mi hai insegnato.
  teach_guess: Vedo {thing}, come nella cornice! No? Tocca il più giusto.
  teach_unsure: Non me ne hai mai mostrato uno così. Tocca un più per insegnarmelo!
  teach_dare: Riesci a ingannarmi? Disegnalo girato dall'altra parte!
  teach_turned: È girato! So solo ciò che mi hai mostrato. Tocca il suo più!
  teach_added: Grazie! Ora so un altro modo di disegnare {thing}.
  teach_offer: Conosco solo {number} cose. Mi insegni questa?
  only_know: Conosco solo {number} cose. Forse questa è nuova!
  sure_1: Lo so! Hai disegnato {thing}!
  sure_2: Vedo {thing}, parola di robot!
  sure_3: Bip bip! Vedo {thing}!
  sure_4: Vedo {thing}. Subito al museo!
  torn_1: Forse vedo {thing}, ma non ne sono certo.
  torn_2: Metà dei miei fili vede {thing}.
  torn_3: Se strizzo gli occhi, vedo {thing}.
  lost_1: Mmm. Proprio non lo so!
  lost_2: Mi hai ingarbugliato i fili!
  lost_3: Non ne ho idea. Però mi piace!
  joke_food: Vedo {thing}! Magari potessi mangiare.
  joke_beast: Vedo {thing}! Meno male che sto in una scatola.
  joke_pet: Vedo {thing}! Ho sempre voluto un animale.
  joke_machine: Vedo {thing}! Siamo cugini.
  joke_wet: Vedo {thing}! Attento, mi arrugginisco.
  joke_shape: Vedo {thing}! Che cosa diventerà?
  about: Chi sono
  hint_about: Come funziono?
  about_network: "Sono una rete neurale: tanti piccoli calcoli, uniti a strati. Entrano le tue linee ed esce una risposta."
  about_people: Non ho mai visto un gatto vero. Ho imparato dai disegni fatti da persone di tutto il mondo nel gioco Quick, Draw!
  about_fairness: Riconosco meglio i disegni simili a quelli da cui ho imparato. Se i tuoi sono diversi, posso sbagliare. È colpa mia, non tua!
  about_words: Conosco solo {number} cose. Se ne disegni un'altra, scelgo comunque una di quelle. Tu ne sai molto più di me!
  about_visitors: Imparo anche un po' da chi disegna qui. Mescolo tanti disegni in pochi numeri e non tengo mai il tuo.
  teach_word: Insegna una parola
  word_name: Scrivi il nome, come «un razzo»
  word_known: So già riconoscere {thing}.
  word_draw: "Disegna {thing}: ancora {number}. Imparo meglio da più persone."
  word_enough: Basta per provare. Tocca un disegno per toglierlo.
  word_odd: I disegni segnati sono diversi. Toccane uno per toglierlo.
  word_add: Aggiungi
  word_try: Prova
  word_keep: Salva
  word_test: Disegna {thing} e altre cose. Una stella vincerebbe.
  word_disagree: I disegni non concordano. Torna e togli quelli segnati.
  word_resembles: Qui vedo {thing}. Potrei confonderli.
  word_keeping: Un momento…
  word_kept: Ora so riconoscere {thing}! Mi riavvio un attimo.
  word_failed: Non ho potuto salvarlo.
  learned: Imparato dal pubblico
  learned_rounds: "Turni imparati: {number}"
  learned_none: Imparo solo dopo molti turni di più visitatori.
  learned_without: Disegni riconosciuti senza
  learned_with: Disegni riconosciuti con
  learned_undo: Dimentica tutto
  staff: Personale
  volume: Volume
  lock: Blocca per pulire
  reset_boards: Azzera la classifica
  shut_down: Spegni
  settings: Impostazioni
  everyday: Gioco e suono
  round_time: Tempo per turno
  visit_time: Limite per visita
  idle_time: Attesa senza nessuno
  brightness: Luminosità
  speech: Voce
  switched_on: Sì
  switched_off: "No"
  in_seconds: "{number} s"
  in_minutes: "{number} min"
  in_percent: "{number}%"
  save: Salva
  one_moment: Un momento…
  not_saved: Impossibile salvare.
  set_elsewhere: Lo decide un file di impostazioni inviato a questa postazione.
  rotation: Orientamento
  which_way_up: Tocca la casa dritta
  choose_languages: Scegli le lingue. Si comincia dalla numero 1.
  staff_pin: PIN del personale
  new_pin: Scegli un PIN da 4 a 8 cifre
  pin_again: Digitalo ancora una volta
  pins_differ: Non coincidono. Ricomincia.
  pin_use: Per usarlo, tieni premuto per 4 secondi l’angolo in alto a sinistra della schermata iniziale.
  no_network: Nessuna rete
  software: Software
  sound_test: Suono
  stick: Chiavetta USB
  stick_busy: In corso. Non togliere la chiavetta.
  stick_none: Inserisci una chiavetta USB (FAT32 o exFAT).
  stick_unset: Per usare una chiavetta, esegui di nuovo l’installatore.
  stick_found: Scegli cosa installare
  stick_empty: Questa chiavetta non ha nulla da installare.
  stick_saved: Il backup è sulla chiavetta. Puoi toglierla.
  stick_waiting: Pronto. Togli la chiavetta ed esci da qui per provarlo.
  stick_done: Ora la postazione ce l’ha.
  stick_failed: Non ha funzionato.
  stick_model: Modello
  stick_pictures: Immagini
  stick_words: Parole
  look_again: Cerca di nuovo
  back_up: Fai backup
  install: Installa
  test: Prova la postazione
  test_text: Tocca ogni casella. Premi ogni pulsante.
  confirm: Tocca ancora per confermare
  start: Inizia
  mode: Modalità

# label: [the word alone, the word as the object of "draw" and "see"]
words:
  aircraft carrier: [portaerei, una portaerei]
  airplane: [aereo, un aereo]
  alarm clock: [sveglia, una sveglia]
  ambulance: [ambulanza, un'ambulanza]
  angel: [angelo, un angelo]
  animal migration: [migrazione di animali, una migrazione di animali]
  ant: [formica, una formica]
  anvil: [incudine, un'incudine]
  apple: [mela, una mela]
  arm: [braccio, un braccio]
  asparagus: [asparago, un asparago]
  axe: [ascia, un'ascia]
  backpack: [zaino, uno zaino]
  banana: [banana, una banana]
  bandage: [cerotto, un cerotto]
  barn: [fienile, un fienile]
  baseball: [palla da baseball, una palla da baseball]
  baseball bat: [mazza da baseball, una mazza da baseball]
  basket: [cestino, un cestino]
  basketball: [pallone da basket, un pallone da basket]
  bat: [pipistrello, un pipistrello]
  bathtub: [vasca da bagno, una vasca da bagno]
  beach: [spiaggia, una spiaggia]
  bear: [orso, un orso]
  beard: [barba, una barba]
  bed: [letto, un letto]
  bee: [ape, un'ape]
  belt: [cintura, una cintura]
  bench: [panchina, una panchina]
  bicycle: [bicicletta, una bicicletta]
  binoculars: [binocolo, un binocolo]
  bird: [uccellino, un uccellino]
  birthday cake: [torta di compleanno, una torta di compleanno]
  blackberry: [mora, una mora]
  blueberry: [mirtillo, un mirtillo]
  book: [libro, un libro]
  boomerang: [boomerang, un boomerang]
  bottlecap: [tappo di bottiglia, un tappo di bottiglia]
  bowtie: [papillon, un papillon]
  bracelet: [braccialetto, un braccialetto]
  brain: [cervello, un cervello]
  bread: [pane, del pane]
  bridge: [ponte, un ponte]
  broccoli: [broccolo, un broccolo]
  broom: [scopa, una scopa]
  bucket: [secchio, un secchio]
  bulldozer: [ruspa, una ruspa]
  bus: [autobus, un autobus]
  bush: [cespuglio, un cespuglio]
  butterfly: [farfalla, una farfalla]
  cactus: [cactus, un cactus]
  cake: [torta, una torta]
  calculator: [calcolatrice, una calcolatrice]
  calendar: [calendario, un calendario]
  camel: [cammello, un cammello]
  camera: [macchina fotografica, una macchina fotografica]
  camouflage: [motivo mimetico, un motivo mimetico]
  campfire: [falò, un falò]
  candle: [candela, una candela]
  cannon: [cannone, un cannone]
  canoe: [canoa, una canoa]
  car: [automobile, un'automobile]
  carrot: [carota, una carota]
  castle: [castello, un castello]
  cat: [gatto, un gatto]
  ceiling fan: [ventilatore a soffitto, un ventilatore a soffitto]
  cell phone: [cellulare, un cellulare]
  cello: [violoncello, un violoncello]
  chair: [sedia, una sedia]
  chandelier: [lampadario, un lampadario]
  church: [chiesa, una chiesa]
  circle: [cerchio, un cerchio]
  clarinet: [clarinetto, un clarinetto]
  clock: [orologio, un orologio]
  cloud: [nuvola, una nuvola]
  coffee cup: [tazzina da caffè, una tazzina da caffè]
  compass: [bussola, una bussola]
  computer: [computer, un computer]
  cookie: [biscotto, un biscotto]
  cooler: [borsa frigo, una borsa frigo]
  couch: [divano, un divano]
  cow: [mucca, una mucca]
  crab: [granchio, un granchio]
  crayon: [pastello a cera, un pastello a cera]
  crocodile: [coccodrillo, un coccodrillo]
  crown: [corona, una corona]
  cruise ship: [nave da crociera, una nave da crociera]
  cup: [bicchiere, un bicchiere]
  diamond: [diamante, un diamante]
  dishwasher: [lavastoviglie, una lavastoviglie]
  diving board: [trampolino, un trampolino]
  dog: [cane, un cane]
  dolphin: [delfino, un delfino]
  donut: [ciambella, una ciambella]
  door: [porta, una porta]
  dragon: [drago, un drago]
  dresser: [cassettiera, una cassettiera]
  drill: [trapano, un trapano]
  drums: [tamburi, dei tamburi]
  duck: [anatra, un'anatra]
  dumbbell: [manubrio da palestra, un manubrio da palestra]
  ear: [orecchio, un orecchio]
  elbow: [gomito, un gomito]
  elephant: [elefante, un elefante]
  envelope: [busta, una busta]
  eraser: [gomma, una gomma]
  eye: [occhio, un occhio]
  eyeglasses: [occhiali, degli occhiali]
  face: [faccia, una faccia]
  fan: [ventilatore, un ventilatore]
  feather: [piuma, una piuma]
  fence: [staccionata, una staccionata]
  finger: [dito, un dito]
  fire hydrant: [idrante, un idrante]
  fireplace: [caminetto, un caminetto]
  firetruck: [camion dei pompieri, un camion dei pompieri]
  fish: [pesce, un pesce]
  flamingo: [fenicottero, un fenicottero]
  flashlight: [torcia, una torcia]
  flip flops: [infradito, delle infradito]
  floor lamp: [lampada da terra, una lampada da terra]
  flower: [fiore, un fiore]
  flying saucer: [disco volante, un disco volante]
  foot: [piede, un piede]
  fork: [forchetta, una forchetta]
  frog: [rana, una rana]
  frying pan: [padella, una padella]
  garden: [giardino, un giardino]
  garden hose: [tubo da giardino, un tubo da giardino]
  giraffe: [giraffa, una giraffa]
  goatee: [pizzetto, un pizzetto]
  golf club: [mazza da golf, una mazza da golf]
  grapes: [uva, dell'uva]
  grass: [erba, dell'erba]
  guitar: [chitarra, una chitarra]
  hamburger: [hamburger, un hamburger]
  hammer: [martello, un martello]
  hand: [mano, una mano]
  harp: [arpa, un'arpa]
  hat: [cappello, un cappello]
  headphones: [cuffie, delle cuffie]
  hedgehog: [riccio, un riccio]
  helicopter: [elicottero, un elicottero]
  helmet: [casco, un casco]
  hexagon: [esagono, un esagono]
  hockey puck: [disco da hockey, un disco da hockey]
  hockey stick: [mazza da hockey, una mazza da hockey]
  horse: [cavallo, un cavallo]
  hospital: [ospedale, un ospedale]
  hot air balloon: [mongolfiera, una mongolfiera]
  hot dog: [hot dog, un hot dog]
  hot tub: [vasca idromassaggio, una vasca idromassaggio]
  hourglass: [clessidra, una clessidra]
  house: [casa, una casa]
  house plant: [pianta in vaso, una pianta in vaso]
  hurricane: [uragano, un uragano]
  ice cream: [gelato, un gelato]
  jacket: [giacca, una giacca]
  jail: [prigione, una prigione]
  kangaroo: [canguro, un canguro]
  key: [chiave, una chiave]
  keyboard: [tastiera, una tastiera]
  knee: [ginocchio, un ginocchio]
  knife: [coltello, un coltello]
  ladder: [scala a pioli, una scala a pioli]
  lantern: [lanterna, una lanterna]
  laptop: [portatile, un portatile]
  leaf: [foglia, una foglia]
  leg: [gamba, una gamba]
  light bulb: [lampadina, una lampadina]
  lighter: [accendino, un accendino]
  lighthouse: [faro, un faro]
  lightning: [fulmine, un fulmine]
  line: [linea, una linea]
  lion: [leone, un leone]
  lipstick: [rossetto, un rossetto]
  lobster: [aragosta, un'aragosta]
  lollipop: [lecca-lecca, un lecca-lecca]
  mailbox: [cassetta della posta, una cassetta della posta]
  map: [mappa, una mappa]
  marker: [pennarello, un pennarello]
  matches: [fiammiferi, dei fiammiferi]
  megaphone: [megafono, un megafono]
  mermaid: [sirena, una sirena]
  microphone: [microfono, un microfono]
  microwave: [forno a microonde, un forno a microonde]
  monkey: [scimmia, una scimmia]
  moon: [luna, la luna]
  mosquito: [zanzara, una zanzara]
  motorbike: [moto, una moto]
  mountain: [montagna, una montagna]
  mouse: [topo, un topo]
  moustache: [baffi, dei baffi]
  mouth: [bocca, una bocca]
  mug: [tazza, una tazza]
  mushroom: [fungo, un fungo]
  nail: [chiodo, un chiodo]
  necklace: [collana, una collana]
  nose: [naso, un naso]
  ocean: [mare, il mare]
  octagon: [ottagono, un ottagono]
  octopus: [polpo, un polpo]
  onion: [cipolla, una cipolla]
  oven: [forno, un forno]
  owl: [gufo, un gufo]
  paint can: [barattolo di vernice, un barattolo di vernice]
  paintbrush: [pennello, un pennello]
  palm tree: [palma, una palma]
  panda: [panda, un panda]
  pants: [pantaloni, dei pantaloni]
  paper clip: [graffetta, una graffetta]
  parachute: [paracadute, un paracadute]
  parrot: [pappagallo, un pappagallo]
  passport: [passaporto, un passaporto]
  peanut: [arachide, un'arachide]
  pear: [pera, una pera]
  peas: [piselli verdi, dei piselli verdi]
  pencil: [matita, una matita]
  penguin: [pinguino, un pinguino]
  piano: [pianoforte, un pianoforte]
  pickup truck: [pick-up, un pick-up]
  picture frame: [cornice, una cornice]
  pig: [maiale, un maiale]
  pillow: [cuscino, un cuscino]
  pineapple: [ananas, un ananas]
  pizza: [pizza, una pizza]
  pliers: [pinza, una pinza]
  police car: [auto della polizia, un'auto della polizia]
  pond: [stagno, uno stagno]
  pool: [piscina, una piscina]
  popsicle: [ghiacciolo, un ghiacciolo]
  postcard: [cartolina, una cartolina]
  potato: [patata, una patata]
  power outlet: [presa elettrica, una presa elettrica]
  purse: [borsetta, una borsetta]
  rabbit: [coniglio, un coniglio]
  raccoon: [procione, un procione]
  radio: [radio, una radio]
  rain: [pioggia, la pioggia]
  rainbow: [arcobaleno, un arcobaleno]
  rake: [rastrello, un rastrello]
  remote control: [telecomando, un telecomando]
  rhinoceros: [rinoceronte, un rinoceronte]
  rifle: [fucile, un fucile]
  river: [fiume, un fiume]
  roller coaster: [montagne russe, delle montagne russe]
  rollerskates: [pattini a rotelle, dei pattini a rotelle]
  sailboat: [barca a vela, una barca a vela]
  sandwich: [panino, un panino]
  saw: [sega da legno, una sega da legno]
  saxophone: [sassofono, un sassofono]
  school bus: [scuolabus, uno scuolabus]
  scissors: [forbici, delle forbici]
  scorpion: [scorpione, uno scorpione]
  screwdriver: [cacciavite, un cacciavite]
  sea turtle: [tartaruga, una tartaruga]
  see saw: [altalena a bilico, un'altalena a bilico]
  shark: [squalo, uno squalo]
  sheep: [pecora, una pecora]
  shoe: [scarpa, una scarpa]
  shorts: [pantaloncini, dei pantaloncini]
  shovel: [pala, una pala]
  sink: [lavandino, un lavandino]
  skateboard: [skateboard, uno skateboard]
  skull: [teschio, un teschio]
  skyscraper: [grattacielo, un grattacielo]
  sleeping bag: [sacco a pelo, un sacco a pelo]
  smiley face: [faccina sorridente, una faccina sorridente]
  snail: [lumaca, una lumaca]
  snake: [serpente, un serpente]
  snorkel: [boccaglio, un boccaglio]
  snowflake: [fiocco di neve, un fiocco di neve]
  snowman: [pupazzo di neve, un pupazzo di neve]
  soccer ball: [pallone da calcio, un pallone da calcio]
  sock: [calzino, un calzino]
  speedboat: [motoscafo, un motoscafo]
  spider: [ragno, un ragno]
  spoon: [cucchiaio, un cucchiaio]
  spreadsheet: [foglio di calcolo, un foglio di calcolo]
  square: [quadrato, un quadrato]
  squiggle: [scarabocchio, uno scarabocchio]
  squirrel: [scoiattolo, uno scoiattolo]
  stairs: [scale, delle scale]
  star: [stella, una stella]
  steak: [bistecca, una bistecca]
  stereo: [stereo, uno stereo]
  stethoscope: [stetoscopio, uno stetoscopio]
  stitches: [punti di sutura, dei punti di sutura]
  stop sign: [segnale di stop, un segnale di stop]
  stove: [fornello, un fornello]
  strawberry: [fragola, una fragola]
  streetlight: [lampione, un lampione]
  string bean: [fagiolino, un fagiolino]
  submarine: [sottomarino, un sottomarino]
  suitcase: [valigia, una valigia]
  sun: [sole, il sole]
  swan: [cigno, un cigno]
  sweater: [maglione, un maglione]
  swing set: [altalena, un'altalena]
  sword: [spada, una spada]
  syringe: [siringa, una siringa]
  t-shirt: [maglietta, una maglietta]
  table: [tavolo, un tavolo]
  teapot: [teiera, una teiera]
  teddy-bear: [orsacchiotto, un orsacchiotto]
  telephone: [telefono, un telefono]
  television: [televisore, un televisore]
  tennis racquet: [racchetta da tennis, una racchetta da tennis]
  tent: [tenda, una tenda]
  The Eiffel Tower: [Torre Eiffel, la Torre Eiffel]
  The Great Wall of China: [Grande Muraglia, la Grande Muraglia cinese]
  The Mona Lisa: [Gioconda, la Gioconda]
  tiger: [tigre, una tigre]
  toaster: [tostapane, un tostapane]
  toe: [dito del piede, un dito del piede]
  toilet: [gabinetto, un gabinetto]
  tooth: [dente, un dente]
  toothbrush: [spazzolino, uno spazzolino]
  toothpaste: [dentifricio, un dentifricio]
  tornado: [tornado, un tornado]
  tractor: [trattore, un trattore]
  traffic light: [semaforo, un semaforo]
  train: [treno, un treno]
  tree: [albero, un albero]
  triangle: [triangolo, un triangolo]
  trombone: [trombone, un trombone]
  truck: [camion, un camion]
  trumpet: [tromba, una tromba]
  umbrella: [ombrello, un ombrello]
  underwear: [mutande, delle mutande]
  van: [furgone, un furgone]
  vase: [vaso, un vaso]
  violin: [violino, un violino]
  washing machine: [lavatrice, una lavatrice]
  watermelon: [anguria, un'anguria]
  waterslide: [scivolo d'acqua, uno scivolo d'acqua]
  whale: [balena, una balena]
  wheel: [ruota, una ruota]
  windmill: [mulino a vento, un mulino a vento]
  wine bottle: [bottiglia di vino, una bottiglia di vino]
  wine glass: [calice di vino, un calice di vino]
  wristwatch: [orologio da polso, un orologio da polso]
  yoga: [posizione di yoga, una posizione di yoga]
  zebra: [zebra, una zebra]
  zigzag: [zigzag, uno zigzag]
