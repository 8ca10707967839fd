"""Ask the coach: a question about a real hand, its link, and the verdict."""
