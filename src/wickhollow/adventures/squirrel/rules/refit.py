"""Brings a saved game in line with content that has changed since it was saved."""

from wickhollow.adventures.squirrel.rules.board import Place
from wickhollow.adventures.squirrel.rules.content import Content, Stat
from wickhollow.adventures.squirrel.rules.players import stat_of
from wickhollow.adventures.squirrel.rules.state import Business, Phase, Player, State
from wickhollow.adventures.squirrel.rules.turns import business_of


def refit(state: State, content: Content) -> list[str]:
    spaces = content.board.spaces
    losses = [loss for player in state.players for loss in refit_player(player, content)]
    lying = {key: known(state.items[key], content) for key in state.items if key in spaces}
    state.items = {key: names for key, names in lying.items() if names}
    if state.agenda:  # the space may no longer be what it was
        possible = business_of(spaces[state.player.space])
        state.agenda = [business for business in state.agenda if business in possible]
    if state.fight and state.phase is Phase.FIGHT:
        fight = state.fight
        if fight.enemy not in content.enemies:  # another takes over the fight
            natives = content.area_at(state.player.space).enemies
            fight.enemy = content.game.guardian if Business.RESCUE in state.agenda else natives[0]
        fight.health = min(fight.health, content.enemies[fight.enemy].health)
    return losses


def refit_player(player: Player, content: Content) -> list[str]:
    held = [player.weapon, player.shoes, *player.potions]
    losses = [f"{player.name}’s {item}" for item in held if item and item not in content.items]
    if player.space and player.space not in content.board.spaces:
        losses.append(f"{player.name}’s place on the board")
    if player.start and player.start not in content.board.spaces:
        player.start = content.board.all_of(Place.START)[0]
    if player.space not in content.board.spaces:
        player.space = player.start
    player.weapon = player.weapon if player.weapon in content.items else ""
    player.shoes = player.shoes if player.shoes in content.items else ""
    player.potions = known(player.potions, content)
    player.health = min(player.health, stat_of(player, Stat.HEALTH, content))
    return losses


def known(items: list[str], content: Content) -> list[str]:
    return [name for name in items if name in content.items]
