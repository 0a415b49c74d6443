# The wiring in docs/building.md, in BCM numbers. It leaves I2C free for a clock module, and
# 18 to 21 for an audio HAT.
gpio:
  buttons: {start: 17, mode: 27, clear: 22, skip: 23, staff: 24}
  leds: {start: 5, mode: 6, confidence: 12, time: 13, fault: 16}
