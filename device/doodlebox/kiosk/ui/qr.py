"""The QR code that carries a drawing to the souvenir page."""

import numpy as np
import segno
from pygame import Surface, surfarray, transform

from doodlebox.sketch.artwork import Artwork
from doodlebox.sketch.link import link_digits

# Version 20 at level L. With its quiet border that is 105 modules, of 3 pixels each at 800 x 480.
MOST_BITS = 6888
HEADER_BITS = 20 + 16  # of the address's bytes, and of the digits
QUIET = 4
MASK = 2  # choosing among the eight takes most of the time, and these digits have no pattern


def souvenir_code(page: str, artwork: Artwork, paper: str, caption: str, side: int) -> Surface:
    """Black on white whatever the theme, and in whole pixels, as cameras need."""
    address = f"{page}#"
    most_digits = (MOST_BITS - HEADER_BITS - 8 * len(address)) // 10 * 3
    parts = [address, link_digits(artwork, paper, caption, most_digits)]
    code = segno.make_qr(parts, error="L", mask=MASK)  # type: ignore[arg-type]
    dark = np.pad(np.array(code.matrix), QUIET).T
    modules = surfarray.make_surface(np.dstack([np.where(dark, 0, 255).astype(np.uint8)] * 3))
    return transform.scale_by(modules, max(side // len(dark), 1))
