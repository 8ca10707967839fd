"""How other people reach a server at home: over its network, or through a tunnel."""
