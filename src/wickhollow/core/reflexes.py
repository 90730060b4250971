"""A person needs a moment between seeing a thing and acting on it. So does a fair bot."""

from typing import Generic, TypeVar

from wickhollow.core.ticks import REACTION_TICKS, Timer, seconds

Plan = TypeVar("Plan")  # whatever a bot decides on, such as a list of commands


class Reflexes(Generic[Plan]):
    """Holds a bot's decision back until the bot has had time to react."""

    def __init__(self) -> None:
        self.delay = Timer()
        self.plan: Plan | None = None

    def are_busy(self) -> bool:
        """Call it once a tick. While it is true, the bot neither decides nor acts."""
        self.delay.tick()
        return self.delay.is_running

    def hold(self, plan: Plan, tick_count: int = REACTION_TICKS) -> None:
        self.plan = plan
        self.delay.start(seconds(tick_count))

    def release(self) -> Plan | None:
        """The plan that was held back, if there is one."""
        plan, self.plan = self.plan, None
        return plan
