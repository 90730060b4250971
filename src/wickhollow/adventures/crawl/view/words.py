"""What tooltips say. They make the central choice plain: which weapon can hurt which monster.

A name may be plural, as Fists is, so none is the subject of a verb or follows "a".
"""

from collections.abc import Iterable
from dataclasses import replace

from wickhollow.adventures.crawl.rules import gear
from wickhollow.adventures.crawl.rules.content import (
    Armor,
    Content,
    FloorPlan,
    Item,
    ItemKind,
    Key,
    MonsterKind,
    Prop,
    Treasure,
    Usable,
    Weapon,
)
from wickhollow.adventures.crawl.rules.doors import is_armed, is_locked
from wickhollow.adventures.crawl.rules.effects import HitEffect
from wickhollow.adventures.crawl.rules.people import lacks_what_it_wants, still_wants
from wickhollow.adventures.crawl.rules.sight import Thing, monsters_in_view
from wickhollow.adventures.crawl.rules.state import Floor, GroundItem, Monster, State, floor_plan
from wickhollow.adventures.crawl.view.props import look_of
from wickhollow.core.adventure import Setup, forgotten
from wickhollow.media.palette import AMBER, CREAM, LIME, MIST, RED, SILVER, TAN, YELLOW, Color

Line = tuple[str, Color]

KINDS_COMPARED = 2


def about_thing(state: State, content: Content, thing: Thing) -> list[Line]:
    if isinstance(thing, Monster):
        return about_monster(state, content, thing)
    if isinstance(thing, GroundItem):
        return about_item(state, content, thing.item) + described(content.items[thing.item.kind])
    if thing.effect:
        return about_trap(state, content, thing)
    lines = [(thing.name, AMBER)] if thing.name else []
    if is_locked(state.floor, thing):
        lines += [("Locked", AMBER), (what_unlocks(state, content, thing), SILVER)]
    else:
        lines.append((thing.verb, CREAM))
    if lacks_what_it_wants(state, thing):
        lines.append((f"Wants the {thing.wants}", RED))
    elif still_wants(state.floor, thing):
        lines.append((f"Takes your {thing.wants}", LIME))
    return lines


def about_trap(state: State, content: Content, trap: Prop) -> list[Line]:
    effect, every = content.effects[trap.effect], trap.numbers["every"]
    rhythm = f"Strikes every {every:g} s" if every else "Works on all who step on it"
    status = rhythm if is_armed(state.floor, trap) else "Switched off"
    return [(trap.effect, AMBER), *((it, CREAM) for it in effect.in_words()), (status, SILVER)]


def titled(title: str, *texts: str) -> list[Line]:
    return [(title, AMBER), *((text, SILVER) for text in texts)]


def described(kind: ItemKind | MonsterKind) -> list[Line]:
    return [(kind.description, TAN)] if kind.description else []


def next_to_do(floor: Floor, plan: FloorPlan, openers: Iterable[int]) -> list[int]:
    """Those that are not done. A monster that is yet to come stands for what it waits for."""
    ids, ready = list(openers), []
    for id in ids:  # the list may grow as we go
        if id in plan.monsters and is_locked(floor, plan.monsters[id]):
            ids += [it for it in plan.monsters[id].openers if it not in ids]
        elif id not in floor.done:
            ready.append(id)
    return ready


def what_unlocks(state: State, content: Content, prop: Prop) -> str:
    plan = floor_plan(state, content)
    tasks = []
    for id in next_to_do(state.floor, plan, prop.openers):
        if id in plan.monsters:
            tasks.append(f"Slay the {plan.monsters[id].kind}")
        elif id in plan.items:
            tasks.append(f"Take the {plan.items[id].item.kind}")
        else:
            opener = plan.props[id]
            which = f": {opener.name}" if opener.name else f" a certain {opener.kind.name}"
            tasks.append(look_of(opener).task or opener.verb + which)
    counts = {task: tasks.count(task) for task in tasks}
    return "\n".join(task if count == 1 else f"{task} ×{count}" for task, count in counts.items())


def about_hero(setup: Setup) -> list[Line]:
    """What came along from the Town. The boons are the work of the class and of the potions."""
    boons = {"Health": setup.health_boon, "Damage": setup.damage_boon}
    lines = [compared(name, boon, "more", "less", "%") for name, boon in boons.items() if boon]
    for relic in setup.relics:
        powers = replace(relic.powers, extra_strikes=0)  # those are for the Town's own fights
        lines += [(f"{relic.name}: {text}", YELLOW) for text in powers.in_words()]
    return [(setup.hero_name, AMBER), *lines]


def about_monster(state: State, content: Content, monster: Monster) -> list[Line]:
    kind, held = content.monsters[monster.kind], gear.held_weapon(state.hero)
    defense, mine = gear.defense_of(monster, content), gear.odds_against(state, content, monster)
    theirs = gear.odds_from(state, content, monster.kind, gear.fury_of(monster, content))
    lines = [
        (" · ".join([monster.kind, *monster.buffs]), AMBER),
        *described(kind),
        (f"Health {monster.health}/{kind.health} · Defense {defense}", CREAM),
        (f"{kind.attack}: {span(theirs.least, theirs.most)} damage to you", SILVER),
        *about_hit(kind.on_hit),
    ]
    if mine.most == 0:
        lines.append((f"Your {held}: no damage", RED))
    else:
        color = LIME if mine.chance > 0.5 else YELLOW
        lines.append((f"Your {held}: {span(mine.least, mine.most)} damage", color))
        if mine.least == 0:
            lines.append((f"{mine.chance:.0%} of your blows get through", color))
    if better := gear.better_weapon(state, content, monster):
        lines.append((f"▲ Press {{weapon}} for your {better}", LIME))
    return lines


def span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least}–{most}"


def about_item(state: State, content: Content, item: Item) -> list[Line]:
    lines = [(str(item), AMBER)]
    match content.items[item.kind]:
        case Weapon():
            lines += about_weapon(state, content, item)
        case Armor():
            lines += about_armor(state, content, item)
        case Usable() as usable:
            lines += about_usable(usable)
        case Treasure(coins):
            lines.append((f"{span(coins.min, coins.max)} gold", SILVER))
        case Key():
            lines.append(("Takes no slot. Whatever wants it, keeps it", SILVER))
        case other:
            forgotten(other)
    return lines


def about_weapon(state: State, content: Content, item: Item) -> list[Line]:
    held = gear.held_weapon(state.hero)
    weapon, other = content.weapons[item.kind], content.weapons[held.kind]
    low, high = weapon.damage.min + item.bonus, weapon.damage.max + item.bonus
    gain = (low + high - other.damage.min - other.damage.max) / 2 - held.bonus
    time_saved = other.cooldown - weapon.cooldown
    style = "Hits all who are near" if weapon.is_melee else "Ranged"
    return [
        compared(f"Damage {span(low, high)}", gain, "harder", "softer"),
        compared(f"Every {weapon.cooldown:g} s", time_saved, "faster", "slower", " s"),
        (style, SILVER),
        *about_hit(weapon.on_hit),
        ("In your hand" if item == held else f"Compared with {held}", MIST),
        *(against(state, content, item, kind) for kind in nearest_kinds(state)),
    ]


def nearest_kinds(state: State) -> list[str]:
    here = state.hero.position
    monsters = sorted(monsters_in_view(state.floor), key=lambda it: here.distance_to(it.position))
    return list(dict.fromkeys(monster.kind for monster in monsters))[:KINDS_COMPARED]


def against(state: State, content: Content, weapon: Item, kind: str) -> Line:
    rate = gear.odds_against(state, content, kind, weapon).per_second
    if rate == 0:
        return f"{kind}: no damage", RED
    gain = round(rate - gear.odds_against(state, content, kind).per_second, 1)
    return compared(f"{kind}: {rate:.1f} a second", gain, "", "")


def about_armor(state: State, content: Content, item: Item) -> list[Line]:
    worn = state.hero.armor
    defense, health = gear.armor_defense(item, content), content.armor[item.kind].health
    worn_health = content.armor[worn.kind].health if worn else 0
    lines = [
        compared(f"Defense {defense}", defense - gear.armor_defense(worn, content), "more", "less")
    ]
    if health or worn_health:
        lines.append(compared(f"Health +{health}", health - worn_health, "more", "less"))
    if worn:
        lines.append(("What you are wearing" if item == worn else f"Compared with {worn}", MIST))
    return lines


def compared(fact: str, gain: float, better: str, worse: str, unit: str = "") -> Line:
    """An arrow and a word as well as a colour, for players who cannot tell red from green."""
    if gain == 0:
        return fact, CREAM
    if gain > 0:
        return f"{fact} ▲ {gain:g}{unit} {better}".strip(), LIME
    return f"{fact} ▼ {-gain:g}{unit} {worse}".strip(), RED


def about_usable(usable: Usable) -> list[Line]:
    texts = usable.in_words()
    if usable.damage:
        texts.append(f"{usable.damage} damage to the nearest enemy, whatever its defense")
    return [(text, SILVER) for text in texts] + about_hit(usable.on_hit)


def about_hit(effect: HitEffect | None) -> list[Line]:
    return [(f"{effect.name}: {text}", YELLOW) for text in effect.in_words()] if effect else []
