# Model-translated: have a native speaker read it before opening day.
format: 1
name: Français
espeak_voice: fr-fr
piper_voice: fr_FR-siwis-medium

texts:
  touch_to_start: Touche pour jouer
  invitation: Tu dessines, je devine !
  choose_game: Choisis un jeu
  mode_normal: Tu dessines
  mode_arcade: Arcade
  mode_in_time: Contre la montre
  mode_free: Dessin libre
  hint_normal: Du facile au difficile
  hint_arcade: Joue sans te tromper
  hint_in_time: Le plus possible
  hint_free: Dessine ce que tu veux
  mode_you_guess: Tu devines
  hint_you_guess: Le robot dessine
  mode_duel: Ensemble
  hint_duel: De 2 à 4 joueurs
  more_games: Plus
  hint_more: Autres activités
  hint_scores: Les meilleurs
  little_ones: Tout-petits
  scores: Scores
  language: Langue
  access: Accessibilité
  access_question: Qu'est-ce qui t'aiderait ?
  large_text: Texte plus grand
  high_contrast: Contraste élevé
  more_time: Plus de temps
  home: Menu
  back: Retour
  undo: Annuler
  clear: Effacer
  skip: Passer
  next: Suivant
  done: Terminé
  play_again: Rejouer
  explain: Comment ça devine ?
  level: Niveau {number}
  draw: Dessine {thing} !
  draw_anything: Dessine ce que tu veux !
  draw_here: Dessine ici
  ready: C'est quand tu veux !
  see_1: Je vois {thing}…
  see_2: Ou peut-être {thing} ?
  see_3: Là, je vois {thing}…
  unsure: Hum, continue !
  nudge: Dessine avec ton doigt !
  won: Oui ! Tu as dessiné {thing} !
  finish_it: Termine-le pour plus de points
  changed: Hum, ça ressemble à autre chose.
  time_up: Temps écoulé ! Ce n'était pas facile.
  skip_ends_game: La partie sera finie. Sûr ?
  show_me: Montre-moi
  offer_show_me: Je te montre comment ?
  watch_me: Regarde, puis à toi !
  trace: Repasser
  offer_trace: Tu veux un trait à suivre ?
  follow_line: Suis mon trait !
  helped: Réussi ensemble !
  finish_mine: Termine-le
  finish_again: Encore
  making_it: Je dessine {thing} !
  no_idea: Pas encore d'idée. Continue !
  what_is_it: Qu'est-ce que je dessine ?
  picked_right: Oui ! J'ai dessiné {thing} !
  picked_wrong: Pas celui-là. Regarde bien !
  results_guessed: Bien deviné !
  who_plays: Qui joue ?
  more_players: Un de plus
  fewer_players: Un de moins
  take_turns: Chacun son tour
  race: La course !
  waiting: Prêt
  your_turn: "{name}, à toi !"
  race_ahead: "{name} y est presque !"
  race_first: "{name} a fini en premier !"
  race_both: Bravo à tous les deux !
  duel_won: "{name} gagne !"
  duel_tied: Égalité !
  results: Bien dessiné !
  results_no_wins: Bien essayé !
  how_to_colour: Touche une forme pour la colorier !
  souvenir: Souvenir
  take_photo: Prends ta carte en photo !
  scan_me: Scanne pour emporter ton dessin
  rank_today: N° {number} du jour
  today: Aujourd'hui
  all_time: Depuis toujours
  no_scores: Pas encore de score
  still_there: Tu es toujours là ?
  touch_to_stay: Continuer
  new_player: Nouveau joueur
  goodbye: Merci d'avoir joué ! Au tour du prochain artiste.
  saw_tab: Ce que j'ai vu
  saw_text: Je ne vois que ces petits carrés. Le bleu a été tracé en premier, l'orange en dernier.
  steps_tab: Pas à pas
  steps_text: J'ai deviné encore et encore pendant que tu dessinais.
  strokes_tab: Traits clés
  strokes_text: J'ai caché chaque trait tour à tour. Les plus épais m'ont le plus manqué.
  mistaken_text: J'ai cru voir {thing}, à cause des traits épais.
  average_tab: Les autres
  average_text: J'ai appris grâce aux dessins des gens. En voici {number}, superposés.
  ways_tab: Autres façons
  ways_text: Je les ai dessinés moi-même, grâce à ce que les joueurs m'ont appris.
  yours: Le tien
  mode_explore: Explorer
  hint_explore: Dessine pour explorer le musée
  explore_prompt: Dessine quelque chose, je le cherche dans le musée !
  more_like_this: Touche une image pour en voir de semblables
  in_museum: Au musée
  closed: Fermé pour le moment. À bientôt !
  cleaning: Verrouillé pour le nettoyage
  fault: Oups ! Un petit instant.
  mode_teach_me: Apprends-moi
  hint_teach_me: Montre-moi du nouveau
  teach_pick: Je ne les connais pas. Choisis-en deux ou trois !
  thing_dinosaur: un dinosaure
  thing_rocket: une fusée
  thing_robot: un robot
  thing_ghost: un fantôme
  thing_unicorn: une licorne
  thing_volcano: un volcan
  thing_creature: ton invention
  teach_show_1: Dessine-moi {thing}, puis touche la coche.
  teach_show_2: Oh ! Dessine encore {thing}.
  teach_show_3: Dessine {thing} une dernière fois !
  teach_test: Teste-moi ! Dessine ce que tu m'as appris.
  teach_guess: Je vois {thing}, comme dans le cadre ! Non ? Touche le bon plus.
  teach_unsure: Tu ne m'as rien montré de pareil. Touche un plus pour me l'apprendre !
  teach_dare: Peux-tu me piéger ? Dessine-le dans l'autre sens !
  teach_turned: Il est dans l'autre sens ! Je ne sais que ce que tu m'as montré. Touche son plus !
  teach_added: Merci ! Je connais une autre façon de dessiner {thing}.
  teach_offer: Je ne connais que {number} choses. Tu m'apprends celle-ci ?
  only_know: Je ne connais que {number} choses. En voilà peut-être une autre !
  sure_1: Je sais ! Tu as dessiné {thing} !
  sure_2: Je vois {thing}, foi de robot !
  sure_3: Bip bip ! Je vois {thing} !
  sure_4: Je vois {thing}. Vite, au musée !
  torn_1: Je crois voir {thing}, mais j'hésite.
  torn_2: La moitié de mes fils voit {thing}.
  torn_3: En plissant les yeux, je vois {thing}.
  lost_1: Hum. Je ne sais vraiment pas !
  lost_2: Tu m'as emmêlé les fils !
  lost_3: Aucune idée. Mais j'aime bien !
  joke_food: Je vois {thing} ! Si seulement je mangeais.
  joke_beast: Je vois {thing} ! Ouf, je suis dans une boîte.
  joke_pet: Je vois {thing} ! Je rêve d'un animal.
  joke_machine: Je vois {thing} ! On est cousins.
  joke_wet: Je vois {thing} ! Attention, je rouille.
  joke_shape: Je vois {thing} ! Et ensuite ?
  about: Qui suis-je ?
  hint_about: Comment je marche ?
  about_network: "Je suis un réseau de neurones : plein de petits calculs, reliés en couches. Tes traits entrent, une réponse sort."
  about_people: Je n'ai jamais vu de vrai chat. J'ai appris avec les dessins faits par des gens du monde entier dans le jeu Quick, Draw!
  about_fairness: Je reconnais mieux les dessins qui ressemblent à ceux que j'ai vus. Si les tiens sont différents, je peux me tromper. C'est ma faute, pas la tienne !
  about_words: Je ne connais que {number} choses. Si tu en dessines une autre, je choisis quand même parmi elles. Tu en sais bien plus que moi !
  about_visitors: J'apprends aussi un peu de tous ceux qui dessinent ici. Je mélange beaucoup de dessins en quelques nombres, sans garder le tien.
  teach_word: Apprendre un mot
  word_name: Tapez son nom, comme « une fusée »
  word_known: Je sais déjà reconnaître {thing}.
  word_draw: "Dessinez {thing} : encore {number}. J'apprends mieux de plusieurs personnes."
  word_enough: C'est assez pour essayer. Touchez un dessin pour l'enlever.
  word_odd: Les dessins marqués sont différents. Touchez-en un pour l'enlever.
  word_add: Ajouter
  word_try: Essayer
  word_keep: Garder
  word_test: Dessinez {thing}, et autre chose. Une étoile gagnerait.
  word_disagree: Ces dessins diffèrent trop. Revenez enlever les intrus.
  word_resembles: J'y vois {thing}. Je risque de les confondre.
  word_keeping: Un instant…
  word_kept: Je sais reconnaître {thing} ! Je redémarre un instant.
  word_failed: Je n'ai pas pu le garder.
  learned: Appris des visiteurs
  learned_rounds: "Manches apprises : {number}"
  learned_none: Je n'apprends qu'après de nombreuses manches de plusieurs visiteurs.
  learned_without: Dessins reconnus sans cela
  learned_with: Dessins reconnus avec cela
  learned_undo: Tout oublier
  staff: Personnel
  volume: Volume
  lock: Verrouiller pour nettoyer
  reset_boards: Effacer les scores
  shut_down: Éteindre
  settings: Réglages
  everyday: Jeu et son
  round_time: Durée d’une manche
  visit_time: Limite par visite
  idle_time: Attente sans personne
  brightness: Luminosité
  speech: Voix
  switched_on: Oui
  switched_off: Non
  in_seconds: "{number} s"
  in_minutes: "{number} min"
  in_percent: "{number} %"
  save: Enregistrer
  one_moment: Un instant…
  not_saved: Impossible d’enregistrer.
  set_elsewhere: Un fichier de réglages envoyé à cette borne en décide.
  rotation: Orientation
  which_way_up: Touchez la maison à l’endroit
  choose_languages: Choisissez les langues. On commence par la numéro 1.
  staff_pin: Code du personnel
  new_pin: Choisissez un code de 4 à 8 chiffres
  pin_again: Tapez-le encore une fois
  pins_differ: Ils diffèrent. Recommencez.
  pin_use: Pour l’utiliser, appuyez 4 secondes sur le coin en haut à gauche de l’écran d’accueil.
  no_network: Pas de réseau
  software: Logiciel
  sound_test: Son
  stick: Clé USB
  stick_busy: En cours. Laissez la clé en place.
  stick_none: Branchez une clé USB (FAT32 ou exFAT).
  stick_unset: Pour utiliser une clé, relancez l’installateur.
  stick_found: Choisissez quoi installer
  stick_empty: Cette clé n’a rien à installer.
  stick_saved: La sauvegarde est sur la clé. Vous pouvez la retirer.
  stick_waiting: Prêt. Retirez la clé et quittez cet écran pour l’essayer.
  stick_done: La borne l’a maintenant.
  stick_failed: Cela n’a pas marché.
  stick_model: Modèle
  stick_pictures: Images
  stick_words: Mots
  look_again: Chercher encore
  back_up: Sauvegarder
  install: Installer
  test: Tester la borne
  test_text: Touchez chaque case. Pressez chaque bouton.
  confirm: Touchez encore pour confirmer
  start: Démarrer
  mode: Mode

# label: [the word alone, the word as the object of "draw" and "see"]
words:
  aircraft carrier: [porte-avions, un porte-avions]
  airplane: [avion, un avion]
  alarm clock: [réveil, un réveil]
  ambulance: [ambulance, une ambulance]
  angel: [ange, un ange]
  animal migration: [migration d'animaux, une migration d'animaux]
  ant: [fourmi, une fourmi]
  anvil: [enclume, une enclume]
  apple: [pomme, une pomme]
  arm: [bras, un bras]
  asparagus: [asperge, une asperge]
  axe: [hache, une hache]
  backpack: [sac à dos, un sac à dos]
  banana: [banane, une banane]
  bandage: [pansement, un pansement]
  barn: [grange, une grange]
  baseball: [balle de baseball, une balle de baseball]
  baseball bat: [batte de baseball, une batte de baseball]
  basket: [panier, un panier]
  basketball: [ballon de basket, un ballon de basket]
  bat: [chauve-souris, une chauve-souris]
  bathtub: [baignoire, une baignoire]
  beach: [plage, une plage]
  bear: [ours, un ours]
  beard: [barbe, une barbe]
  bed: [lit, un lit]
  bee: [abeille, une abeille]
  belt: [ceinture, une ceinture]
  bench: [banc, un banc]
  bicycle: [vélo, un vélo]
  binoculars: [jumelles, des jumelles]
  bird: [oiseau, un oiseau]
  birthday cake: [gâteau d'anniversaire, un gâteau d'anniversaire]
  blackberry: [mûre, une mûre]
  blueberry: [myrtille, une myrtille]
  book: [livre, un livre]
  boomerang: [boomerang, un boomerang]
  bottlecap: [capsule de bouteille, une capsule de bouteille]
  bowtie: [nœud papillon, un nœud papillon]
  bracelet: [bracelet, un bracelet]
  brain: [cerveau, un cerveau]
  bread: [pain, du pain]
  bridge: [pont, un pont]
  broccoli: [brocoli, un brocoli]
  broom: [balai, un balai]
  bucket: [seau, un seau]
  bulldozer: [bulldozer, un bulldozer]
  bus: [bus, un bus]
  bush: [buisson, un buisson]
  butterfly: [papillon, un papillon]
  cactus: [cactus, un cactus]
  cake: [gâteau, un gâteau]
  calculator: [calculatrice, une calculatrice]
  calendar: [calendrier, un calendrier]
  camel: [chameau, un chameau]
  camera: [appareil photo, un appareil photo]
  camouflage: [camouflage, un camouflage]
  campfire: [feu de camp, un feu de camp]
  candle: [bougie, une bougie]
  cannon: [canon, un canon]
  canoe: [canoë, un canoë]
  car: [voiture, une voiture]
  carrot: [carotte, une carotte]
  castle: [château, un château]
  cat: [chat, un chat]
  ceiling fan: [ventilateur de plafond, un ventilateur de plafond]
  cell phone: [téléphone portable, un téléphone portable]
  cello: [violoncelle, un violoncelle]
  chair: [chaise, une chaise]
  chandelier: [lustre, un lustre]
  church: [église, une église]
  circle: [cercle, un cercle]
  clarinet: [clarinette, une clarinette]
  clock: [horloge, une horloge]
  cloud: [nuage, un nuage]
  coffee cup: [tasse à café, une tasse à café]
  compass: [boussole, une boussole]
  computer: [ordinateur, un ordinateur]
  cookie: [biscuit, un biscuit]
  cooler: [glacière, une glacière]
  couch: [canapé, un canapé]
  cow: [vache, une vache]
  crab: [crabe, un crabe]
  crayon: [crayon de cire, un crayon de cire]
  crocodile: [crocodile, un crocodile]
  crown: [couronne, une couronne]
  cruise ship: [paquebot, un paquebot]
  cup: [gobelet, un gobelet]
  diamond: [diamant, un diamant]
  dishwasher: [lave-vaisselle, un lave-vaisselle]
  diving board: [plongeoir, un plongeoir]
  dog: [chien, un chien]
  dolphin: [dauphin, un dauphin]
  donut: [donut, un donut]
  door: [porte, une porte]
  dragon: [dragon, un dragon]
  dresser: [commode, une commode]
  drill: [perceuse, une perceuse]
  drums: [tambours, des tambours]
  duck: [canard, un canard]
  dumbbell: [haltère, un haltère]
  ear: [oreille, une oreille]
  elbow: [coude, un coude]
  elephant: [éléphant, un éléphant]
  envelope: [enveloppe, une enveloppe]
  eraser: [gomme, une gomme]
  eye: [œil, un œil]
  eyeglasses: [lunettes, des lunettes]
  face: [visage, un visage]
  fan: [ventilateur, un ventilateur]
  feather: [plume, une plume]
  fence: [clôture, une clôture]
  finger: [doigt, un doigt]
  fire hydrant: [bouche d'incendie, une bouche d'incendie]
  fireplace: [cheminée, une cheminée]
  firetruck: [camion de pompiers, un camion de pompiers]
  fish: [poisson, un poisson]
  flamingo: [flamant rose, un flamant rose]
  flashlight: [lampe de poche, une lampe de poche]
  flip flops: [tongs, des tongs]
  floor lamp: [lampadaire, un lampadaire]
  flower: [fleur, une fleur]
  flying saucer: [soucoupe volante, une soucoupe volante]
  foot: [pied, un pied]
  fork: [fourchette, une fourchette]
  frog: [grenouille, une grenouille]
  frying pan: [poêle, une poêle]
  garden: [jardin, un jardin]
  garden hose: [tuyau d'arrosage, un tuyau d'arrosage]
  giraffe: [girafe, une girafe]
  goatee: [barbiche, une barbiche]
  golf club: [club de golf, un club de golf]
  grapes: [raisin, du raisin]
  grass: [herbe, de l'herbe]
  guitar: [guitare, une guitare]
  hamburger: [hamburger, un hamburger]
  hammer: [marteau, un marteau]
  hand: [main, une main]
  harp: [harpe, une harpe]
  hat: [chapeau, un chapeau]
  headphones: [casque audio, un casque audio]
  hedgehog: [hérisson, un hérisson]
  helicopter: [hélicoptère, un hélicoptère]
  helmet: [casque, un casque]
  hexagon: [hexagone, un hexagone]
  hockey puck: [palet de hockey, un palet de hockey]
  hockey stick: [crosse de hockey, une crosse de hockey]
  horse: [cheval, un cheval]
  hospital: [hôpital, un hôpital]
  hot air balloon: [montgolfière, une montgolfière]
  hot dog: [hot-dog, un hot-dog]
  hot tub: [jacuzzi, un jacuzzi]
  hourglass: [sablier, un sablier]
  house: [maison, une maison]
  house plant: [plante en pot, une plante en pot]
  hurricane: [ouragan, un ouragan]
  ice cream: [glace, une glace]
  jacket: [veste, une veste]
  jail: [prison, une prison]
  kangaroo: [kangourou, un kangourou]
  key: [clé, une clé]
  keyboard: [clavier, un clavier]
  knee: [genou, un genou]
  knife: [couteau, un couteau]
  ladder: [échelle, une échelle]
  lantern: [lanterne, une lanterne]
  laptop: [ordinateur portable, un ordinateur portable]
  leaf: [feuille, une feuille]
  leg: [jambe, une jambe]
  light bulb: [ampoule, une ampoule]
  lighter: [briquet, un briquet]
  lighthouse: [phare, un phare]
  lightning: [éclair, un éclair]
  line: [ligne, une ligne]
  lion: [lion, un lion]
  lipstick: [rouge à lèvres, un rouge à lèvres]
  lobster: [homard, un homard]
  lollipop: [sucette, une sucette]
  mailbox: [boîte aux lettres, une boîte aux lettres]
  map: [carte, une carte]
  marker: [feutre, un feutre]
  matches: [allumettes, des allumettes]
  megaphone: [mégaphone, un mégaphone]
  mermaid: [sirène, une sirène]
  microphone: [micro, un micro]
  microwave: [micro-ondes, un micro-ondes]
  monkey: [singe, un singe]
  moon: [lune, la lune]
  mosquito: [moustique, un moustique]
  motorbike: [moto, une moto]
  mountain: [montagne, une montagne]
  mouse: [souris, une souris]
  moustache: [moustache, une moustache]
  mouth: [bouche, une bouche]
  mug: [tasse, une tasse]
  mushroom: [champignon, un champignon]
  nail: [clou, un clou]
  necklace: [collier, un collier]
  nose: [nez, un nez]
  ocean: [mer, la mer]
  octagon: [octogone, un octogone]
  octopus: [pieuvre, une pieuvre]
  onion: [oignon, un oignon]
  oven: [four, un four]
  owl: [hibou, un hibou]
  paint can: [pot de peinture, un pot de peinture]
  paintbrush: [pinceau, un pinceau]
  palm tree: [palmier, un palmier]
  panda: [panda, un panda]
  pants: [pantalon, un pantalon]
  paper clip: [trombone à papier, un trombone à papier]
  parachute: [parachute, un parachute]
  parrot: [perroquet, un perroquet]
  passport: [passeport, un passeport]
  peanut: [cacahuète, une cacahuète]
  pear: [poire, une poire]
  peas: [petits pois, des petits pois]
  pencil: [crayon, un crayon]
  penguin: [manchot, un manchot]
  piano: [piano, un piano]
  pickup truck: [pick-up, un pick-up]
  picture frame: [cadre, un cadre]
  pig: [cochon, un cochon]
  pillow: [oreiller, un oreiller]
  pineapple: [ananas, un ananas]
  pizza: [pizza, une pizza]
  pliers: [pince, une pince]
  police car: [voiture de police, une voiture de police]
  pond: [étang, un étang]
  pool: [piscine, une piscine]
  popsicle: [glace à l'eau, une glace à l'eau]
  postcard: [carte postale, une carte postale]
  potato: [pomme de terre, une pomme de terre]
  power outlet: [prise électrique, une prise électrique]
  purse: [sac à main, un sac à main]
  rabbit: [lapin, un lapin]
  raccoon: [raton laveur, un raton laveur]
  radio: [radio, une radio]
  rain: [pluie, la pluie]
  rainbow: [arc-en-ciel, un arc-en-ciel]
  rake: [râteau, un râteau]
  remote control: [télécommande, une télécommande]
  rhinoceros: [rhinocéros, un rhinocéros]
  rifle: [fusil, un fusil]
  river: [rivière, une rivière]
  roller coaster: [montagnes russes, des montagnes russes]
  rollerskates: [patins à roulettes, des patins à roulettes]
  sailboat: [voilier, un voilier]
  sandwich: [sandwich, un sandwich]
  saw: [scie, une scie]
  saxophone: [saxophone, un saxophone]
  school bus: [bus scolaire, un bus scolaire]
  scissors: [ciseaux, des ciseaux]
  scorpion: [scorpion, un scorpion]
  screwdriver: [tournevis, un tournevis]
  sea turtle: [tortue, une tortue]
  see saw: [balançoire à bascule, une balançoire à bascule]
  shark: [requin, un requin]
  sheep: [mouton, un mouton]
  shoe: [chaussure, une chaussure]
  shorts: [short, un short]
  shovel: [pelle, une pelle]
  sink: [lavabo, un lavabo]
  skateboard: [skateboard, un skateboard]
  skull: [crâne, un crâne]
  skyscraper: [gratte-ciel, un gratte-ciel]
  sleeping bag: [sac de couchage, un sac de couchage]
  smiley face: [visage souriant, un visage souriant]
  snail: [escargot, un escargot]
  snake: [serpent, un serpent]
  snorkel: [tuba de plongée, un tuba de plongée]
  snowflake: [flocon de neige, un flocon de neige]
  snowman: [bonhomme de neige, un bonhomme de neige]
  soccer ball: [ballon de foot, un ballon de foot]
  sock: [chaussette, une chaussette]
  speedboat: [bateau à moteur, un bateau à moteur]
  spider: [araignée, une araignée]
  spoon: [cuillère, une cuillère]
  spreadsheet: [feuille de calcul, une feuille de calcul]
  square: [carré, un carré]
  squiggle: [gribouillis, un gribouillis]
  squirrel: [écureuil, un écureuil]
  stairs: [escalier, un escalier]
  star: [étoile, une étoile]
  steak: [steak, un steak]
  stereo: [chaîne hi-fi, une chaîne hi-fi]
  stethoscope: [stéthoscope, un stéthoscope]
  stitches: [points de suture, des points de suture]
  stop sign: [panneau stop, un panneau stop]
  stove: [cuisinière, une cuisinière]
  strawberry: [fraise, une fraise]
  streetlight: [réverbère, un réverbère]
  string bean: [haricot vert, un haricot vert]
  submarine: [sous-marin, un sous-marin]
  suitcase: [valise, une valise]
  sun: [soleil, le soleil]
  swan: [cygne, un cygne]
  sweater: [pull, un pull]
  swing set: [balançoire, une balançoire]
  sword: [épée, une épée]
  syringe: [seringue, une seringue]
  t-shirt: [tee-shirt, un tee-shirt]
  table: [table, une table]
  teapot: [théière, une théière]
  teddy-bear: [ours en peluche, un ours en peluche]
  telephone: [téléphone, un téléphone]
  television: [télévision, une télévision]
  tennis racquet: [raquette de tennis, une raquette de tennis]
  tent: [tente, une tente]
  The Eiffel Tower: [tour Eiffel, la tour Eiffel]
  The Great Wall of China: [Grande Muraille, la Grande Muraille de Chine]
  The Mona Lisa: [Joconde, la Joconde]
  tiger: [tigre, un tigre]
  toaster: [grille-pain, un grille-pain]
  toe: [orteil, un orteil]
  toilet: [toilettes, des toilettes]
  tooth: [dent, une dent]
  toothbrush: [brosse à dents, une brosse à dents]
  toothpaste: [dentifrice, du dentifrice]
  tornado: [tornade, une tornade]
  tractor: [tracteur, un tracteur]
  traffic light: [feu tricolore, un feu tricolore]
  train: [train, un train]
  tree: [arbre, un arbre]
  triangle: [triangle, un triangle]
  trombone: [trombone, un trombone]
  truck: [camion, un camion]
  trumpet: [trompette, une trompette]
  umbrella: [parapluie, un parapluie]
  underwear: [sous-vêtement, un sous-vêtement]
  van: [camionnette, une camionnette]
  vase: [vase, un vase]
  violin: [violon, un violon]
  washing machine: [lave-linge, un lave-linge]
  watermelon: [pastèque, une pastèque]
  waterslide: [toboggan aquatique, un toboggan aquatique]
  whale: [baleine, une baleine]
  wheel: [roue, une roue]
  windmill: [moulin à vent, un moulin à vent]
  wine bottle: [bouteille de vin, une bouteille de vin]
  wine glass: [verre à vin, un verre à vin]
  wristwatch: [montre, une montre]
  yoga: [posture de yoga, une posture de yoga]
  zebra: [zèbre, un zèbre]
  zigzag: [zigzag, un zigzag]
