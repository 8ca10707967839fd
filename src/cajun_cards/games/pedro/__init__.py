"""Pedro: partners bid for the right to name trump, and catch its fourteen points."""
