# Model-translated: have a native speaker read it before opening day.
format: 1
name: Español
espeak_voice: es
piper_voice: es_ES-davefx-medium

texts:
  touch_to_start: Toca para jugar
  invitation: ¡Tú dibujas, yo adivino!
  choose_game: Elige un juego
  mode_normal: Tú dibujas
  mode_arcade: Arcade
  mode_in_time: Contra reloj
  mode_free: Dibujo libre
  hint_normal: De fácil a difícil
  hint_arcade: Juega hasta que falles
  hint_in_time: Todos los que puedas
  hint_free: Dibuja lo que quieras
  mode_you_guess: Tú adivinas
  hint_you_guess: Dibuja el robot
  mode_duel: Juntos
  hint_duel: De 2 a 4 personas
  more_games: Más
  hint_more: Más cosas que hacer
  hint_scores: Los mejores
  little_ones: Peques
  scores: Récords
  language: Idioma
  access: Accesibilidad
  access_question: ¿Qué te ayudaría?
  large_text: Letra más grande
  high_contrast: Alto contraste
  more_time: Más tiempo
  home: Menú
  back: Volver
  undo: Deshacer
  clear: Borrar
  skip: Saltar
  next: Seguir
  done: Terminar
  play_again: Otra vez
  explain: ¿Cómo lo adivinó?
  level: Nivel {number}
  draw: ¡Dibuja {thing}!
  draw_anything: ¡Dibuja lo que quieras!
  draw_here: Dibuja aquí
  ready: ¡Cuando quieras!
  see_1: Veo {thing}…
  see_2: ¿O quizá {thing}?
  see_3: Ahora veo {thing}…
  unsure: Mmm, ¡sigue!
  nudge: ¡Dibuja con el dedo!
  won: ¡Sí! ¡Has dibujado {thing}!
  finish_it: Termínalo y gana más puntos
  changed: Mmm, ahora parece otra cosa.
  time_up: ¡Se acabó el tiempo! Era difícil.
  skip_ends_game: Así acaba la partida. ¿Seguro?
  show_me: Enséñame
  offer_show_me: ¿Te enseño cómo?
  watch_me: ¡Mírame y luego tú!
  trace: Calcar
  offer_trace: ¿Quieres una línea que seguir?
  follow_line: ¡Sigue mi línea!
  helped: ¡Lo logramos juntos!
  finish_mine: Acábalo
  finish_again: Otra vez
  making_it: ¡Dibujaré {thing}!
  no_idea: Aún no se me ocurre. ¡Dibuja más!
  what_is_it: ¿Qué estoy dibujando?
  picked_right: ¡Sí! ¡He dibujado {thing}!
  picked_wrong: Ese no. ¡Mira otra vez!
  results_guessed: ¡Bien adivinado!
  who_plays: ¿Quién juega?
  more_players: Uno más
  fewer_players: Uno menos
  take_turns: Por turnos
  race: ¡A la vez!
  waiting: Listo
  your_turn: ¡{name}, te toca!
  race_ahead: ¡{name} se acerca!
  race_first: ¡{name} se adelanta!
  race_both: ¡Lo lograron los dos!
  duel_won: ¡Gana {name}!
  duel_tied: ¡Empate!
  results: ¡Bien dibujado!
  results_no_wins: ¡Buen intento!
  how_to_colour: ¡Toca una forma para colorearla!
  souvenir: Recuerdo
  take_photo: ¡Haz una foto de tu tarjeta!
  scan_me: Escanea y llévate tu dibujo
  rank_today: N.º {number} de hoy
  today: Hoy
  all_time: De siempre
  no_scores: Aún no hay récords
  still_there: ¿Sigues ahí?
  touch_to_stay: Seguir jugando
  new_player: Otra persona
  goodbye: ¡Gracias por jugar! Le toca al siguiente artista.
  saw_tab: Lo que vi
  saw_text: Solo veo estos cuadraditos. Lo azul se dibujó primero; lo naranja, al final.
  steps_tab: Paso a paso
  steps_text: Adiviné una y otra vez mientras dibujabas.
  strokes_tab: Trazos clave
  strokes_text: Tapé los trazos uno a uno. Los gruesos son los que más eché de menos.
  mistaken_text: Me pareció ver {thing}. Fue por los trazos gruesos.
  average_tab: Otra gente
  average_text: Aprendí de los dibujos de la gente. Aquí hay {number}, uno encima de otro.
  ways_tab: Otras formas
  ways_text: Los dibujé yo, con lo que aprendí de otras personas.
  yours: El tuyo
  mode_explore: Explorar
  hint_explore: Dibuja y busca en el museo
  explore_prompt: ¡Dibuja algo y lo buscaré en el museo!
  more_like_this: Toca una para ver más parecidas
  in_museum: En el museo
  closed: Cerrado por ahora. ¡Hasta pronto!
  cleaning: Bloqueado para limpiar
  fault: ¡Uy! Necesito un momento.
  mode_teach_me: Enséñame
  hint_teach_me: Muéstrame algo nuevo
  teach_pick: No conozco estas cosas. ¡Elige dos o tres y enséñamelas!
  thing_dinosaur: un dinosaurio
  thing_rocket: un cohete
  thing_robot: un robot
  thing_ghost: un fantasma
  thing_unicorn: un unicornio
  thing_volcano: un volcán
  thing_creature: tu invento
  teach_show_1: Dibújame {thing} y toca la marca.
  teach_show_2: ¡Oh! Dibuja {thing} otra vez.
  teach_show_3: ¡Dibuja {thing} una última vez!
  teach_test: ¡Ponme a prueba! Dibuja lo que me enseñaste.
  teach_guess: ¡Veo {thing}, como en el marco! ¿No? Toca el más correcto.
  teach_unsure: Nunca me mostraste uno así. ¡Toca un más y enséñamelo!
  teach_dare: ¿Puedes engañarme? ¡Dibújalo mirando al otro lado!
  teach_turned: ¡Mira al otro lado! Solo sé lo que me mostraste. ¡Toca su más!
  teach_added: ¡Gracias! Ya sé otra forma de dibujar {thing}.
  teach_offer: Solo conozco {number} cosas. ¿Me enseñas esta?
  only_know: Solo conozco {number} cosas. ¡Quizá esta sea nueva!
  sure_1: ¡Ya sé! ¡Dibujaste {thing}!
  sure_2: ¡Veo {thing}, o soy una tostadora!
  sure_3: ¡Bip, bip! ¡Veo {thing}!
  sure_4: Veo {thing}. ¡Directo al museo!
  torn_1: Creo que veo {thing}, pero tengo dudas.
  torn_2: La mitad de mis cables ve {thing}.
  torn_3: Si entorno los ojos, veo {thing}.
  lost_1: Mmm. ¡De verdad no lo sé!
  lost_2: ¡Me has enredado los cables!
  lost_3: Ni idea. ¡Pero me gusta!
  joke_food: ¡Veo {thing}! Ojalá pudiera comer.
  joke_beast: ¡Veo {thing}! Suerte que vivo en una caja.
  joke_pet: ¡Veo {thing}! Siempre quise una mascota.
  joke_machine: ¡Veo {thing}! Somos primos.
  joke_wet: ¡Veo {thing}! Cuidado, que me oxido.
  joke_shape: ¡Veo {thing}! ¿En qué se convertirá?
  about: Sobre mí
  hint_about: ¿Cómo funciono?
  about_network: "Soy una red neuronal: muchas sumas pequeñas, unidas en capas. Entran tus líneas y sale una respuesta."
  about_people: Nunca he visto un gato de verdad. Aprendí de dibujos que gente de todo el mundo hizo en un juego llamado Quick, Draw!
  about_fairness: Acierto más con dibujos como los que vi al aprender. Si los tuyos son distintos, puedo fallar. ¡Es culpa mía, no tuya!
  about_words: Solo conozco {number} cosas. Si dibujas otra, igual elijo una de ellas. ¡Tú sabes mucho más que yo!
  about_visitors: También aprendo un poco de quienes dibujan aquí. Mezclo muchos dibujos en unos números y nunca guardo el tuyo.
  teach_word: Enseñar palabra
  word_name: Escribe su nombre, como «un cohete»
  word_known: Ya sé reconocer {thing}.
  word_draw: "Dibuja {thing}. Quedan: {number}. Aprendo mejor de varias personas."
  word_enough: Ya se puede probar. Toca un dibujo para quitarlo.
  word_odd: Los dibujos marcados son distintos. Toca uno para quitarlo.
  word_add: Añadir
  word_try: Probar
  word_keep: Guardar
  word_test: Dibuja {thing}, y otras cosas. Una estrella ganaría.
  word_disagree: Los dibujos no coinciden. Vuelve y quita los marcados.
  word_resembles: En estos veo {thing}. Podría confundirlos.
  word_keeping: Un momento…
  word_kept: ¡Ya sé reconocer {thing}! Me reinicio un momento.
  word_failed: No pude guardarlo.
  learned: Aprendido del público
  learned_rounds: "Rondas aprendidas: {number}"
  learned_none: Solo aprendo tras muchas rondas de varios visitantes.
  learned_without: Dibujos reconocidos sin ello
  learned_with: Dibujos reconocidos con ello
  learned_undo: Olvidarlo todo
  staff: Personal
  volume: Volumen
  lock: Bloquear para limpiar
  reset_boards: Borrar récords
  shut_down: Apagar
  settings: Ajustes
  everyday: Juego y sonido
  round_time: Tiempo por ronda
  visit_time: Límite por visita
  idle_time: Espera sin nadie
  brightness: Brillo
  speech: Voz
  switched_on: Sí
  switched_off: "No"
  in_seconds: "{number} s"
  in_minutes: "{number} min"
  in_percent: "{number} %"
  save: Guardar
  one_moment: Un momento…
  not_saved: No se puede guardar.
  set_elsewhere: Lo decide un archivo de ajustes enviado a este equipo.
  rotation: Orientación
  which_way_up: Toca la casa que está derecha
  choose_languages: Elige los idiomas. Se empieza en el número 1.
  staff_pin: PIN del personal
  new_pin: Elige un PIN de 4 a 8 cifras
  pin_again: Escríbelo otra vez
  pins_differ: No coinciden. Empieza de nuevo.
  pin_use: Para usarlo, mantén pulsada 4 segundos la esquina superior izquierda de la pantalla de inicio.
  no_network: Sin red
  software: Software
  sound_test: Sonido
  stick: Memoria USB
  stick_busy: Trabajando. No saques la memoria.
  stick_none: Conecta una memoria USB (FAT32 o exFAT).
  stick_unset: Para usar una memoria, ejecuta de nuevo el instalador.
  stick_found: Elige qué instalar
  stick_empty: Esta memoria no tiene nada que instalar.
  stick_saved: La copia está en la memoria. Ya puedes sacarla.
  stick_waiting: Listo. Saca la memoria y sal de aquí para probarlo.
  stick_done: El equipo ya lo tiene.
  stick_failed: No ha funcionado.
  stick_model: Modelo
  stick_pictures: Imágenes
  stick_words: Palabras
  look_again: Buscar de nuevo
  back_up: Hacer copia
  install: Instalar
  test: Probar la caja
  test_text: Toca cada cuadro. Pulsa cada botón.
  confirm: Toca otra vez para confirmar
  start: Empezar
  mode: Modo

# label: [the word alone, the word as the object of "draw" and "see"]
words:
  aircraft carrier: [portaaviones, un portaaviones]
  airplane: [avión, un avión]
  alarm clock: [despertador, un despertador]
  ambulance: [ambulancia, una ambulancia]
  angel: [ángel, un ángel]
  animal migration: [migración de animales, una migración de animales]
  ant: [hormiga, una hormiga]
  anvil: [yunque, un yunque]
  apple: [manzana, una manzana]
  arm: [brazo, un brazo]
  asparagus: [espárrago, un espárrago]
  axe: [hacha, un hacha]
  backpack: [mochila, una mochila]
  banana: [plátano, un plátano]
  bandage: [tirita, una tirita]
  barn: [granero, un granero]
  baseball: [pelota de béisbol, una pelota de béisbol]
  baseball bat: [bate de béisbol, un bate de béisbol]
  basket: [cesta, una cesta]
  basketball: [balón de baloncesto, un balón de baloncesto]
  bat: [murciélago, un murciélago]
  bathtub: [bañera, una bañera]
  beach: [playa, una playa]
  bear: [oso, un oso]
  beard: [barba, una barba]
  bed: [cama, una cama]
  bee: [abeja, una abeja]
  belt: [cinturón, un cinturón]
  bench: [banco, un banco]
  bicycle: [bicicleta, una bicicleta]
  binoculars: [prismáticos, unos prismáticos]
  bird: [pájaro, un pájaro]
  birthday cake: [tarta de cumpleaños, una tarta de cumpleaños]
  blackberry: [mora, una mora]
  blueberry: [arándano, un arándano]
  book: [libro, un libro]
  boomerang: [bumerán, un bumerán]
  bottlecap: [chapa de botella, una chapa de botella]
  bowtie: [pajarita, una pajarita]
  bracelet: [pulsera, una pulsera]
  brain: [cerebro, un cerebro]
  bread: [pan, un pan]
  bridge: [puente, un puente]
  broccoli: [brócoli, un brócoli]
  broom: [escoba, una escoba]
  bucket: [cubo, un cubo]
  bulldozer: [buldócer, un buldócer]
  bus: [autobús, un autobús]
  bush: [arbusto, un arbusto]
  butterfly: [mariposa, una mariposa]
  cactus: [cactus, un cactus]
  cake: [pastel, un pastel]
  calculator: [calculadora, una calculadora]
  calendar: [calendario, un calendario]
  camel: [camello, un camello]
  camera: [cámara, una cámara]
  camouflage: [camuflaje, un camuflaje]
  campfire: [hoguera, una hoguera]
  candle: [vela, una vela]
  cannon: [cañón, un cañón]
  canoe: [canoa, una canoa]
  car: [coche, un coche]
  carrot: [zanahoria, una zanahoria]
  castle: [castillo, un castillo]
  cat: [gato, un gato]
  ceiling fan: [ventilador de techo, un ventilador de techo]
  cell phone: [teléfono móvil, un teléfono móvil]
  cello: [violonchelo, un violonchelo]
  chair: [silla, una silla]
  chandelier: [lámpara de araña, una lámpara de araña]
  church: [iglesia, una iglesia]
  circle: [círculo, un círculo]
  clarinet: [clarinete, un clarinete]
  clock: [reloj, un reloj]
  cloud: [nube, una nube]
  coffee cup: [taza de café, una taza de café]
  compass: [brújula, una brújula]
  computer: [ordenador, un ordenador]
  cookie: [galleta, una galleta]
  cooler: [nevera portátil, una nevera portátil]
  couch: [sofá, un sofá]
  cow: [vaca, una vaca]
  crab: [cangrejo, un cangrejo]
  crayon: [lápiz de cera, un lápiz de cera]
  crocodile: [cocodrilo, un cocodrilo]
  crown: [corona, una corona]
  cruise ship: [crucero, un crucero]
  cup: [vaso, un vaso]
  diamond: [diamante, un diamante]
  dishwasher: [lavavajillas, un lavavajillas]
  diving board: [trampolín, un trampolín]
  dog: [perro, un perro]
  dolphin: [delfín, un delfín]
  donut: [rosquilla, una rosquilla]
  door: [puerta, una puerta]
  dragon: [dragón, un dragón]
  dresser: [cómoda, una cómoda]
  drill: [taladro, un taladro]
  drums: [tambores, unos tambores]
  duck: [pato, un pato]
  dumbbell: [mancuerna, una mancuerna]
  ear: [oreja, una oreja]
  elbow: [codo, un codo]
  elephant: [elefante, un elefante]
  envelope: [sobre, un sobre]
  eraser: [goma de borrar, una goma de borrar]
  eye: [ojo, un ojo]
  eyeglasses: [gafas, unas gafas]
  face: [cara, una cara]
  fan: [ventilador, un ventilador]
  feather: [pluma, una pluma]
  fence: [valla, una valla]
  finger: [dedo, un dedo]
  fire hydrant: [boca de incendios, una boca de incendios]
  fireplace: [chimenea, una chimenea]
  firetruck: [camión de bomberos, un camión de bomberos]
  fish: [pez, un pez]
  flamingo: [flamenco, un flamenco]
  flashlight: [linterna, una linterna]
  flip flops: [chanclas, unas chanclas]
  floor lamp: [lámpara de pie, una lámpara de pie]
  flower: [flor, una flor]
  flying saucer: [platillo volante, un platillo volante]
  foot: [pie, un pie]
  fork: [tenedor, un tenedor]
  frog: [rana, una rana]
  frying pan: [sartén, una sartén]
  garden: [jardín, un jardín]
  garden hose: [manguera, una manguera]
  giraffe: [jirafa, una jirafa]
  goatee: [perilla, una perilla]
  golf club: [palo de golf, un palo de golf]
  grapes: [uvas, unas uvas]
  grass: [hierba, hierba]
  guitar: [guitarra, una guitarra]
  hamburger: [hamburguesa, una hamburguesa]
  hammer: [martillo, un martillo]
  hand: [mano, una mano]
  harp: [arpa, un arpa]
  hat: [sombrero, un sombrero]
  headphones: [auriculares, unos auriculares]
  hedgehog: [erizo, un erizo]
  helicopter: [helicóptero, un helicóptero]
  helmet: [casco, un casco]
  hexagon: [hexágono, un hexágono]
  hockey puck: [disco de hockey, un disco de hockey]
  hockey stick: [palo de hockey, un palo de hockey]
  horse: [caballo, un caballo]
  hospital: [hospital, un hospital]
  hot air balloon: [globo aerostático, un globo aerostático]
  hot dog: [perrito caliente, un perrito caliente]
  hot tub: [jacuzzi, un jacuzzi]
  hourglass: [reloj de arena, un reloj de arena]
  house: [casa, una casa]
  house plant: [planta en maceta, una planta en maceta]
  hurricane: [huracán, un huracán]
  ice cream: [helado, un helado]
  jacket: [chaqueta, una chaqueta]
  jail: [cárcel, una cárcel]
  kangaroo: [canguro, un canguro]
  key: [llave, una llave]
  keyboard: [teclado, un teclado]
  knee: [rodilla, una rodilla]
  knife: [cuchillo, un cuchillo]
  ladder: [escalera de mano, una escalera de mano]
  lantern: [farol, un farol]
  laptop: [portátil, un portátil]
  leaf: [hoja, una hoja]
  leg: [pierna, una pierna]
  light bulb: [bombilla, una bombilla]
  lighter: [mechero, un mechero]
  lighthouse: [faro, un faro]
  lightning: [rayo, un rayo]
  line: [línea, una línea]
  lion: [león, un león]
  lipstick: [pintalabios, un pintalabios]
  lobster: [langosta, una langosta]
  lollipop: [piruleta, una piruleta]
  mailbox: [buzón, un buzón]
  map: [mapa, un mapa]
  marker: [rotulador, un rotulador]
  matches: [cerillas, unas cerillas]
  megaphone: [megáfono, un megáfono]
  mermaid: [sirena, una sirena]
  microphone: [micrófono, un micrófono]
  microwave: [microondas, un microondas]
  monkey: [mono, un mono]
  moon: [luna, la luna]
  mosquito: [mosquito, un mosquito]
  motorbike: [moto, una moto]
  mountain: [montaña, una montaña]
  mouse: [ratón, un ratón]
  moustache: [bigote, un bigote]
  mouth: [boca, una boca]
  mug: [taza, una taza]
  mushroom: [seta, una seta]
  nail: [clavo, un clavo]
  necklace: [collar, un collar]
  nose: [nariz, una nariz]
  ocean: [mar, el mar]
  octagon: [octágono, un octágono]
  octopus: [pulpo, un pulpo]
  onion: [cebolla, una cebolla]
  oven: [horno, un horno]
  owl: [búho, un búho]
  paint can: [bote de pintura, un bote de pintura]
  paintbrush: [pincel, un pincel]
  palm tree: [palmera, una palmera]
  panda: [panda, un panda]
  pants: [pantalones, unos pantalones]
  paper clip: [clip, un clip]
  parachute: [paracaídas, un paracaídas]
  parrot: [loro, un loro]
  passport: [pasaporte, un pasaporte]
  peanut: [cacahuete, un cacahuete]
  pear: [pera, una pera]
  peas: [guisantes, unos guisantes]
  pencil: [lápiz, un lápiz]
  penguin: [pingüino, un pingüino]
  piano: [piano, un piano]
  pickup truck: [camioneta, una camioneta]
  picture frame: [marco de fotos, un marco de fotos]
  pig: [cerdo, un cerdo]
  pillow: [almohada, una almohada]
  pineapple: [piña, una piña]
  pizza: [pizza, una pizza]
  pliers: [alicates, unos alicates]
  police car: [coche de policía, un coche de policía]
  pond: [estanque, un estanque]
  pool: [piscina, una piscina]
  popsicle: [polo de hielo, un polo de hielo]
  postcard: [postal, una postal]
  potato: [patata, una patata]
  power outlet: [enchufe, un enchufe]
  purse: [bolso, un bolso]
  rabbit: [conejo, un conejo]
  raccoon: [mapache, un mapache]
  radio: [radio, una radio]
  rain: [lluvia, la lluvia]
  rainbow: [arcoíris, un arcoíris]
  rake: [rastrillo, un rastrillo]
  remote control: [mando a distancia, un mando a distancia]
  rhinoceros: [rinoceronte, un rinoceronte]
  rifle: [rifle, un rifle]
  river: [río, un río]
  roller coaster: [montaña rusa, una montaña rusa]
  rollerskates: [patines, unos patines]
  sailboat: [velero, un velero]
  sandwich: [sándwich, un sándwich]
  saw: [serrucho, un serrucho]
  saxophone: [saxofón, un saxofón]
  school bus: [autobús escolar, un autobús escolar]
  scissors: [tijeras, unas tijeras]
  scorpion: [escorpión, un escorpión]
  screwdriver: [destornillador, un destornillador]
  sea turtle: [tortuga, una tortuga]
  see saw: [balancín, un balancín]
  shark: [tiburón, un tiburón]
  sheep: [oveja, una oveja]
  shoe: [zapato, un zapato]
  shorts: [pantalones cortos, unos pantalones cortos]
  shovel: [pala, una pala]
  sink: [lavabo, un lavabo]
  skateboard: [monopatín, un monopatín]
  skull: [calavera, una calavera]
  skyscraper: [rascacielos, un rascacielos]
  sleeping bag: [saco de dormir, un saco de dormir]
  smiley face: [cara sonriente, una cara sonriente]
  snail: [caracol, un caracol]
  snake: [serpiente, una serpiente]
  snorkel: [tubo de buceo, un tubo de buceo]
  snowflake: [copo de nieve, un copo de nieve]
  snowman: [muñeco de nieve, un muñeco de nieve]
  soccer ball: [balón de fútbol, un balón de fútbol]
  sock: [calcetín, un calcetín]
  speedboat: [lancha, una lancha]
  spider: [araña, una araña]
  spoon: [cuchara, una cuchara]
  spreadsheet: [hoja de cálculo, una hoja de cálculo]
  square: [cuadrado, un cuadrado]
  squiggle: [garabato, un garabato]
  squirrel: [ardilla, una ardilla]
  stairs: [escaleras, unas escaleras]
  star: [estrella, una estrella]
  steak: [filete, un filete]
  stereo: [equipo de música, un equipo de música]
  stethoscope: [estetoscopio, un estetoscopio]
  stitches: [puntos de sutura, unos puntos de sutura]
  stop sign: [señal de stop, una señal de stop]
  stove: [cocina de fogones, una cocina de fogones]
  strawberry: [fresa, una fresa]
  streetlight: [farola, una farola]
  string bean: [judía verde, una judía verde]
  submarine: [submarino, un submarino]
  suitcase: [maleta, una maleta]
  sun: [sol, el sol]
  swan: [cisne, un cisne]
  sweater: [jersey, un jersey]
  swing set: [columpio, un columpio]
  sword: [espada, una espada]
  syringe: [jeringa, una jeringa]
  t-shirt: [camiseta, una camiseta]
  table: [mesa, una mesa]
  teapot: [tetera, una tetera]
  teddy-bear: [osito de peluche, un osito de peluche]
  telephone: [teléfono, un teléfono]
  television: [televisor, un televisor]
  tennis racquet: [raqueta de tenis, una raqueta de tenis]
  tent: [tienda de campaña, una tienda de campaña]
  The Eiffel Tower: [torre Eiffel, la torre Eiffel]
  The Great Wall of China: [Gran Muralla China, la Gran Muralla China]
  The Mona Lisa: [Mona Lisa, la Mona Lisa]
  tiger: [tigre, un tigre]
  toaster: [tostadora, una tostadora]
  toe: [dedo del pie, un dedo del pie]
  toilet: [inodoro, un inodoro]
  tooth: [diente, un diente]
  toothbrush: [cepillo de dientes, un cepillo de dientes]
  toothpaste: [pasta de dientes, pasta de dientes]
  tornado: [tornado, un tornado]
  tractor: [tractor, un tractor]
  traffic light: [semáforo, un semáforo]
  train: [tren, un tren]
  tree: [árbol, un árbol]
  triangle: [triángulo, un triángulo]
  trombone: [trombón, un trombón]
  truck: [camión, un camión]
  trumpet: [trompeta, una trompeta]
  umbrella: [paraguas, un paraguas]
  underwear: [ropa interior, ropa interior]
  van: [furgoneta, una furgoneta]
  vase: [jarrón, un jarrón]
  violin: [violín, un violín]
  washing machine: [lavadora, una lavadora]
  watermelon: [sandía, una sandía]
  waterslide: [tobogán acuático, un tobogán acuático]
  whale: [ballena, una ballena]
  wheel: [rueda, una rueda]
  windmill: [molino de viento, un molino de viento]
  wine bottle: [botella de vino, una botella de vino]
  wine glass: [copa de vino, una copa de vino]
  wristwatch: [reloj de pulsera, un reloj de pulsera]
  yoga: [postura de yoga, una postura de yoga]
  zebra: [cebra, una cebra]
  zigzag: [zigzag, un zigzag]
