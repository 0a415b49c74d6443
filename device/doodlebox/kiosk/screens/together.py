"""Around a duel: who plays, whose turn it is, and who won."""

from functools import partial

from doodlebox.config.settings import Action
from doodlebox.game.events import Choice, PlayTogether, SetPlayers, StartGame, SwitchLittle
from doodlebox.game.party import MOST_PLAYERS
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.base import Context, Screen
from doodlebox.kiosk.screens.results import AfterGame
from doodlebox.kiosk.screens.seats import badge, display_name, player_colour, seats
from doodlebox.kiosk.screens.souvenir import keepsakes, open_souvenir
from doodlebox.kiosk.ui.confetti import confetti
from doodlebox.kiosk.ui.elements import Card
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.kiosk.ui.thumbnails import Thumbnails


class LobbyScreen(Screen):
    def press(self, action: Action) -> None:
        if action is Action.START:
            self.context.send(PlayTogether(by_turns=not self._can_race))

    def build(self, page: Page) -> None:
        players, u = self.context.visit.players, page.unit
        room = page.heading_above_reach(page.language.text("who_plays"))
        for number, cell in enumerate(room.tiles(len(players), page.gap, 0.8)):
            self._card(page, cell.centred(260 * u, 330 * u), number)
        fewer = Button("fewer_players", "less", self.sending(SetPlayers(len(players) - 1)))
        more = Button("more_players", "more", self.sending(SetPlayers(len(players) + 1)))
        race = Button("race", "duel", self.sending(PlayTogether(by_turns=False)), primary=True)
        turns = self.sending(PlayTogether(by_turns=True))
        third: Button | None = Button("take_turns", "again", turns)
        if not self._can_race:
            third = fewer if len(players) > 2 else None
        page.controls(
            Button("home", "home", self.sending(Choice.MENU)),
            more if len(players) < MOST_PLAYERS else None,
            third,
            race if self._can_race else Button("take_turns", "next", turns, primary=True),
        )

    @property
    def _can_race(self) -> bool:
        context = self.context
        fits = seats(context.layout, lies_flat=context.venue.settings.display.lies_flat)
        return len(context.visit.players) == 2 and bool(fits) and context.touch.takes_two_hands

    def _card(self, page: Page, box: Box, number: int) -> None:
        player, u = self.context.visit.players[number], page.unit
        colour = player_colour(page.theme, number)
        switch, rest = page.panel(box, page.pale(colour, 0.8)).inset(8 * u).bottom(64 * u, 4 * u)
        name, picture = rest.bottom(40 * u)
        page.word_picture(picture, player.name.mascot)
        page.text(name, display_name(player.name, page.language), 24, colour)
        icon, label = "done" if player.little else "little", page.language.text("little_ones")
        action = self.sending(SwitchLittle(number))
        page.button(switch, Button(f"little {number}", icon, action, player.little, label))


class HandoverScreen(Screen):
    """Between turns, so that the next player sees neither the word nor the last drawing early."""

    def press(self, action: Action) -> None:
        if action is Action.START:
            self.context.send(Choice.NEXT)

    def build(self, page: Page) -> None:
        party, u = self.context.visit.party, page.unit
        name, colour = party.drawing[0].name, player_colour(page.theme, party.turn)
        face = page.tappable(page.layout.body, "go", self.sending(Choice.NEXT), page.pale(colour))
        words, picture = face.centred(640 * u, 320 * u).inset(12 * u).bottom(100 * u)
        page.word_picture(picture, name.mascot)
        page.text(words, page.language.text("your_turn", name.mascot), 40, colour)
        page.controls(
            Button("home", "home", self.sending(Choice.QUIT)),
            Button("start", "next", self.sending(Choice.NEXT), primary=True),
        )


class PodiumScreen(AfterGame):
    def __init__(self, context: Context) -> None:
        assert context.visit.mode
        super().__init__(context, StartGame(context.visit.mode))
        self._thumbnails = Thumbnails()

    def build(self, page: Page) -> None:
        party = self.context.visit.party
        room = page.heading_above_reach(page.language.text(*party.verdict))
        for number, row in enumerate(room.grid(1, len(party.players), page.gap)):
            self._row(page, row, number)
        self.controls(page)
        confetti(page, room, self.age_s)

    def _row(self, page: Page, box: Box, number: int) -> None:
        party, u = self.context.visit.party, page.unit
        player, colour = party.players[number], player_colour(page.theme, number)
        is_leader = player in party.leaders
        page.add(Card(box, page.theme.highlight if is_leader else page.pale(colour), 18 * u))
        face = box.inset(6 * u)
        if page.layout.portrait and face.h > 170 * u:
            who, wall = face.top(44 * u, 4 * u)
            name, points = who.left(who.w * 0.62)
        else:
            who, wall = face.left(min(200 * u, face.w * 0.36), 6 * u)
            name, points = who.centred(who.w, 110 * u).grid(1, 2)
        ink, icon = page.theme.ink, "trophy" if is_leader else "star"
        badge(page, name, player.name, 22, ink)
        page.labelled(points, str(player.game.points), 26, ink, lambda at: page.icon(at, icon))
        theirs = [drawn for drawn in self.context.drawings if drawn.round in player.game.rounds]
        if own := keepsakes(theirs):
            button, wall = wall.right(62 * u, 6 * u)
            take_home = partial(open_souvenir, self, player, own)
            button = button.centred(button.w, 72 * u)
            page.button(button, Button(f"souvenir {number}", "souvenir", take_home, label=""))
        page.add(Card(wall, page.theme.paper, 13 * u))
        cells = wall.inset(4 * u).tiles(len(theirs), 0) if theirs else []
        for cell, drawn in zip(cells, theirs, strict=True):
            stars, image = cell.centred(cell.w, cell.w + 18 * u).bottom(18 * u)
            self._thumbnails.build_scaled(page, image, drawn.picture)
            page.stars(stars, drawn.stars)
