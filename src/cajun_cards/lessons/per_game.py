"""Each game's lesson."""

from cajun_cards.lessons.bourre import lesson as bourre
from cajun_cards.lessons.pedro import lesson as pedro

LESSONS = {"bourre": bourre.LESSON, "pedro": pedro.LESSON}
