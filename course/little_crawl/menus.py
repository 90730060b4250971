"""The menus. They lie on a stack, and the top one is showing. With none, the game is on."""

from enum import Enum

import pyray as rl

import interface
from drawing import EDGE, NIGHT, draw_box, draw_icon, draw_text
from game import Game
from resources import HEIGHT, WIDTH, Sheet, Sound, play, texture


class Menu(Enum):
    MAIN = "The Little Crawl"
    PAUSE = "Paused"
    OPTIONS = "Options"
    END = "The End"


def choice_area(place: int) -> rl.Rectangle:
    return rl.Rectangle(WIDTH / 2 - 55, 110 + 28 * place, 110, 22)


class Menus:
    def __init__(self) -> None:
        self.stack = [Menu.MAIN]
        self.volume = 100

    def choices(self) -> list[str]:
        if self.stack[-1] == Menu.MAIN:
            return ["Start Game", "Options", "Quit"]
        if self.stack[-1] == Menu.PAUSE:
            return ["Resume Game", "Options", "Quit"]
        if self.stack[-1] == Menu.OPTIONS:
            return ["Fullscreen", f"Volume: {self.volume}%", "Back"]
        return []

    def choose(self, choice: str) -> None:
        play(Sound.CLICK)
        if choice in ("Start Game", "Resume Game", "Back"):
            self.stack.pop()
        elif choice == "Options":
            self.stack.append(Menu.OPTIONS)
        elif choice == "Fullscreen":
            rl.toggle_borderless_windowed()
        elif choice.startswith("Volume"):
            self.volume = self.volume - 20 if self.volume > 0 else 100
            rl.set_master_volume(self.volume / 100)

    def handle_input(self, game: Game, mouse: rl.Vector2, clicked: bool, key: int) -> str:
        """Returns the choice that was clicked in this frame, if one was."""
        escape = key == rl.KeyboardKey.KEY_ESCAPE
        if not self.stack:
            self.interrupt(game, escape)
        elif escape and self.stack[-1] in (Menu.PAUSE, Menu.OPTIONS):
            self.stack.pop()
        elif clicked and self.stack[-1] == Menu.END:
            self.stack = [Menu.MAIN]
        elif clicked:
            for place, choice in enumerate(self.choices()):
                if rl.check_collision_point_rec(mouse, choice_area(place)):
                    self.choose(choice)
                    return choice
        return ""

    def interrupt(self, game: Game, escape: bool) -> None:
        if game.ending and game.clock > game.ended_at + 1.5:  # time to see what happened
            self.stack.append(Menu.END)
        elif escape and game.inventory_open:
            interface.show_inventory(game, False)
        elif escape or not rl.is_window_focused():
            game.dragged_slot = None
            self.stack.append(Menu.PAUSE)

    def draw(self, game: Game, mouse: rl.Vector2) -> None:
        if self.stack[0] == Menu.MAIN:
            rl.draw_texture(texture(Sheet.TITLE), 0, 0, rl.WHITE)
        else:
            rl.draw_rectangle(0, 0, WIDTH, HEIGHT, rl.fade(NIGHT, 0.6))
        draw_text(self.stack[-1].value, WIDTH / 2, 64, rl.GOLD, scale=3)
        if self.stack[-1] == Menu.END:
            draw_text(game.ending, WIDTH / 2, 115, scale=2)
            draw_text(f"You found {game.hero.gold} gold.", WIDTH / 2, 150, rl.GOLD)
            draw_text("Click to go back to the menu.", WIDTH / 2, 170)
        for place, choice in enumerate(self.choices()):
            area = choice_area(place)
            draw_box(area, rl.GOLD if rl.check_collision_point_rec(mouse, area) else EDGE)
            draw_text(choice, WIDTH / 2, area.y + area.height / 2)
        draw_icon(interface.ARROW, mouse)
