"""The plain words that every front end shares: narration, results and the rules."""
