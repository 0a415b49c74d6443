"""`doodlebox`, killed just before the change to its folder that $DOODLEBOX_DIE_AT numbers."""

import itertools
import os
import signal
import sys

from doodlebox.__main__ import main

CHANGES = ("os.rename", "os.symlink", "os.rmdir", "subprocess.Popen")
changes = itertools.count()


def die_in_turn(event, arguments):
    writes = event == "open" and arguments[2] & os.O_WRONLY
    if (writes or event in CHANGES) and next(changes) == int(os.environ["DOODLEBOX_DIE_AT"]):
        os.kill(os.getpid(), signal.SIGKILL)


sys.dont_write_bytecode = True
sys.addaudithook(die_in_turn)
main()
