"""Made-up pictures, and a stand-in image-text model to which a colour is a word."""

import numpy as np
from PIL import Image, ImageDraw

from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.gallery.affinities import prompts

RED, GREEN, BLUE, BLACK = (220, 0, 0), (0, 160, 0), (0, 0, 220), (0, 0, 0)
GREY, BROWN = (120, 120, 120), (140, 80, 0)  # things that the model has no word for
SHOWS = {RED: "circle", GREEN: "triangle", BLUE: "square", BLACK: "knife", GREY: None, BROWN: None}
SURE_COSINE = 0.13

TURNS = np.exp(2j * np.pi * np.arange(41) / 40)
CIRCLE = 100 + 100j + 80 * TURNS
TRIANGLE = np.array([100 + 20j, 180 + 180j, 20 + 180j, 100 + 20j])
SQUARE = np.array([20 + 20j, 180 + 20j, 180 + 180j, 20 + 180j, 20 + 20j])
STAR = 100 + 100j + np.resize([85, 35], 11) * -1j * TURNS[::4]
ELL = np.array([40 + 20j, 80 + 20j, 80 + 140j, 170 + 140j, 170 + 180j, 40 + 180j, 40 + 20j])


def sketch(outline):
    return Sketch.from_lines([outline])


def picture(outline, colour, backdrop=(0, 0, 0, 0)):
    image = Image.new("RGBA", (200, 200), backdrop)
    ImageDraw.Draw(image).polygon([(p.real, p.imag) for p in outline], colour)
    return image


class ColourModel:
    name = "colours"

    def __init__(self, labels):
        self.labels, self.pictures_seen, self.texts_seen = list(labels), 0, 0
        self._axes = np.eye(len(labels) + len(SHOWS), dtype=np.float32)
        self._words = {text: n for n, label in enumerate(labels) for text in prompts(label)}

    def texts(self, texts):
        self.texts_seen += len(texts)
        return self._axes[[self._words[text] for text in texts]]

    def pictures(self, pictures):
        self.pictures_seen += len(pictures)
        return np.array([self._embed(image) for image in pictures])

    def _embed(self, image):
        pixels = np.asarray(image).reshape(-1, 4)
        painted = pixels[(pixels[:, 3] > 200) & (pixels[:, :3].min(axis=1) < 200), :3]
        colour = np.median(painted, axis=0) if len(painted) else GREY
        nearest = int(np.abs(np.array(list(SHOWS)) - colour).sum(axis=1).argmin())
        vector, word = self._axes[len(self.labels) + nearest], list(SHOWS.values())[nearest]
        return vector + SURE_COSINE * self._axes[self.labels.index(word)] if word else vector
