"""Agents and training environments for Parlor.

Nothing is imported until it is used, since the `parlor` command runs the engine from its own copy of this package, on a
Python that may lack the package's dependencies.
"""
