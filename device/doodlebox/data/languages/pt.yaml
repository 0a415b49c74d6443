# Model-translated: have a native speaker read it before opening day.
format: 1
name: Português
espeak_voice: pt-br
piper_voice: pt_BR-faber-medium

texts:
  touch_to_start: Toque para jogar
  invitation: Você desenha, eu adivinho!
  choose_game: Escolha um jogo
  mode_normal: Você desenha
  mode_arcade: Arcade
  mode_in_time: Contra o tempo
  mode_free: Desenho livre
  hint_normal: Do fácil ao difícil
  hint_arcade: Jogue até errar
  hint_in_time: Quantos conseguir
  hint_free: Desenhe o que quiser
  mode_you_guess: Você adivinha
  hint_you_guess: O robô desenha
  mode_duel: Juntos
  hint_duel: De 2 a 4 pessoas
  more_games: Mais
  hint_more: Mais coisas para fazer
  hint_scores: Os melhores
  little_ones: Pequenos
  scores: Recordes
  language: Idioma
  access: Acessibilidade
  access_question: O que ajudaria?
  large_text: Letras maiores
  high_contrast: Alto contraste
  more_time: Mais tempo
  home: Menu
  back: Voltar
  undo: Desfazer
  clear: Apagar
  skip: Pular
  next: Próximo
  done: Pronto
  play_again: De novo
  explain: Como adivinhou?
  level: Nível {number}
  draw: Desenhe {thing}!
  draw_anything: Desenhe o que quiser!
  draw_here: Desenhe aqui
  ready: Quando quiser!
  see_1: Estou vendo {thing}…
  see_2: Ou talvez {thing}?
  see_3: Agora vejo {thing}…
  unsure: Hum, continue!
  nudge: Desenhe com o dedo!
  won: Sim! Você desenhou {thing}!
  finish_it: Termine para ganhar mais pontos
  changed: Hum, agora parece outra coisa.
  time_up: Acabou o tempo! Essa era difícil.
  skip_ends_game: Isso acaba o jogo. Certeza?
  show_me: Mostre
  offer_show_me: Quer que eu mostre?
  watch_me: Veja e depois tente!
  trace: Contornar
  offer_trace: Quer uma linha para seguir?
  follow_line: Siga a minha linha!
  helped: Conseguimos juntos!
  finish_mine: Termine
  finish_again: De novo
  making_it: Vou desenhar {thing}!
  no_idea: Ainda sem ideia. Desenhe mais!
  what_is_it: O que estou desenhando?
  picked_right: Sim! Eu desenhei {thing}!
  picked_wrong: Esse não. Olhe de novo!
  results_guessed: Acertou bem!
  who_plays: Quem vai jogar?
  more_players: Mais um
  fewer_players: Menos um
  take_turns: Um de cada vez
  race: Corrida!
  waiting: Pronto
  your_turn: "{name}, sua vez!"
  race_ahead: "{name} está quase lá!"
  race_first: "{name} chegou primeiro!"
  race_both: Os dois conseguiram!
  duel_won: "{name} venceu!"
  duel_tied: Empate!
  results: Belos desenhos!
  results_no_wins: Boa tentativa!
  how_to_colour: Toque numa forma para pintar!
  souvenir: Lembrança
  take_photo: Tire uma foto do seu cartão!
  scan_me: Escaneie e leve o seu desenho
  rank_today: N.º {number} de hoje
  today: Hoje
  all_time: De sempre
  no_scores: Ainda sem recordes
  still_there: Você ainda está aí?
  touch_to_stay: Continuar jogando
  new_player: Outra pessoa
  goodbye: Valeu por jogar! É a vez do próximo artista.
  saw_tab: O que eu vi
  saw_text: Só vejo estes quadradinhos. O azul veio primeiro; o laranja, por último.
  steps_tab: Passo a passo
  steps_text: Dei vários palpites enquanto você desenhava.
  strokes_tab: Traços chave
  strokes_text: Escondi um traço de cada vez. Os grossos foram os que mais fizeram falta.
  mistaken_text: Achei que era {thing}. Foi por causa dos traços grossos.
  average_tab: Outras pessoas
  average_text: Aprendi com os desenhos das pessoas. Aqui estão {number}, um sobre o outro.
  ways_tab: Outros jeitos
  ways_text: Eu mesmo desenhei estes, com o que aprendi dos jogadores.
  yours: O seu
  mode_explore: Explorar
  hint_explore: Desenhe e procure no museu
  explore_prompt: Desenhe algo e eu procuro no museu!
  more_like_this: Toque em uma para ver outras parecidas
  in_museum: No museu
  closed: Fechado por enquanto. Até logo!
  cleaning: Bloqueado para limpeza
  fault: Opa! Preciso de um momento.
  mode_teach_me: Me ensine
  hint_teach_me: Mostre algo novo
  teach_pick: Não conheço estes. Escolha dois ou três para me ensinar!
  thing_dinosaur: um dinossauro
  thing_rocket: um foguete
  thing_robot: um robô
  thing_ghost: um fantasma
  thing_unicorn: um unicórnio
  thing_volcano: um vulcão
  thing_creature: a sua invenção
  teach_show_1: Desenhe {thing} e toque no visto.
  teach_show_2: Oba! Desenhe {thing} de novo.
  teach_show_3: Desenhe {thing} uma última vez!
  teach_test: Agora me teste! Desenhe o que me ensinou.
  teach_guess: Vejo {thing}, como na moldura! Errei? Toque no mais certo.
  teach_unsure: Você nunca me mostrou um assim. Toque num mais para me ensinar!
  teach_dare: Consegue me enganar? Desenhe virado para o outro lado!
  teach_turned: Está virado! Só sei o que você me mostrou. Toque no mais!
  teach_added: Valeu! Agora sei outro jeito de desenhar {thing}.
  teach_offer: Só conheço {number} coisas. Quer me ensinar esta?
  only_know: Só conheço {number} coisas. Talvez esta seja nova!
  sure_1: Já sei! Você desenhou {thing}!
  sure_2: Vejo {thing}, ou sou uma torradeira!
  sure_3: Bip, bip! Vejo {thing}!
  sure_4: Vejo {thing}. Direto para o museu!
  torn_1: Acho que vejo {thing}, mas não sei.
  torn_2: Metade dos meus fios vê {thing}.
  torn_3: Apertando os olhos, vejo {thing}.
  lost_1: Hum. Não sei mesmo!
  lost_2: Você embolou meus fios!
  lost_3: Não faço ideia. Mas gostei!
  joke_food: Vejo {thing}! Pena que não como.
  joke_beast: Vejo {thing}! Sorte que moro numa caixa.
  joke_pet: Vejo {thing}! Sempre quis um bichinho.
  joke_machine: Vejo {thing}! Somos primos.
  joke_wet: Vejo {thing}! Cuidado, eu enferrujo.
  joke_shape: Vejo {thing}! O que vai virar?
  about: Sobre mim
  hint_about: Como eu funciono?
  about_network: "Sou uma rede neural: muitas continhas, ligadas em camadas. Seus traços entram e sai um palpite."
  about_people: Nunca vi um gato de verdade. Aprendi com desenhos que pessoas do mundo todo fizeram num jogo chamado Quick, Draw!
  about_fairness: Acerto mais os desenhos parecidos com os que já vi. Se os seus forem diferentes, posso errar. A culpa é minha, não sua!
  about_words: Só conheço {number} coisas. Se você desenhar outra, ainda escolho uma delas. Você sabe muito mais do que eu!
  about_visitors: Também aprendo um pouco com quem desenha aqui. Misturo muitos desenhos em alguns números e nunca guardo o seu.
  teach_word: Ensinar palavra
  word_name: Digite o nome, como “um foguete”
  word_known: Já sei reconhecer {thing}.
  word_draw: "Desenhe {thing}. Faltam: {number}. Aprendo melhor com várias pessoas."
  word_enough: Já dá para testar. Toque num desenho para tirá-lo.
  word_odd: Os desenhos marcados são diferentes. Toque num para tirá-lo.
  word_add: Incluir
  word_try: Testar
  word_keep: Guardar
  word_test: Desenhe {thing} e outras coisas. Uma estrela ganharia.
  word_disagree: Os desenhos não combinam. Volte e tire os marcados.
  word_resembles: Nestes eu vejo {thing}. Posso confundir os dois.
  word_keeping: Um momento…
  word_kept: Já sei reconhecer {thing}! Vou reiniciar rapidinho.
  word_failed: Não consegui guardar.
  learned: Aprendido do público
  learned_rounds: "Rodadas aprendidas: {number}"
  learned_none: Só aprendo depois de muitas rodadas de vários visitantes.
  learned_without: Desenhos reconhecidos sem isso
  learned_with: Desenhos reconhecidos com isso
  learned_undo: Esquecer tudo
  staff: Equipe
  volume: Volume
  lock: Bloquear para limpar
  reset_boards: Zerar recordes
  shut_down: Desligar
  settings: Configurações
  everyday: Jogo e som
  round_time: Tempo por rodada
  visit_time: Limite por visita
  idle_time: Espera sem ninguém
  brightness: Brilho
  speech: Voz
  switched_on: Sim
  switched_off: Não
  in_seconds: "{number} s"
  in_minutes: "{number} min"
  in_percent: "{number}%"
  save: Salvar
  one_moment: Um momento…
  not_saved: Não é possível salvar.
  set_elsewhere: Um arquivo de configurações enviado a esta caixa decide isso.
  rotation: Orientação
  which_way_up: Toque na casa que está de pé
  choose_languages: Escolha os idiomas. Começa-se pelo número 1.
  staff_pin: PIN da equipe
  new_pin: Escolha um PIN de 4 a 8 dígitos
  pin_again: Digite mais uma vez
  pins_differ: Não coincidem. Comece de novo.
  pin_use: Para usá-lo, segure o canto superior esquerdo da tela inicial por 4 segundos.
  no_network: Sem rede
  software: Software
  sound_test: Som
  stick: Pen drive
  stick_busy: Trabalhando. Não tire o pen drive.
  stick_none: Conecte um pen drive (FAT32 ou exFAT).
  stick_unset: Para usar um pen drive, execute o instalador de novo.
  stick_found: Escolha o que instalar
  stick_empty: Este pen drive não tem nada para instalar.
  stick_saved: O backup está no pen drive. Já pode tirá-lo.
  stick_waiting: Pronto. Tire o pen drive e saia daqui para testar.
  stick_done: A caixa já tem isso.
  stick_failed: Não funcionou.
  stick_model: Modelo
  stick_pictures: Imagens
  stick_words: Palavras
  look_again: Procurar de novo
  back_up: Fazer backup
  install: Instalar
  test: Testar a caixa
  test_text: Toque em cada quadrado. Aperte cada botão.
  confirm: Toque de novo para confirmar
  start: Começar
  mode: Modo

# label: [the word alone, the word as the object of "draw" and "see"]
words:
  aircraft carrier: [porta-aviões, um porta-aviões]
  airplane: [avião, um avião]
  alarm clock: [despertador, um despertador]
  ambulance: [ambulância, uma ambulância]
  angel: [anjo, um anjo]
  animal migration: [migração de animais, uma migração de animais]
  ant: [formiga, uma formiga]
  anvil: [bigorna, uma bigorna]
  apple: [maçã, uma maçã]
  arm: [braço, um braço]
  asparagus: [aspargo, um aspargo]
  axe: [machado, um machado]
  backpack: [mochila, uma mochila]
  banana: [banana, uma banana]
  bandage: [curativo, um curativo]
  barn: [celeiro, um celeiro]
  baseball: [bola de beisebol, uma bola de beisebol]
  baseball bat: [taco de beisebol, um taco de beisebol]
  basket: [cesta, uma cesta]
  basketball: [bola de basquete, uma bola de basquete]
  bat: [morcego, um morcego]
  bathtub: [banheira, uma banheira]
  beach: [praia, uma praia]
  bear: [urso, um urso]
  beard: [barba, uma barba]
  bed: [cama, uma cama]
  bee: [abelha, uma abelha]
  belt: [cinto, um cinto]
  bench: [banco, um banco]
  bicycle: [bicicleta, uma bicicleta]
  binoculars: [binóculo, um binóculo]
  bird: [pássaro, um pássaro]
  birthday cake: [bolo de aniversário, um bolo de aniversário]
  blackberry: [amora, uma amora]
  blueberry: [mirtilo, um mirtilo]
  book: [livro, um livro]
  boomerang: [bumerangue, um bumerangue]
  bottlecap: [tampa de garrafa, uma tampa de garrafa]
  bowtie: [gravata-borboleta, uma gravata-borboleta]
  bracelet: [pulseira, uma pulseira]
  brain: [cérebro, um cérebro]
  bread: [pão, um pão]
  bridge: [ponte, uma ponte]
  broccoli: [brócolis, brócolis]
  broom: [vassoura, uma vassoura]
  bucket: [balde, um balde]
  bulldozer: [trator de esteira, um trator de esteira]
  bus: [ônibus, um ônibus]
  bush: [arbusto, um arbusto]
  butterfly: [borboleta, uma borboleta]
  cactus: [cacto, um cacto]
  cake: [bolo, um bolo]
  calculator: [calculadora, uma calculadora]
  calendar: [calendário, um calendário]
  camel: [camelo, um camelo]
  camera: [câmera, uma câmera]
  camouflage: [camuflagem, uma camuflagem]
  campfire: [fogueira, uma fogueira]
  candle: [vela, uma vela]
  cannon: [canhão, um canhão]
  canoe: [canoa, uma canoa]
  car: [carro, um carro]
  carrot: [cenoura, uma cenoura]
  castle: [castelo, um castelo]
  cat: [gato, um gato]
  ceiling fan: [ventilador de teto, um ventilador de teto]
  cell phone: [celular, um celular]
  cello: [violoncelo, um violoncelo]
  chair: [cadeira, uma cadeira]
  chandelier: [lustre, um lustre]
  church: [igreja, uma igreja]
  circle: [círculo, um círculo]
  clarinet: [clarinete, um clarinete]
  clock: [relógio, um relógio]
  cloud: [nuvem, uma nuvem]
  coffee cup: [xícara de café, uma xícara de café]
  compass: [bússola, uma bússola]
  computer: [computador, um computador]
  cookie: [biscoito, um biscoito]
  cooler: [caixa térmica, uma caixa térmica]
  couch: [sofá, um sofá]
  cow: [vaca, uma vaca]
  crab: [caranguejo, um caranguejo]
  crayon: [giz de cera, um giz de cera]
  crocodile: [crocodilo, um crocodilo]
  crown: [coroa, uma coroa]
  cruise ship: [navio de cruzeiro, um navio de cruzeiro]
  cup: [copo, um copo]
  diamond: [diamante, um diamante]
  dishwasher: [lava-louças, uma lava-louças]
  diving board: [trampolim, um trampolim]
  dog: [cachorro, um cachorro]
  dolphin: [golfinho, um golfinho]
  donut: [rosquinha, uma rosquinha]
  door: [porta, uma porta]
  dragon: [dragão, um dragão]
  dresser: [cômoda, uma cômoda]
  drill: [furadeira, uma furadeira]
  drums: [tambores, tambores]
  duck: [pato, um pato]
  dumbbell: [haltere, um haltere]
  ear: [orelha, uma orelha]
  elbow: [cotovelo, um cotovelo]
  elephant: [elefante, um elefante]
  envelope: [envelope, um envelope]
  eraser: [borracha, uma borracha]
  eye: [olho, um olho]
  eyeglasses: [óculos, óculos]
  face: [rosto, um rosto]
  fan: [ventilador, um ventilador]
  feather: [pena, uma pena]
  fence: [cerca, uma cerca]
  finger: [dedo, um dedo]
  fire hydrant: [hidrante, um hidrante]
  fireplace: [lareira, uma lareira]
  firetruck: [caminhão de bombeiros, um caminhão de bombeiros]
  fish: [peixe, um peixe]
  flamingo: [flamingo, um flamingo]
  flashlight: [lanterna, uma lanterna]
  flip flops: [chinelos, chinelos]
  floor lamp: [luminária de chão, uma luminária de chão]
  flower: [flor, uma flor]
  flying saucer: [disco voador, um disco voador]
  foot: [pé, um pé]
  fork: [garfo, um garfo]
  frog: [sapo, um sapo]
  frying pan: [frigideira, uma frigideira]
  garden: [jardim, um jardim]
  garden hose: [mangueira, uma mangueira]
  giraffe: [girafa, uma girafa]
  goatee: [cavanhaque, um cavanhaque]
  golf club: [taco de golfe, um taco de golfe]
  grapes: [uvas, uvas]
  grass: [grama, grama]
  guitar: [violão, um violão]
  hamburger: [hambúrguer, um hambúrguer]
  hammer: [martelo, um martelo]
  hand: [mão, uma mão]
  harp: [harpa, uma harpa]
  hat: [chapéu, um chapéu]
  headphones: [fones de ouvido, fones de ouvido]
  hedgehog: [ouriço, um ouriço]
  helicopter: [helicóptero, um helicóptero]
  helmet: [capacete, um capacete]
  hexagon: [hexágono, um hexágono]
  hockey puck: [disco de hóquei, um disco de hóquei]
  hockey stick: [taco de hóquei, um taco de hóquei]
  horse: [cavalo, um cavalo]
  hospital: [hospital, um hospital]
  hot air balloon: [balão de ar quente, um balão de ar quente]
  hot dog: [cachorro-quente, um cachorro-quente]
  hot tub: [jacuzzi, uma jacuzzi]
  hourglass: [ampulheta, uma ampulheta]
  house: [casa, uma casa]
  house plant: [vaso de planta, um vaso de planta]
  hurricane: [furacão, um furacão]
  ice cream: [sorvete, um sorvete]
  jacket: [jaqueta, uma jaqueta]
  jail: [prisão, uma prisão]
  kangaroo: [canguru, um canguru]
  key: [chave, uma chave]
  keyboard: [teclado, um teclado]
  knee: [joelho, um joelho]
  knife: [faca, uma faca]
  ladder: [escada de mão, uma escada de mão]
  lantern: [lampião, um lampião]
  laptop: [notebook, um notebook]
  leaf: [folha, uma folha]
  leg: [perna, uma perna]
  light bulb: [lâmpada, uma lâmpada]
  lighter: [isqueiro, um isqueiro]
  lighthouse: [farol, um farol]
  lightning: [raio, um raio]
  line: [linha, uma linha]
  lion: [leão, um leão]
  lipstick: [batom, um batom]
  lobster: [lagosta, uma lagosta]
  lollipop: [pirulito, um pirulito]
  mailbox: [caixa de correio, uma caixa de correio]
  map: [mapa, um mapa]
  marker: [canetinha, uma canetinha]
  matches: [fósforos, fósforos]
  megaphone: [megafone, um megafone]
  mermaid: [sereia, uma sereia]
  microphone: [microfone, um microfone]
  microwave: [micro-ondas, um micro-ondas]
  monkey: [macaco, um macaco]
  moon: [lua, a lua]
  mosquito: [mosquito, um mosquito]
  motorbike: [moto, uma moto]
  mountain: [montanha, uma montanha]
  mouse: [rato, um rato]
  moustache: [bigode, um bigode]
  mouth: [boca, uma boca]
  mug: [caneca, uma caneca]
  mushroom: [cogumelo, um cogumelo]
  nail: [prego, um prego]
  necklace: [colar, um colar]
  nose: [nariz, um nariz]
  ocean: [mar, o mar]
  octagon: [octógono, um octógono]
  octopus: [polvo, um polvo]
  onion: [cebola, uma cebola]
  oven: [forno, um forno]
  owl: [coruja, uma coruja]
  paint can: [lata de tinta, uma lata de tinta]
  paintbrush: [pincel, um pincel]
  palm tree: [palmeira, uma palmeira]
  panda: [panda, um panda]
  pants: [calça, uma calça]
  paper clip: [clipe de papel, um clipe de papel]
  parachute: [paraquedas, um paraquedas]
  parrot: [papagaio, um papagaio]
  passport: [passaporte, um passaporte]
  peanut: [amendoim, um amendoim]
  pear: [pera, uma pera]
  peas: [ervilhas, ervilhas]
  pencil: [lápis, um lápis]
  penguin: [pinguim, um pinguim]
  piano: [piano, um piano]
  pickup truck: [caminhonete, uma caminhonete]
  picture frame: [moldura, uma moldura]
  pig: [porco, um porco]
  pillow: [travesseiro, um travesseiro]
  pineapple: [abacaxi, um abacaxi]
  pizza: [pizza, uma pizza]
  pliers: [alicate, um alicate]
  police car: [carro de polícia, um carro de polícia]
  pond: [lagoa, uma lagoa]
  pool: [piscina, uma piscina]
  popsicle: [picolé, um picolé]
  postcard: [cartão-postal, um cartão-postal]
  potato: [batata, uma batata]
  power outlet: [tomada, uma tomada]
  purse: [bolsa, uma bolsa]
  rabbit: [coelho, um coelho]
  raccoon: [guaxinim, um guaxinim]
  radio: [rádio, um rádio]
  rain: [chuva, a chuva]
  rainbow: [arco-íris, um arco-íris]
  rake: [ancinho, um ancinho]
  remote control: [controle remoto, um controle remoto]
  rhinoceros: [rinoceronte, um rinoceronte]
  rifle: [rifle, um rifle]
  river: [rio, um rio]
  roller coaster: [montanha-russa, uma montanha-russa]
  rollerskates: [patins, patins]
  sailboat: [veleiro, um veleiro]
  sandwich: [sanduíche, um sanduíche]
  saw: [serrote, um serrote]
  saxophone: [saxofone, um saxofone]
  school bus: [ônibus escolar, um ônibus escolar]
  scissors: [tesoura, uma tesoura]
  scorpion: [escorpião, um escorpião]
  screwdriver: [chave de fenda, uma chave de fenda]
  sea turtle: [tartaruga, uma tartaruga]
  see saw: [gangorra, uma gangorra]
  shark: [tubarão, um tubarão]
  sheep: [ovelha, uma ovelha]
  shoe: [sapato, um sapato]
  shorts: [bermuda, uma bermuda]
  shovel: [pá, uma pá]
  sink: [pia, uma pia]
  skateboard: [skate, um skate]
  skull: [caveira, uma caveira]
  skyscraper: [arranha-céu, um arranha-céu]
  sleeping bag: [saco de dormir, um saco de dormir]
  smiley face: [carinha feliz, uma carinha feliz]
  snail: [caracol, um caracol]
  snake: [cobra, uma cobra]
  snorkel: [snorkel, um snorkel]
  snowflake: [floco de neve, um floco de neve]
  snowman: [boneco de neve, um boneco de neve]
  soccer ball: [bola de futebol, uma bola de futebol]
  sock: [meia, uma meia]
  speedboat: [lancha, uma lancha]
  spider: [aranha, uma aranha]
  spoon: [colher, uma colher]
  spreadsheet: [planilha, uma planilha]
  square: [quadrado, um quadrado]
  squiggle: [rabisco, um rabisco]
  squirrel: [esquilo, um esquilo]
  stairs: [escada, uma escada]
  star: [estrela, uma estrela]
  steak: [bife, um bife]
  stereo: [aparelho de som, um aparelho de som]
  stethoscope: [estetoscópio, um estetoscópio]
  stitches: [pontos de sutura, pontos de sutura]
  stop sign: [placa de pare, uma placa de pare]
  stove: [fogão, um fogão]
  strawberry: [morango, um morango]
  streetlight: [poste de luz, um poste de luz]
  string bean: [vagem, uma vagem]
  submarine: [submarino, um submarino]
  suitcase: [mala, uma mala]
  sun: [sol, o sol]
  swan: [cisne, um cisne]
  sweater: [suéter, um suéter]
  swing set: [balanço, um balanço]
  sword: [espada, uma espada]
  syringe: [seringa, uma seringa]
  t-shirt: [camiseta, uma camiseta]
  table: [mesa, uma mesa]
  teapot: [bule, um bule]
  teddy-bear: [ursinho de pelúcia, um ursinho de pelúcia]
  telephone: [telefone, um telefone]
  television: [televisão, uma televisão]
  tennis racquet: [raquete de tênis, uma raquete de tênis]
  tent: [barraca, uma barraca]
  The Eiffel Tower: [Torre Eiffel, a Torre Eiffel]
  The Great Wall of China: [Muralha da China, a Muralha da China]
  The Mona Lisa: [Mona Lisa, a Mona Lisa]
  tiger: [tigre, um tigre]
  toaster: [torradeira, uma torradeira]
  toe: [dedo do pé, um dedo do pé]
  toilet: [vaso sanitário, um vaso sanitário]
  tooth: [dente, um dente]
  toothbrush: [escova de dentes, uma escova de dentes]
  toothpaste: [pasta de dente, uma pasta de dente]
  tornado: [tornado, um tornado]
  tractor: [trator, um trator]
  traffic light: [semáforo, um semáforo]
  train: [trem, um trem]
  tree: [árvore, uma árvore]
  triangle: [triângulo, um triângulo]
  trombone: [trombone, um trombone]
  truck: [caminhão, um caminhão]
  trumpet: [trompete, um trompete]
  umbrella: [guarda-chuva, um guarda-chuva]
  underwear: [roupa de baixo, uma roupa de baixo]
  van: [van, uma van]
  vase: [vaso, um vaso]
  violin: [violino, um violino]
  washing machine: [máquina de lavar, uma máquina de lavar]
  watermelon: [melancia, uma melancia]
  waterslide: [toboágua, um toboágua]
  whale: [baleia, uma baleia]
  wheel: [roda, uma roda]
  windmill: [moinho de vento, um moinho de vento]
  wine bottle: [garrafa de vinho, uma garrafa de vinho]
  wine glass: [taça de vinho, uma taça de vinho]
  wristwatch: [relógio de pulso, um relógio de pulso]
  yoga: [pose de ioga, uma pose de ioga]
  zebra: [zebra, uma zebra]
  zigzag: [zigue-zague, um zigue-zague]
