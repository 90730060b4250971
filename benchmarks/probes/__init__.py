"""Programs that do the timing, each in a process of its own, on the game of any checkout.

They start the game by its command line, and watch it where it meets raylib. So the same probe
measures an old release and today's code, however the code has been rearranged in between.
"""
