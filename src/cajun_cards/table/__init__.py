"""Tables that people share: seats, turn-taking, bot turns and the store. No HTTP here."""
