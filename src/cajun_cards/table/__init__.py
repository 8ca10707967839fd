"""A table that people share, as pure functions. Nothing here has I/O, a clock or a thread.

`commands.decide` is the way in, and `frames` the way out.
"""
