"""What each game is trained on."""

from training import bourre, pedro

SETTINGS = {"bourre": bourre.SETTING, "pedro": pedro.SETTING}
