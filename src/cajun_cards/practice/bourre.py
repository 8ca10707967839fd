"""Bourré's drills: each kind of decision, and its question."""

DRILLS = {"staying": "Stay or pass?", "leading": "What do you lead?"}
