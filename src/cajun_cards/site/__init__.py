"""The web app, as plain ASGI, with a folder for each feature. A host gives it all else."""
