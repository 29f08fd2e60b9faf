"""The process in which the `parlor` command runs OpenSpiel's, TextArena's and users' games.

It uses only the standard library and the game's own, and is no public interface: the command runs its own copy.
"""
