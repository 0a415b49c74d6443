# Doodlebox settings. Every key is optional, and the values here are the defaults.
# Check your copy with `doodlebox config check FILE`. Paths start from this file's folder.
format: 1

# The first is the box's own. Each is a shipped code, or the path of a language file.
# zh, ja, ko, ar and hi ship too.
languages: [en, es, fr, de, pt, it]

display:
  size: 1280x720        # of the window; a box uses its whole panel
  fullscreen: no        # on a desktop
  rotation: 0           # 0, 90, 180 or 270, clockwise; touch turns with the picture
  lies_flat: false  # as a table, so that two players sit head to head
  brightness: 100       # percent, on a display with a backlight control
  idle_brightness: 60   # while nobody plays

theme:
  title: Doodlebox
  titles: {}            # the title in other languages, such as {zh: 涂鸦盒, fr: Gribouille}
  logo:                 # an SVG, PNG or JPEG file, for the attract screen, menu and souvenir
  font:                 # a TrueType file, tried before the shipped fonts
  background: "#fff4dc"
  paper: "#ffffff"
  ink: "#25234a"
  accent: "#5246d9"
  highlight: "#ffc933"
  success: "#12805c"
  warning: "#d63f3a"

game:
  modes: [normal, arcade, in-time, free, duel, you-guess, teach-me, explore]
  default_mode:         # the first of them, unless named here
  little_ones: no       # whether each visit starts with Little Ones on
  round_seconds: 20
  normal_rounds: 6
  in_time_seconds: 180
  little_ones_seconds: 0  # 0 is no clock
  idle_seconds: 45      # without a touch, before the ten-second warning
  visit_minutes: 0      # 0 is no cap

words:
  packs: []             # ask only these: animals, food, transport, or the path of a pack file
  block: []             # never asked and never guessed, beside those blocked by default
  unblock: []

souvenir:
  page:                 # the address of your copy of souvenir.html; with it, cards have a QR code

sound:
  volume: 80
  speech: yes

model:
  backend: auto         # auto, cpu or coral

learning:
  from_visitors: no     # yes needs the other privacy sign; see docs/teaching.md

# BCM pin numbers. wiring.yaml has a full set.
gpio:
  buttons: {}           # start, mode, clear, skip, and staff for a key switch
  leds: {}              # start, mode, confidence, time, fault

# Such as `monday: closed` or `tuesday: 9:30-12:00, 14:00-17:00`. A day not listed is always open.
hours: {}

staff:
  pin:                  # 4 to 8 digits; without one, only the key switch opens the staff screen
