"""A ball in play."""

from __future__ import annotations

from collections.abc import Iterator

from ._call import call
from ._generated import BallState, LaunchData, ShotCalls, ShotEvent
from ._world import World


class Shot(ShotCalls):
    """A ball in play, to be advanced frame by frame. It keeps the world as it was when the shot was made."""

    __slots__ = ()

    def __init__(self, world: World, launch: LaunchData) -> None:
        """Strikes a ball."""
        self._own(call("golf_shot_new", world, launch))

    @classmethod
    def from_state(cls, world: World, state: BallState) -> Shot:
        """Starts from a state, whose position is absolute and whose acceleration is ignored."""
        return cls.__new__(cls)._own(call("golf_shot_from_state", world, state))

    def clone(self) -> Shot:
        """For rollback and look-ahead: the copy has the same unread events, and finishes with the same bits."""
        return type(self).__new__(type(self))._own(call("golf_shot_clone", self))

    __copy__ = clone

    def __deepcopy__(self, _memo: object) -> Shot:
        return self.clone()

    def events(self) -> Iterator[ShotEvent]:
        """Reads the unread events up to the shot's time."""
        return iter(self.next_event, None)
