"""Invite: the links to pass on, and the switches for the ways in."""
