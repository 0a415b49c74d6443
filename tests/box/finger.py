"""Runs on the guest: a uinput touchscreen that obeys lines of `DOWN|MOVE|UP x y finger`."""

import fcntl
import os
import struct
import sys

SET_EVENT, SET_KEY, SET_AXIS, SET_PROPERTY, CREATE = (
    *(0x40045564, 0x40045565, 0x40045567, 0x4004556E, 0x5501),
)
SYNC, KEY, AXIS = 0, 1, 3
TOUCH, DIRECT = 0x14A, 1
X, Y, SLOT, FINGER_X, FINGER_Y, FINGER_ID = 0x00, 0x01, 0x2F, 0x35, 0x36, 0x39


def create(width, height):
    device = os.open("/dev/uinput", os.O_WRONLY)
    most = {X: width, Y: height, SLOT: 9, FINGER_X: width, FINGER_Y: height, FINGER_ID: 65535}
    bits = [(SET_EVENT, KEY), (SET_EVENT, AXIS), (SET_KEY, TOUCH), (SET_PROPERTY, DIRECT)]
    for request, bit in [*bits, *((SET_AXIS, axis) for axis in most)]:
        fcntl.ioctl(device, request, bit)
    limits = [most.get(axis, 0) for axis in range(256)]  # 64 each of max, min, fuzz and flat
    os.write(device, struct.pack("80s4HI256i", b"Test panel", 6, 1, 1, 1, 0, *limits))
    fcntl.ioctl(device, CREATE)
    return device


def main():
    device = create(int(sys.argv[1]), int(sys.argv[2]))
    down = set()
    for number, line in enumerate(sys.stdin):
        stage, x, y, slot = line.split()
        events = [(AXIS, FINGER_X, int(x)), (AXIS, FINGER_Y, int(y))]
        if stage == "DOWN":
            events = [(AXIS, FINGER_ID, number), *events, (KEY, TOUCH, 1)]
            down.add(slot)
        elif stage == "UP":
            down.discard(slot)
            events = [(AXIS, FINGER_ID, -1), (KEY, TOUCH, bool(down))]
        for event in [(AXIS, SLOT, int(slot)), *events, (SYNC, 0, 0)]:
            os.write(device, struct.pack("llHHi", 0, 0, *event))


if __name__ == "__main__":
    main()
