"""A shader is a pair of tiny programs that the graphics card runs for everything that we draw.

The first places each corner of a picture, and the second colours each pixel between the corners.
raylib's own pair suits 3D as well: for every pixel it corrects for perspective, and applies two
tints. A flat game needs neither, and a computer with no graphics card feels the difference.
"""

from wickhollow.media.binding import rl

# These are in GLSL, a language like C. raylib fills in the `vertex...` names, `mvp` and `texture0`.
FOR_EACH_CORNER = b"""#version 330
in vec3 vertexPosition;
in vec2 vertexTexCoord;
in vec4 vertexColor;
uniform mat4 mvp;
noperspective out vec2 place_in_picture;
noperspective out vec4 tint;

void main() {
    gl_Position = mvp * vec4(vertexPosition, 1);
    place_in_picture = vertexTexCoord;
    tint = vertexColor;
}
"""
FOR_EACH_PIXEL = b"""#version 330
noperspective in vec2 place_in_picture;
noperspective in vec4 tint;
uniform sampler2D texture0;
out vec4 color;

void main() {
    color = texture(texture0, place_in_picture) * tint;
}
"""


def load_flat_shader() -> "rl.Shader | None":
    """None if the driver cannot compile it. raylib's own pair then draws the same picture."""
    shader = rl.LoadShaderFromMemory(FOR_EACH_CORNER, FOR_EACH_PIXEL)
    return shader if rl.IsShaderValid(shader) else None
