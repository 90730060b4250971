"""The window. All drawing goes onto a small canvas, which is scaled up once a frame."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.core.problems import Problem
from wickhollow.core.ticks import TICKS_PER_SECOND
from wickhollow.files.system import program
from wickhollow.media import paint, system
from wickhollow.media.binding import ffi, quiet_terminal, rl
from wickhollow.media.images import load_image
from wickhollow.media.palette import INK, NO_TINT
from wickhollow.media.shader import load_flat_shader

WIDTH, HEIGHT = int(CANVAS.width), int(CANVAS.height)
USUAL_SCALE = 2
MONITOR_SHARE = 0.8  # the most of a large monitor's width or height that the first window takes
CRAMPED = 1.6  # a window with room for this scale, but not for the usual one, is always filled

NO_WINDOW = f"""\
cannot open a window: the game needs a display and a graphics driver with OpenGL 3.3.
These commands need no display: rules, simulate, map, check, new-pack, new-game,
and play with --text. See: {program()} --help"""


class Window:
    def __init__(self) -> None:
        # ALWAYS_RUN keeps the loop, and so the music, going while the window is minimised.
        rl.SetConfigFlags(rl.FLAG_WINDOW_RESIZABLE | rl.FLAG_WINDOW_ALWAYS_RUN | rl.FLAG_VSYNC_HINT)
        with quiet_terminal():
            rl.InitWindow(WIDTH * USUAL_SCALE, HEIGHT * USUAL_SCALE, b"Wickhollow")
        if not rl.IsWindowReady():  # raylib would carry on, and crash at the first drawing
            raise Problem(NO_WINDOW)
        rl.SetWindowMinSize(WIDTH, HEIGHT)
        rl.HideCursor()  # we draw our own
        self.canvas = new_canvas(1)
        self.enlarged = new_canvas(1)  # see `show_canvas`
        self.shader = load_flat_shader()
        self.fills_screen = False
        self.keymap = system.KeyMap()
        if room := system.room_for_window():
            place = first_place(room)
            rl.SetWindowSize(int(place.width), int(place.height))
            rl.SetWindowPosition(int(place.x), int(place.y))

    def close(self) -> None:
        if self.shader:
            rl.UnloadShader(self.shader)
        rl.UnloadRenderTexture(self.enlarged)
        rl.UnloadRenderTexture(self.canvas)
        rl.CloseWindow()

    def set_title(self, title: str) -> None:
        rl.SetWindowTitle(title.encode())

    def set_icon(self, file: Path) -> None:
        image = load_image(file)
        rl.SetWindowIcon(image[0])
        rl.UnloadImage(image[0])

    def limit_frame_rate(self) -> None:
        """For drivers that ignore the request to wait for the screen between frames."""
        rl.SetTargetFPS(max(TICKS_PER_SECOND, rl.GetMonitorRefreshRate(rl.GetCurrentMonitor())))

    def is_closing(self) -> bool:
        return rl.WindowShouldClose()

    def dropped_files(self) -> list[Path]:
        if not rl.IsFileDropped():
            return []
        files = rl.LoadDroppedFiles()
        names = [os.fsdecode(ffi.string(files.paths[number])) for number in range(files.count)]
        rl.UnloadDroppedFiles(files)
        return [Path(name) for name in names]

    def has_focus(self) -> bool:
        return rl.IsWindowFocused()

    def set_fullscreen(self, wanted: bool) -> None:
        """Borderless, because true fullscreen changes the screen's mode and the mouse's scale."""
        if wanted != rl.IsWindowState(rl.FLAG_BORDERLESS_WINDOWED_MODE):
            rl.ToggleBorderlessWindowed()

    def mouse(self) -> Vec:
        """Where the mouse is on the canvas."""
        area = self.area()
        scale = area.width / WIDTH
        pixel = Vec(rl.GetMouseX(), rl.GetMouseY()) * system.mouse_scale()
        point = Vec((pixel.x - area.x) // scale, (pixel.y - area.y) // scale)
        return Rect(0, 0, WIDTH - 1, HEIGHT - 1).nearest_to(point)

    def area(self) -> Rect:
        return canvas_area(rl.GetScreenWidth(), rl.GetScreenHeight(), self.fills_screen)

    @contextmanager
    def frame(self, fine: bool = False) -> Iterator[None]:
        """What is drawn inside `with window.frame():` is shown when the block ends.

        A `fine` canvas has as many pixels as the window, for art with small ones. Everything is
        still measured as if it were 640 by 360, and is drawn larger to match.
        """
        self.canvas = resized(self.canvas, math.ceil(self.area().width / WIDTH) if fine else 1)
        if self.shader:
            rl.BeginShaderMode(self.shader)
        self.draw_on_canvas()
        rl.ClearBackground(INK)
        try:
            yield
        finally:
            rl.EndTextureMode()
        self.show_canvas()
        rl.EndShaderMode()

    def draw_on_canvas(self) -> None:
        rl.BeginTextureMode(self.canvas)
        detail = self.canvas.texture.width / WIDTH
        rl.rlScalef(detail, detail, 1)

    @contextmanager
    def drawing_on(self, target: "rl.RenderTexture") -> Iterator[None]:
        """Draws on another texture for a while, in the middle of a frame.

        raylib's texture modes do not nest, so this leaves the canvas and comes back to it.
        """
        rl.EndTextureMode()
        rl.BeginTextureMode(target)
        try:
            yield
        finally:
            rl.EndTextureMode()
            self.draw_on_canvas()

    def show_canvas(self) -> None:
        """At a scale such as 2.5, pixels of two sizes would look ragged, and blended ones blurred.

        So the canvas is first enlarged 3 times, and then shrunk. That blends only their edges.
        """
        area, picture = self.area(), self.canvas
        scale = area.width / WIDTH
        if not scale.is_integer() and picture.texture.width < area.width:
            picture = self.enlarged = resized(self.enlarged, math.ceil(scale))
            rl.BeginTextureMode(picture)
            copy(self.canvas, CANVAS.scaled(math.ceil(scale)), smooth=False)
            rl.EndTextureMode()
        rl.BeginDrawing()
        if area != Rect(0, 0, rl.GetScreenWidth(), rl.GetScreenHeight()):
            rl.ClearBackground(INK)  # this is slow, and only a border needs it
        copy(picture, area, smooth=not scale.is_integer())
        rl.EndDrawing()

    def save_picture(self, file: Path) -> None:
        """Writes the last frame's canvas as a PNG file."""
        image = ffi.new("Image *", rl.LoadImageFromTexture(self.canvas.texture))
        rl.ImageFlipVertical(image)
        rl.ImageFormat(image, rl.PIXELFORMAT_UNCOMPRESSED_R8G8B8)
        rl.ExportImage(image[0], bytes(file))
        rl.UnloadImage(image[0])


def new_canvas(times: int) -> "rl.RenderTexture":
    canvas = rl.LoadRenderTexture(WIDTH * times, HEIGHT * times)
    rl.SetTextureWrap(canvas.texture, rl.TEXTURE_WRAP_CLAMP)
    return canvas


def resized(canvas: "rl.RenderTexture", times: int) -> "rl.RenderTexture":
    if canvas.texture.width == WIDTH * times:
        return canvas
    rl.UnloadRenderTexture(canvas)
    return new_canvas(times)


def copy(canvas: "rl.RenderTexture", area: Rect, smooth: bool) -> None:
    texture = canvas.texture
    rl.SetTextureFilter(texture, rl.TEXTURE_FILTER_BILINEAR if smooth else rl.TEXTURE_FILTER_POINT)
    # Cover what is there: see-through drawing has left the canvas itself partly see-through.
    with paint.covering():
        upside_down = (0, 0, texture.width, -texture.height)  # as OpenGL stores a drawing
        place = (area.x, area.y, area.width, area.height)
        rl.DrawTexturePro(texture, upside_down, place, (0, 0), 0, NO_TINT)


def first_place(room: Rect) -> Rect:
    """Where the window opens: larger on a large monitor, and never larger than the room."""
    most = min(room.width / WIDTH, room.height / HEIGHT)
    scale = max(1, min(most, USUAL_SCALE), math.floor(most * MONITOR_SHARE))
    width, height = round(WIDTH * scale), round(HEIGHT * scale)
    return Rect(room.center.x - width / 2, room.center.y - height / 2, width, height)


def canvas_area(window_width: int, window_height: int, fill: bool = False) -> Rect:
    """Where the canvas goes. Only a whole-number scale keeps every pixel the same size."""
    room = max(1, min(window_width / WIDTH, window_height / HEIGHT))
    scale = room if fill or CRAMPED <= room < USUAL_SCALE else math.floor(room)
    width, height = round(WIDTH * scale), round(HEIGHT * scale)
    return Rect((window_width - width) // 2, (window_height - height) // 2, width, height)
