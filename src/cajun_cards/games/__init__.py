"""The games, each in a package of its own, and the registry through which they are found."""
