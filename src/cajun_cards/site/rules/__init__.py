"""The rules pages, the setup form, and named games."""
