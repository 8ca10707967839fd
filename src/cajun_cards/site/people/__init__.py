"""A person's own record, and getting their games back in a new browser."""
