# Written by a language model.
format: 1
name: English
espeak_voice: en-us
piper_voice: en_US-ljspeech-medium

texts:
  touch_to_start: Touch to play
  invitation: You draw, I guess!
  choose_game: Pick a game
  mode_normal: You Draw
  mode_arcade: Arcade
  mode_in_time: Beat the Clock
  mode_free: Free Draw
  hint_normal: From easy to hard
  hint_arcade: Play until you miss
  hint_in_time: As many as you can
  hint_free: Draw what you like
  mode_you_guess: You Guess
  hint_you_guess: The robot draws
  mode_duel: Together
  hint_duel: 2 to 4 players
  more_games: More
  hint_more: More things to do
  hint_scores: The best players
  little_ones: Little Ones
  scores: Scores
  language: Language
  access: Access
  access_question: What would help?
  large_text: Larger text
  high_contrast: High contrast
  more_time: More time
  home: Menu
  back: Back
  undo: Undo
  clear: Clear
  skip: Skip
  next: Next
  done: Done
  play_again: Play again
  explain: How did it guess?
  level: Level {number}
  draw: Draw {thing}!
  draw_anything: Draw anything!
  draw_here: Draw here
  ready: Ready when you are!
  see_1: I see {thing}…
  see_2: Or maybe {thing}?
  see_3: Now I see {thing}…
  unsure: Hmm, keep going!
  nudge: Draw with your finger!
  won: Yes! You drew {thing}!
  finish_it: Finish it for more points
  changed: Hmm, that looks like something else now.
  time_up: Time's up! That one was tricky.
  skip_ends_game: That ends the game. Sure?
  show_me: Show me
  offer_show_me: Shall I show you how?
  watch_me: Watch me, then you try!
  trace: Trace it
  offer_trace: Want a line to follow?
  follow_line: Follow my line!
  helped: We did it together!
  finish_mine: Finish it
  finish_again: Try again
  making_it: I'll draw {thing}!
  no_idea: I have no idea yet. Draw some more!
  what_is_it: What am I drawing?
  picked_right: Yes! I drew {thing}!
  picked_wrong: Not that one. Look again!
  results_guessed: Well guessed!
  who_plays: Who is playing?
  more_players: One more
  fewer_players: One less
  take_turns: Take turns
  race: Race!
  waiting: Ready
  your_turn: "{name}, your turn!"
  race_ahead: "{name} is getting close!"
  race_first: "{name} got there first!"
  race_both: You both did it!
  duel_won: "{name} wins!"
  duel_tied: It's a tie!
  results: Well drawn!
  results_no_wins: Good try!
  how_to_colour: Touch a shape to colour it in!
  souvenir: Souvenir
  take_photo: Take a photo of your card!
  scan_me: Scan to take your drawing home
  rank_today: No. {number} today
  today: Today
  all_time: All time
  no_scores: No scores yet
  still_there: Are you still there?
  touch_to_stay: Keep playing
  new_player: New player
  goodbye: Thanks for playing! Next artist, please.
  saw_tab: What I saw
  saw_text: I only see these few squares. Blue was drawn first, orange last.
  steps_tab: Step by step
  steps_text: I guessed again and again while you drew.
  strokes_tab: Key lines
  strokes_text: I hid each line in turn. The thick ones are those I missed most.
  mistaken_text: I took it for {thing}. The thick lines made me think so.
  average_tab: Other players
  average_text: I learned from people's drawings. Here are {number} of them, one on top of another.
  ways_tab: Other ways
  ways_text: I drew these myself, from what I learned from players.
  yours: Yours
  mode_explore: Explore
  hint_explore: Draw to search the museum
  explore_prompt: Draw something, and I'll look for it in the museum!
  more_like_this: Touch one to see more like it
  in_museum: In the museum
  closed: Closed for now. See you soon!
  cleaning: Locked for cleaning
  fault: Oops! I need a moment.
  mode_teach_me: Teach Me
  hint_teach_me: Show me something new
  teach_pick: I don't know these. Pick two or three to teach me!
  thing_dinosaur: a dinosaur
  thing_rocket: a rocket
  thing_robot: a robot
  thing_ghost: a ghost
  thing_unicorn: a unicorn
  thing_volcano: a volcano
  thing_creature: your invention
  teach_show_1: Draw {thing} for me, then touch the tick.
  teach_show_2: Ooh! Draw {thing} again.
  teach_show_3: Draw {thing} one last time!
  teach_test: Now test me! Draw what you taught me.
  teach_guess: I see {thing}, like the one I framed! Wrong? Touch the right plus.
  teach_unsure: You never showed me one like that. Touch a plus to teach me!
  teach_dare: Can you trick me? Draw one facing the other way!
  teach_turned: It faces the other way! I only know what you showed me. Touch its plus!
  teach_added: Thanks! Now I know one more way to draw {thing}.
  teach_offer: I only know {number} things. Want to teach me this one?
  only_know: I only know {number} things. Maybe this is a new one!
  sure_1: I know! You drew {thing}!
  sure_2: I see {thing}, or I'm a toaster!
  sure_3: Beep beep! I see {thing}!
  sure_4: I see {thing}. Hang it in a museum!
  torn_1: I think I see {thing}, but I'm not sure.
  torn_2: Half my wires see {thing}.
  torn_3: If I squint, I see {thing}.
  lost_1: Hmm. I really don't know!
  lost_2: You've tangled my wires!
  lost_3: No idea. But I like it!
  joke_food: I see {thing}! If only I could eat.
  joke_beast: I see {thing}! Good thing I'm in a box.
  joke_pet: I see {thing}! I always wanted a pet.
  joke_machine: I see {thing}! We're cousins.
  joke_wet: I see {thing}! Careful, I'm not waterproof.
  joke_shape: I see {thing}! What will it become?
  about: About me
  hint_about: How do I work?
  about_network: "I am a neural network: lots of tiny sums, joined up in layers. Your lines go in, and a guess comes out."
  about_people: I have never seen a real cat. I learned from drawings that people all over the world made in a game called Quick, Draw!
  about_fairness: I am best at drawings like the ones I learned from. If yours are different, I may miss them. That's my fault, not yours!
  about_words: I only know {number} things. Draw anything else, and I still pick one of those. You know far more than I do!
  about_visitors: I also learn a little from everyone who draws here. I mix many drawings into a few numbers, and never keep yours.
  teach_word: Teach a word
  word_name: Type its name, such as “a rocket”
  word_known: I can already recognise {thing}.
  word_draw: "Draw {thing}: {number} to go. I learn best from several people."
  word_enough: That's enough to try. Touch a drawing to remove it.
  word_odd: The marked drawings differ from the rest. Touch one to remove it.
  word_add: Add
  word_try: Try it
  word_keep: Keep it
  word_test: Draw {thing}, and other things too. A star would win.
  word_disagree: These drawings disagree. Go back, and remove the odd ones.
  word_resembles: In these I see {thing}. I may mix the two up.
  word_keeping: One moment…
  word_kept: Now I can recognise {thing}! I'll restart for a moment.
  word_failed: I could not keep it.
  learned: Learned from visitors
  learned_rounds: "Rounds learned from: {number}"
  learned_none: I learn only after many rounds by several visitors.
  learned_without: Drawings recognised without it
  learned_with: Drawings recognised with it
  learned_undo: Forget it all
  staff: Staff
  volume: Volume
  lock: Lock for cleaning
  reset_boards: Reset scores
  shut_down: Shut down
  settings: Settings
  everyday: Game and sound
  round_time: Time for a round
  visit_time: Limit on a visit
  idle_time: Wait when left alone
  brightness: Brightness
  speech: Speech
  switched_on: "On"
  switched_off: "Off"
  in_seconds: "{number} s"
  in_minutes: "{number} min"
  in_percent: "{number}%"
  save: Save
  one_moment: One moment…
  not_saved: This cannot be saved.
  set_elsewhere: A settings file that was sent to this box decides this.
  rotation: Which way up
  which_way_up: Touch the house that is upright
  choose_languages: Choose the languages. Visitors start in number 1.
  staff_pin: Staff PIN
  new_pin: Choose a staff PIN of 4 to 8 digits
  pin_again: Type it once more
  pins_differ: Those differed. Start again.
  pin_use: To use it, hold the top left corner of the start screen for 4 seconds.
  no_network: No network
  software: Software
  sound_test: Sound
  stick: USB stick
  stick_busy: Working. Leave the stick in.
  stick_none: Plug in a USB stick (FAT32 or exFAT).
  stick_unset: To use a stick, run this box’s installer again.
  stick_found: Choose what to install
  stick_empty: This stick has nothing to install.
  stick_saved: The backup is on the stick. You can take it out.
  stick_waiting: Ready. Take the stick out, and finish here to try it.
  stick_done: The box has this now.
  stick_failed: That did not work.
  stick_model: Model
  stick_pictures: Pictures
  stick_words: Words
  look_again: Look again
  back_up: Back up
  install: Install
  test: Test the box
  test_text: Touch every square. Press every button.
  confirm: Touch again to confirm
  start: Start
  mode: Mode

# label: [the word alone, the word as the object of "draw" and "see"]
words:
  aircraft carrier: [aircraft carrier, an aircraft carrier]
  airplane: [airplane, an airplane]
  alarm clock: [alarm clock, an alarm clock]
  ambulance: [ambulance, an ambulance]
  angel: [angel, an angel]
  animal migration: [animal migration, an animal migration]
  ant: [ant, an ant]
  anvil: [anvil, an anvil]
  apple: [apple, an apple]
  arm: [arm, an arm]
  asparagus: [asparagus, asparagus]
  axe: [axe, an axe]
  backpack: [backpack, a backpack]
  banana: [banana, a banana]
  bandage: [bandage, a bandage]
  barn: [barn, a barn]
  baseball: [baseball, a baseball]
  baseball bat: [baseball bat, a baseball bat]
  basket: [basket, a basket]
  basketball: [basketball, a basketball]
  bat: [bat, a bat]
  bathtub: [bathtub, a bathtub]
  beach: [beach, a beach]
  bear: [bear, a bear]
  beard: [beard, a beard]
  bed: [bed, a bed]
  bee: [bee, a bee]
  belt: [belt, a belt]
  bench: [bench, a bench]
  bicycle: [bicycle, a bicycle]
  binoculars: [binoculars, binoculars]
  bird: [bird, a bird]
  birthday cake: [birthday cake, a birthday cake]
  blackberry: [blackberry, a blackberry]
  blueberry: [blueberry, a blueberry]
  book: [book, a book]
  boomerang: [boomerang, a boomerang]
  bottlecap: [bottle cap, a bottle cap]
  bowtie: [bow tie, a bow tie]
  bracelet: [bracelet, a bracelet]
  brain: [brain, a brain]
  bread: [bread, bread]
  bridge: [bridge, a bridge]
  broccoli: [broccoli, broccoli]
  broom: [broom, a broom]
  bucket: [bucket, a bucket]
  bulldozer: [bulldozer, a bulldozer]
  bus: [bus, a bus]
  bush: [bush, a bush]
  butterfly: [butterfly, a butterfly]
  cactus: [cactus, a cactus]
  cake: [cake, a cake]
  calculator: [calculator, a calculator]
  calendar: [calendar, a calendar]
  camel: [camel, a camel]
  camera: [camera, a camera]
  camouflage: [camouflage, camouflage]
  campfire: [campfire, a campfire]
  candle: [candle, a candle]
  cannon: [cannon, a cannon]
  canoe: [canoe, a canoe]
  car: [car, a car]
  carrot: [carrot, a carrot]
  castle: [castle, a castle]
  cat: [cat, a cat]
  ceiling fan: [ceiling fan, a ceiling fan]
  cell phone: [cell phone, a cell phone]
  cello: [cello, a cello]
  chair: [chair, a chair]
  chandelier: [chandelier, a chandelier]
  church: [church, a church]
  circle: [circle, a circle]
  clarinet: [clarinet, a clarinet]
  clock: [clock, a clock]
  cloud: [cloud, a cloud]
  coffee cup: [coffee cup, a coffee cup]
  compass: [compass, a compass]
  computer: [computer, a computer]
  cookie: [cookie, a cookie]
  cooler: [cooler, a cooler]
  couch: [couch, a couch]
  cow: [cow, a cow]
  crab: [crab, a crab]
  crayon: [crayon, a crayon]
  crocodile: [crocodile, a crocodile]
  crown: [crown, a crown]
  cruise ship: [cruise ship, a cruise ship]
  cup: [cup, a cup]
  diamond: [diamond, a diamond]
  dishwasher: [dishwasher, a dishwasher]
  diving board: [diving board, a diving board]
  dog: [dog, a dog]
  dolphin: [dolphin, a dolphin]
  donut: [donut, a donut]
  door: [door, a door]
  dragon: [dragon, a dragon]
  dresser: [dresser, a dresser]
  drill: [drill, a drill]
  drums: [drums, drums]
  duck: [duck, a duck]
  dumbbell: [dumbbell, a dumbbell]
  ear: [ear, an ear]
  elbow: [elbow, an elbow]
  elephant: [elephant, an elephant]
  envelope: [envelope, an envelope]
  eraser: [eraser, an eraser]
  eye: [eye, an eye]
  eyeglasses: [glasses, glasses]
  face: [face, a face]
  fan: [fan, a fan]
  feather: [feather, a feather]
  fence: [fence, a fence]
  finger: [finger, a finger]
  fire hydrant: [fire hydrant, a fire hydrant]
  fireplace: [fireplace, a fireplace]
  firetruck: [fire truck, a fire truck]
  fish: [fish, a fish]
  flamingo: [flamingo, a flamingo]
  flashlight: [flashlight, a flashlight]
  flip flops: [flip-flops, flip-flops]
  floor lamp: [floor lamp, a floor lamp]
  flower: [flower, a flower]
  flying saucer: [flying saucer, a flying saucer]
  foot: [foot, a foot]
  fork: [fork, a fork]
  frog: [frog, a frog]
  frying pan: [frying pan, a frying pan]
  garden: [garden, a garden]
  garden hose: [garden hose, a garden hose]
  giraffe: [giraffe, a giraffe]
  goatee: [goatee, a goatee]
  golf club: [golf club, a golf club]
  grapes: [grapes, grapes]
  grass: [grass, grass]
  guitar: [guitar, a guitar]
  hamburger: [hamburger, a hamburger]
  hammer: [hammer, a hammer]
  hand: [hand, a hand]
  harp: [harp, a harp]
  hat: [hat, a hat]
  headphones: [headphones, headphones]
  hedgehog: [hedgehog, a hedgehog]
  helicopter: [helicopter, a helicopter]
  helmet: [helmet, a helmet]
  hexagon: [hexagon, a hexagon]
  hockey puck: [hockey puck, a hockey puck]
  hockey stick: [hockey stick, a hockey stick]
  horse: [horse, a horse]
  hospital: [hospital, a hospital]
  hot air balloon: [hot air balloon, a hot air balloon]
  hot dog: [hot dog, a hot dog]
  hot tub: [hot tub, a hot tub]
  hourglass: [hourglass, an hourglass]
  house: [house, a house]
  house plant: [house plant, a house plant]
  hurricane: [hurricane, a hurricane]
  ice cream: [ice cream, an ice cream]
  jacket: [jacket, a jacket]
  jail: [jail, a jail]
  kangaroo: [kangaroo, a kangaroo]
  key: [key, a key]
  keyboard: [keyboard, a keyboard]
  knee: [knee, a knee]
  knife: [knife, a knife]
  ladder: [ladder, a ladder]
  lantern: [lantern, a lantern]
  laptop: [laptop, a laptop]
  leaf: [leaf, a leaf]
  leg: [leg, a leg]
  light bulb: [light bulb, a light bulb]
  lighter: [lighter, a lighter]
  lighthouse: [lighthouse, a lighthouse]
  lightning: [lightning, lightning]
  line: [line, a line]
  lion: [lion, a lion]
  lipstick: [lipstick, a lipstick]
  lobster: [lobster, a lobster]
  lollipop: [lollipop, a lollipop]
  mailbox: [mailbox, a mailbox]
  map: [map, a map]
  marker: [marker, a marker]
  matches: [matches, matches]
  megaphone: [megaphone, a megaphone]
  mermaid: [mermaid, a mermaid]
  microphone: [microphone, a microphone]
  microwave: [microwave, a microwave]
  monkey: [monkey, a monkey]
  moon: [moon, the moon]
  mosquito: [mosquito, a mosquito]
  motorbike: [motorbike, a motorbike]
  mountain: [mountain, a mountain]
  mouse: [mouse, a mouse]
  moustache: [moustache, a moustache]
  mouth: [mouth, a mouth]
  mug: [mug, a mug]
  mushroom: [mushroom, a mushroom]
  nail: [nail, a nail]
  necklace: [necklace, a necklace]
  nose: [nose, a nose]
  ocean: [ocean, the ocean]
  octagon: [octagon, an octagon]
  octopus: [octopus, an octopus]
  onion: [onion, an onion]
  oven: [oven, an oven]
  owl: [owl, an owl]
  paint can: [paint can, a paint can]
  paintbrush: [paintbrush, a paintbrush]
  palm tree: [palm tree, a palm tree]
  panda: [panda, a panda]
  pants: [trousers, trousers]
  paper clip: [paper clip, a paper clip]
  parachute: [parachute, a parachute]
  parrot: [parrot, a parrot]
  passport: [passport, a passport]
  peanut: [peanut, a peanut]
  pear: [pear, a pear]
  peas: [peas, peas]
  pencil: [pencil, a pencil]
  penguin: [penguin, a penguin]
  piano: [piano, a piano]
  pickup truck: [pickup truck, a pickup truck]
  picture frame: [picture frame, a picture frame]
  pig: [pig, a pig]
  pillow: [pillow, a pillow]
  pineapple: [pineapple, a pineapple]
  pizza: [pizza, a pizza]
  pliers: [pliers, pliers]
  police car: [police car, a police car]
  pond: [pond, a pond]
  pool: [pool, a pool]
  popsicle: [popsicle, a popsicle]
  postcard: [postcard, a postcard]
  potato: [potato, a potato]
  power outlet: [power outlet, a power outlet]
  purse: [handbag, a handbag]
  rabbit: [rabbit, a rabbit]
  raccoon: [raccoon, a raccoon]
  radio: [radio, a radio]
  rain: [rain, rain]
  rainbow: [rainbow, a rainbow]
  rake: [rake, a rake]
  remote control: [remote control, a remote control]
  rhinoceros: [rhinoceros, a rhinoceros]
  rifle: [rifle, a rifle]
  river: [river, a river]
  roller coaster: [roller coaster, a roller coaster]
  rollerskates: [roller skates, roller skates]
  sailboat: [sailboat, a sailboat]
  sandwich: [sandwich, a sandwich]
  saw: [saw, a saw]
  saxophone: [saxophone, a saxophone]
  school bus: [school bus, a school bus]
  scissors: [scissors, scissors]
  scorpion: [scorpion, a scorpion]
  screwdriver: [screwdriver, a screwdriver]
  sea turtle: [turtle, a turtle]
  see saw: [seesaw, a seesaw]
  shark: [shark, a shark]
  sheep: [sheep, a sheep]
  shoe: [shoe, a shoe]
  shorts: [shorts, shorts]
  shovel: [shovel, a shovel]
  sink: [sink, a sink]
  skateboard: [skateboard, a skateboard]
  skull: [skull, a skull]
  skyscraper: [skyscraper, a skyscraper]
  sleeping bag: [sleeping bag, a sleeping bag]
  smiley face: [smiley face, a smiley face]
  snail: [snail, a snail]
  snake: [snake, a snake]
  snorkel: [snorkel, a snorkel]
  snowflake: [snowflake, a snowflake]
  snowman: [snowman, a snowman]
  soccer ball: [soccer ball, a soccer ball]
  sock: [sock, a sock]
  speedboat: [speedboat, a speedboat]
  spider: [spider, a spider]
  spoon: [spoon, a spoon]
  spreadsheet: [spreadsheet, a spreadsheet]
  square: [square, a square]
  squiggle: [squiggle, a squiggle]
  squirrel: [squirrel, a squirrel]
  stairs: [stairs, stairs]
  star: [star, a star]
  steak: [steak, a steak]
  stereo: [stereo, a stereo]
  stethoscope: [stethoscope, a stethoscope]
  stitches: [stitches, stitches]
  stop sign: [stop sign, a stop sign]
  stove: [stove, a stove]
  strawberry: [strawberry, a strawberry]
  streetlight: [streetlight, a streetlight]
  string bean: [string bean, a string bean]
  submarine: [submarine, a submarine]
  suitcase: [suitcase, a suitcase]
  sun: [sun, the sun]
  swan: [swan, a swan]
  sweater: [sweater, a sweater]
  swing set: [swing set, a swing set]
  sword: [sword, a sword]
  syringe: [syringe, a syringe]
  t-shirt: [T-shirt, a T-shirt]
  table: [table, a table]
  teapot: [teapot, a teapot]
  teddy-bear: [teddy bear, a teddy bear]
  telephone: [telephone, a telephone]
  television: [television, a television]
  tennis racquet: [tennis racquet, a tennis racquet]
  tent: [tent, a tent]
  The Eiffel Tower: [Eiffel Tower, the Eiffel Tower]
  The Great Wall of China: [Great Wall of China, the Great Wall of China]
  The Mona Lisa: [Mona Lisa, the Mona Lisa]
  tiger: [tiger, a tiger]
  toaster: [toaster, a toaster]
  toe: [toe, a toe]
  toilet: [toilet, a toilet]
  tooth: [tooth, a tooth]
  toothbrush: [toothbrush, a toothbrush]
  toothpaste: [toothpaste, toothpaste]
  tornado: [tornado, a tornado]
  tractor: [tractor, a tractor]
  traffic light: [traffic light, a traffic light]
  train: [train, a train]
  tree: [tree, a tree]
  triangle: [triangle, a triangle]
  trombone: [trombone, a trombone]
  truck: [truck, a truck]
  trumpet: [trumpet, a trumpet]
  umbrella: [umbrella, an umbrella]
  underwear: [underwear, underwear]
  van: [van, a van]
  vase: [vase, a vase]
  violin: [violin, a violin]
  washing machine: [washing machine, a washing machine]
  watermelon: [watermelon, a watermelon]
  waterslide: [water slide, a water slide]
  whale: [whale, a whale]
  wheel: [wheel, a wheel]
  windmill: [windmill, a windmill]
  wine bottle: [wine bottle, a wine bottle]
  wine glass: [wine glass, a wine glass]
  wristwatch: [wristwatch, a wristwatch]
  yoga: [yoga pose, a yoga pose]
  zebra: [zebra, a zebra]
  zigzag: [zigzag, a zigzag]
