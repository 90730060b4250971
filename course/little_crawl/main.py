"""The Little Crawl. This file opens the window and runs the game loop."""

import sys

import pyray as rl

import clicks
import drawing
import gameplay
import interface
import resources
from game import Game
from menus import Menus


def open_window() -> None:
    rl.set_trace_log_level(rl.TraceLogLevel.LOG_ERROR)
    rl.set_config_flags(rl.ConfigFlags.FLAG_WINDOW_RESIZABLE)
    rl.init_window(960, 540, "The Little Crawl")
    if not rl.is_window_ready():
        sys.exit("The window would not open. The game needs a screen, and OpenGL 3.3.")
    rl.set_target_fps(60)
    clicks.listen()
    rl.init_audio_device()
    rl.hide_cursor()  # we draw our own
    rl.set_exit_key(rl.KeyboardKey.KEY_NULL)  # or Escape would close the window


def main() -> None:
    open_window()
    game = Game()
    menus = Menus()
    while not rl.window_should_close():
        # After a long stall, the game carries on where it was instead of leaping ahead.
        seconds = min(rl.get_frame_time(), 0.05)
        mouse = drawing.mouse_on_canvas()
        clicked = clicks.take()
        key = rl.get_key_pressed()

        choice = menus.handle_input(game, mouse, clicked, key)
        if choice == "Quit":
            break
        if choice == "Start Game":
            game = Game()
        if not menus.stack and not choice:
            interface.handle_input(game, mouse, clicked, key)
            gameplay.update(game, seconds)
        drawing.follow_hero(game)
        resources.keep_playing(resources.Sound.MUSIC)

        rl.begin_texture_mode(resources.canvas())
        rl.clear_background(drawing.NIGHT)
        drawing.draw_world(game)
        if menus.stack:
            menus.draw(game, mouse)
        else:
            interface.draw(game, mouse)
        rl.end_texture_mode()

        rl.begin_drawing()
        rl.clear_background(rl.BLACK)
        drawing.show_canvas()
        rl.end_drawing()
    rl.close_audio_device()
    rl.close_window()


main()
