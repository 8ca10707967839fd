"""What a partner in Pedro expects."""

from cajun_cards.bots.expert.conventions import Conventions
from cajun_cards.bots.regular.pedro.count import Count
from cajun_cards.engine.moves import Move, Play
from cajun_cards.games.pedro.view import PedroView


class PedroConventions(Conventions[PedroView]):
    """Give partner a Pedro, leave partner's trick alone, and throw no points away."""

    def is_broken_by(self, view: PedroView, move: Move) -> bool:
        if not (isinstance(move, Play) and view.trick):
            return False
        count, card = Count(view), 1 << move.card.index
        if count.partner_winning and count.safe_from(count.threats, 1 << count.best):
            if pedros := count.legal & count.pedros & ~count.masters:
                return not card & pedros
            return bool(card & count.winners & ~count.counters and count.plain)
        if pedros := count.sure_winners & count.pedros & ~count.masters:
            return not card & pedros
        lost = len(view.trick) > 1 and not count.partner_winning  # partner has played
        thrown_away = lost and card & count.counters & ~count.winners
        return bool(thrown_away and count.legal & ~count.counters)


CONVENTIONS = PedroConventions()
