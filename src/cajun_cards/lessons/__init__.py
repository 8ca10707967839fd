"""A first lesson for each game: set deals and a teacher's words, which the engine plays."""
