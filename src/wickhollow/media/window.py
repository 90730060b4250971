"""The window. All drawing goes onto a small canvas, which is scaled up once a frame."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.core.problems import Problem
from wickhollow.core.ticks import TICKS_PER_SECOND
from wickhollow.media import paint
from wickhollow.media.binding import ffi, quiet_terminal, rl
from wickhollow.media.images import load_image
from wickhollow.media.palette import INK, NO_TINT
from wickhollow.media.shader import load_flat_shader

WIDTH, HEIGHT = int(CANVAS.width), int(CANVAS.height)
FIRST_SCALE = 2

NO_WINDOW = """\
cannot open a window: the game needs a display and a graphics driver with OpenGL 3.3.
These commands need no display: rules, simulate, map, check, new-pack, new-game,
and play with --text. See: wickhollow --help"""


class Window:
    def __init__(self) -> None:
        # ALWAYS_RUN keeps the loop, and so the music, going while the window is minimised.
        rl.SetConfigFlags(rl.FLAG_WINDOW_RESIZABLE | rl.FLAG_WINDOW_ALWAYS_RUN | rl.FLAG_VSYNC_HINT)
        with quiet_terminal():
            rl.InitWindow(WIDTH * FIRST_SCALE, HEIGHT * FIRST_SCALE, b"Wickhollow")
        if not rl.IsWindowReady():  # raylib would carry on, and crash at the first drawing
            raise Problem(NO_WINDOW)
        rl.SetWindowMinSize(WIDTH, HEIGHT)
        rl.HideCursor()  # we draw our own
        self.canvas = rl.LoadRenderTexture(WIDTH, HEIGHT)
        self.shader = load_flat_shader()

    def close(self) -> None:
        rl.UnloadShader(self.shader)
        rl.UnloadRenderTexture(self.canvas)
        rl.CloseWindow()

    def set_icon(self, file: Path) -> None:
        image = load_image(file)
        rl.SetWindowIcon(image)
        rl.UnloadImage(image)

    def limit_frame_rate(self) -> None:
        """For drivers that ignore the request to wait for the screen between frames."""
        rl.SetTargetFPS(max(TICKS_PER_SECOND, rl.GetMonitorRefreshRate(rl.GetCurrentMonitor())))

    def is_closing(self) -> bool:
        return rl.WindowShouldClose()

    def has_focus(self) -> bool:
        return rl.IsWindowFocused()

    def set_fullscreen(self, wanted: bool) -> None:
        """Borderless, because true fullscreen changes the screen's mode and the mouse's scale."""
        if wanted != rl.IsWindowState(rl.FLAG_BORDERLESS_WINDOWED_MODE):
            rl.ToggleBorderlessWindowed()

    def mouse(self) -> Vec:
        """Where the mouse is on the canvas."""
        area = canvas_area(rl.GetScreenWidth(), rl.GetScreenHeight())
        scale = area.width / WIDTH
        point = Vec((rl.GetMouseX() - area.x) // scale, (rl.GetMouseY() - area.y) // scale)
        return Rect(0, 0, WIDTH - 1, HEIGHT - 1).nearest_to(point)

    @contextmanager
    def frame(self) -> Iterator[None]:
        """What is drawn inside `with window.frame():` is shown when the block ends."""
        rl.BeginShaderMode(self.shader)
        rl.BeginTextureMode(self.canvas)
        rl.ClearBackground(INK)
        try:
            yield
        finally:
            rl.EndTextureMode()
        self.show_canvas()
        rl.EndShaderMode()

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
            rl.BeginTextureMode(self.canvas)

    def show_canvas(self) -> None:
        area = canvas_area(rl.GetScreenWidth(), rl.GetScreenHeight())
        rl.BeginDrawing()
        if area != Rect(0, 0, rl.GetScreenWidth(), rl.GetScreenHeight()):
            rl.ClearBackground(INK)  # this is slow, and only a border needs it
        # Copy, do not blend: see-through drawing has left the canvas itself partly see-through.
        with paint.covering():
            upside_down = (0, 0, WIDTH, -HEIGHT)  # as OpenGL stores what was drawn on a texture
            place = (area.x, area.y, area.width, area.height)
            rl.DrawTexturePro(self.canvas.texture, upside_down, place, (0, 0), 0, NO_TINT)
        rl.EndDrawing()

    def save_picture(self, file: Path) -> None:
        """Writes the last frame's canvas as a PNG file."""
        image = ffi.new("Image *", rl.LoadImageFromTexture(self.canvas.texture))
        rl.ImageFlipVertical(image)
        rl.ImageFormat(image, rl.PIXELFORMAT_UNCOMPRESSED_R8G8B8)
        rl.ExportImage(image[0], bytes(file))
        rl.UnloadImage(image[0])


def canvas_area(window_width: int, window_height: int) -> Rect:
    """Where the canvas goes. Only a whole-number scale keeps every pixel the same size."""
    scale = max(1, min(window_width // WIDTH, window_height // HEIGHT))
    width, height = WIDTH * scale, HEIGHT * scale
    return Rect((window_width - width) // 2, (window_height - height) // 2, width, height)
