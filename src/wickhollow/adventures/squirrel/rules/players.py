"""A player's numbers, and what changes them: upgrades, gear and healing."""

from wickhollow.adventures.squirrel.rules import events as ev
from wickhollow.adventures.squirrel.rules.content import Content, ItemKind, Stat
from wickhollow.adventures.squirrel.rules.events import Event
from wickhollow.adventures.squirrel.rules.state import Player, State
from wickhollow.core.adventure import Refused, forgotten


def stat_of(player: Player, stat: Stat, content: Content) -> int:
    """Worked out afresh each time, so that a save follows changes to the content."""
    game = content.game
    gained = player.upgrades.count(stat.value) * game.upgrades[stat]
    gear = [content.items[name] for name in (player.weapon, player.shoes) if name]
    match stat:
        case Stat.HEALTH:
            return game.player.health + gained
        case Stat.ATTACK:
            return game.player.attack + gained + sum(item.attack for item in gear)
        case Stat.SPEED:
            return game.player.speed + gained + sum(item.speed for item in gear)
        case _:
            forgotten(stat)


def level_of(player: Player, content: Content) -> int:
    """Everyone starts at level 1: the first upgrades are free."""
    return max(1, 1 + len(player.upgrades) + player.upgrades_due - content.game.player.upgrades)


def wounds_of(player: Player, content: Content) -> int:
    return stat_of(player, Stat.HEALTH, content) - player.health


def upgrade(state: State, content: Content, stat: Stat) -> list[Event]:
    player, gain = state.player, content.game.upgrades[stat]
    player.upgrades_due -= 1
    player.upgrades.append(stat.value)
    if stat is Stat.HEALTH:
        player.health += gain
    return [ev.Upgraded(state.turn, stat, gain, stat_of(player, stat, content))]


def heal(player: Player, amount: int, content: Content) -> int:
    """Returns how much was healed, which is less than `amount` if the wounds were smaller."""
    healed = min(amount, wounds_of(player, content))
    player.health += healed
    return healed


def why_not_drink(player: Player, content: Content) -> str:
    if not player.potions:
        return "You have no potion."
    return "" if wounds_of(player, content) else "You are at full health."


def drink(state: State, content: Content) -> list[Event]:
    player = state.player
    if reason := why_not_drink(player, content):
        return [Refused(reason)]
    healed = heal(player, wounds_of(player, content), content)
    return [ev.Drank(state.turn, player.potions.pop(), healed, player.health)]


def gain_from(name: str, player: Player, content: Content) -> int:
    """By how much the item beats what the player has. A potion that there is room for counts 1."""
    item = content.items[name]
    match item.kind:
        case ItemKind.POTION:
            return int(len(player.potions) < content.game.player.most_potions)
        case ItemKind.WEAPON:
            held = player.weapon
        case ItemKind.SHOES:
            held = player.shoes
        case _:
            forgotten(item.kind)
    return max(0, item.bonus - (content.items[held].bonus if held else 0))


def give(name: str, player: Player, content: Content) -> str:
    """Returns what the player puts down to make room for it, if anything."""
    put_down = ""
    kind = content.items[name].kind
    match kind:
        case ItemKind.WEAPON:
            put_down, player.weapon = player.weapon, name
        case ItemKind.SHOES:
            put_down, player.shoes = player.shoes, name
        case ItemKind.POTION:
            player.potions.append(name)
        case _:
            forgotten(kind)
    return put_down


def pick_up(state: State, content: Content) -> list[Event]:
    """Takes whatever on this space is of use, best first. The rest stays for the others."""
    player = state.player
    events: list[Event] = []
    for name in sorted(state.items.pop(player.space), key=lambda name: -content.items[name].bonus):
        if gain_from(name, player, content):
            stays = give(name, player, content)
            events.append(ev.Took(state.turn, name, stays))
        else:
            stays = name
            events.append(ev.PassedOver(state.turn, name))
        leave(state, player.space, stays)
    return events


def leave(state: State, space: str, item: str) -> None:
    if item:
        state.items.setdefault(space, []).append(item)
