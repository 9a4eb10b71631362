"""What Holder's simulator passes to `Agent.Process`."""

_NAMES = ("stench", "breeze", "glitter", "bump", "scream")


class Percept:
    stench = breeze = glitter = bump = scream = False

    def set_percept(self, *sensed):
        # type: (*bool) -> None
        self.stench, self.breeze, self.glitter, self.bump, self.scream = sensed

    def __str__(self):
        # type: () -> str
        return "[" + ",".join("{}={}".format(name.title(), getattr(self, name)) for name in _NAMES) + "]"
