"""Names for computer players."""

BOT_NAMES = (
    *("Alcide", "Cléoma", "Clovis", "Eula", "Amédé", "Hilda", "Remy", "Inez"),
    *("Lucius", "Jolie", "Nolan", "Odile", "Octave", "Verna", "Ulysse", "Zoé"),
)
