"""The numbers of the ways to face in Holder's simulator."""

RIGHT, UP, LEFT, DOWN = range(4)
