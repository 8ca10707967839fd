"""What a seat knew, in sentences made from its view alone."""

from cajun_cards.engine.cards import CARDS
from cajun_cards.engine.events import Drew, Played, Threw
from cajun_cards.engine.view import View
from cajun_cards.text.card_order import arranged
from cajun_cards.text.narration import Narrator, symbols


def knowledge(view: View, narrator: Narrator) -> dict[str, str]:
    """Each kind of thing that the seat knew, with a heading."""
    narration, events, pick = narrator.narration, view.events, view.on_offer
    said = [one for one in events if isinstance(one, narration.said_aloud)]
    thrown = [card for one in events if isinstance(one, Threw) for card in one.cards]
    played = [one.card for one in events if isinstance(one, Played)]
    shown = [one.card for one in events if isinstance(one, narration.face_up)]
    seen = {*view.hand, *thrown, *played, *shown}
    unseen = [card for card in CARDS if view.is_trump(card) and card not in seen]
    known = {
        "Own cards": symbols(arranged(view.hand, view)),
        "To choose from": symbols(arranged(pick, view)),
        "Own cards thrown": symbols(card for card in thrown if card not in (*pick, *view.hand)),
        "Said aloud": " ".join(map(narrator.tell, said)),
        "Draws": " ".join(narrator.tell(one) for one in events if isinstance(one, Drew)),
        "Cards played": symbols(played),
        "Trumps not yet seen": symbols(arranged(unseen, view)),
    }
    return {heading: words for heading, words in known.items() if words}
