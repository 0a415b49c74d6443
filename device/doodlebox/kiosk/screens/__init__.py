"""One class a screen. Each says what it holds at this moment; the painter does the drawing."""

from doodlebox.kiosk.screens.about import AboutScreen
from doodlebox.kiosk.screens.access import AccessScreen
from doodlebox.kiosk.screens.attract import AttractScreen
from doodlebox.kiosk.screens.boards import BoardsScreen
from doodlebox.kiosk.screens.box.basics import LanguagesScreen, NewPinScreen, RotationScreen
from doodlebox.kiosk.screens.box.everyday import EverydayScreen
from doodlebox.kiosk.screens.box.stick import StickScreen
from doodlebox.kiosk.screens.box.this_box import ThisBoxScreen
from doodlebox.kiosk.screens.chooser import LanguageScreen
from doodlebox.kiosk.screens.explain import ExplainScreen
from doodlebox.kiosk.screens.explore import ExploreScreen
from doodlebox.kiosk.screens.hardware import TestScreen
from doodlebox.kiosk.screens.menu import MenuScreen
from doodlebox.kiosk.screens.notices import ClosedScreen, FaultScreen, GoodbyeScreen, IdleScreen
from doodlebox.kiosk.screens.play import PlayScreen
from doodlebox.kiosk.screens.race import RaceScreen
from doodlebox.kiosk.screens.results import ResultsScreen
from doodlebox.kiosk.screens.souvenir import SouvenirScreen
from doodlebox.kiosk.screens.staff import CleaningScreen, PinScreen, StaffScreen
from doodlebox.kiosk.screens.teach_me import TeachMeScreen, TeachPickScreen
from doodlebox.kiosk.screens.teach_name import TeachNameScreen
from doodlebox.kiosk.screens.teach_word import TeachDrawScreen, TeachKeptScreen, TeachTryScreen
from doodlebox.kiosk.screens.together import HandoverScreen, LobbyScreen, PodiumScreen
from doodlebox.kiosk.screens.you_guess import YouGuessScreen

__all__ = [
    "AboutScreen",
    "AccessScreen",
    "AttractScreen",
    "BoardsScreen",
    "CleaningScreen",
    "ClosedScreen",
    "EverydayScreen",
    "ExplainScreen",
    "ExploreScreen",
    "FaultScreen",
    "GoodbyeScreen",
    "HandoverScreen",
    "IdleScreen",
    "LanguageScreen",
    "LanguagesScreen",
    "LobbyScreen",
    "MenuScreen",
    "NewPinScreen",
    "PinScreen",
    "PlayScreen",
    "PodiumScreen",
    "RaceScreen",
    "ResultsScreen",
    "RotationScreen",
    "SouvenirScreen",
    "StaffScreen",
    "StickScreen",
    "TeachDrawScreen",
    "TeachKeptScreen",
    "TeachMeScreen",
    "TeachNameScreen",
    "TeachPickScreen",
    "TeachTryScreen",
    "TestScreen",
    "ThisBoxScreen",
    "YouGuessScreen",
]
