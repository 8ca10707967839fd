"""Pedro's drills: each kind of decision, and its question."""

DRILLS = {"bidding": "What would you bid?", "leading": "What do you lead?"}
