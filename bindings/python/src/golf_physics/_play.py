"""Several balls on one clock."""

from __future__ import annotations

from collections.abc import Iterator

from ._call import call
from ._generated import PlayCalls, ShotEvent
from ._world import World


class Play(PlayCalls):
    """Up to 256 balls on one clock, which strike each other, in a world that may change. You number them, from 0."""

    __slots__ = ()

    def __init__(self, world: World) -> None:
        """Starts at the world's clock, with no balls. It keeps the world as it is now, until `set_world`."""
        self._own(call("golf_play_new", world))

    def clone(self) -> Play:
        """For rollback and look-ahead: the copy has the same unread events, and the same calls give the same bits."""
        return type(self).__new__(type(self))._own(call("golf_play_clone", self))

    __copy__ = clone

    def __deepcopy__(self, _memo: object) -> Play:
        return self.clone()

    def set_world(self, world: World) -> None:
        """From the play's time on, it is in the world as that is now: objects, wind, materials, cups and models.

        The world's own clock is ignored. A ball that something new overlaps is moved out, with no speed added, or is
        stuck.
        """
        call("golf_play_set_world", self, world)

    def events(self) -> Iterator[tuple[int, ShotEvent]]:
        """Reads the unread events up to the play's time, each after its ball, in order of time and then of ball."""
        return iter(self.next_event, None)
