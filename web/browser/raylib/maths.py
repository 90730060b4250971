"""raylib's sums: vectors, collisions, the camera and colours."""

import math
import random

from web.browser.raylib.structs import Camera2D, Color, Rectangle, Vector2


def Clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def Lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def Remap(value: float, start: float, end: float, new_start: float, new_end: float) -> float:
    return Lerp(new_start, new_end, (value - start) / (end - start)) if end != start else math.nan


def GetRandomValue(low: int, high: int) -> int:
    return random.randint(min(low, high), max(low, high))


def Vector2Zero() -> Vector2:
    return Vector2(0, 0)


def Vector2Add(a: Vector2, b: Vector2) -> Vector2:
    return Vector2(a.x + b.x, a.y + b.y)


def Vector2Subtract(a: Vector2, b: Vector2) -> Vector2:
    return Vector2(a.x - b.x, a.y - b.y)


def Vector2Scale(a: Vector2, factor: float) -> Vector2:
    return Vector2(a.x * factor, a.y * factor)


def Vector2Length(a: Vector2) -> float:
    return math.hypot(a.x, a.y)


def Vector2Distance(a: Vector2, b: Vector2) -> float:
    return math.hypot(b.x - a.x, b.y - a.y)


def Vector2Normalize(a: Vector2) -> Vector2:
    return Vector2Scale(a, 1 / (Vector2Length(a) or 1))


def Vector2Lerp(a: Vector2, b: Vector2, share: float) -> Vector2:
    return Vector2(Lerp(a.x, b.x, share), Lerp(a.y, b.y, share))


def Vector2MoveTowards(start: Vector2, goal: Vector2, step: float) -> Vector2:
    distance = Vector2Distance(start, goal)
    if distance == 0 or distance <= step:
        return Vector2(goal.x, goal.y)
    return Vector2Lerp(start, goal, step / distance)


def Vector2Rotate(a: Vector2, angle: float) -> Vector2:
    cos, sin = math.cos(angle), math.sin(angle)
    return Vector2(a.x * cos - a.y * sin, a.x * sin + a.y * cos)


def CheckCollisionPointRec(point: Vector2, box: Rectangle) -> bool:
    return box.x <= point.x < box.x + box.width and box.y <= point.y < box.y + box.height


def CheckCollisionRecs(a: Rectangle, b: Rectangle) -> bool:
    across = a.x < b.x + b.width and b.x < a.x + a.width
    return across and a.y < b.y + b.height and b.y < a.y + a.height


def CheckCollisionPointCircle(point: Vector2, center: Vector2, radius: float) -> bool:
    return Vector2Distance(point, center) <= radius


def CheckCollisionCircles(a: Vector2, a_radius: float, b: Vector2, b_radius: float) -> bool:
    return Vector2Distance(a, b) <= a_radius + b_radius


def GetWorldToScreen2D(point: Vector2, camera: Camera2D) -> Vector2:
    turned = Vector2Rotate(Vector2Subtract(point, camera.target), math.radians(camera.rotation))
    return Vector2Add(camera.offset, Vector2Scale(turned, camera.zoom))


def GetScreenToWorld2D(point: Vector2, camera: Camera2D) -> Vector2:
    turned = Vector2Rotate(Vector2Subtract(point, camera.offset), -math.radians(camera.rotation))
    return Vector2Add(camera.target, Vector2Scale(turned, 1 / camera.zoom))


def Fade(color: Color, alpha: float) -> Color:
    return Color(color.r, color.g, color.b, int(255 * Clamp(alpha, 0, 1)))


ColorAlpha = Fade
