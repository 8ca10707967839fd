"""A record, told hand by hand."""

from pathlib import Path

from rich.text import Text

from cajun_cards.cli.terminal import scores
from cajun_cards.cli.terminal.card_art import colored
from cajun_cards.cli.terminal.display import until_settled
from cajun_cards.cli.terminal.files import read_game
from cajun_cards.cli.terminal.named_games import played_in
from cajun_cards.cli.terminal.screen import Screen
from cajun_cards.engine.errors import listed
from cajun_cards.engine.events import Dealt
from cajun_cards.engine.game import Game, HandLog
from cajun_cards.games.presets import start
from cajun_cards.text.narration import Narrator
from cajun_cards.text.per_game import differences, narrator_for


def show_replay(path: Path) -> None:
    game, screen = read_game(path), Screen()
    narrator = narrator_for(game.rules, game.names, title=played_in(game).title)
    screen.print(Text(f"{narrator.title}, with {listed(game.names)}", "heading"))
    screen.print(*differences(game.rules).values())
    again = start(game.rules, dealer=game.first_dealer, names=game.names)
    for hand in game.history():
        if hand.result is not None:
            story = "\n".join(_retell(again, hand, narrator))
            screen.print("", colored(story), scores.result(again.view(None), narrator))
    screen.print("", scores.sheet(game, narrator))
    if game.over:
        screen.print(scores.ending(game.view(None), narrator))
    elif game.turn is None:
        screen.print("The game is not finished.")
    else:
        screen.print(f"Hand {len(game.sheet) + 1} is still being played, so it is not shown.")


def _retell(game: Game, hand: HandLog, narrator: Narrator) -> list[str]:
    """Play a finished hand again, and tell it with everyone's first cards face up."""
    game.deal(*hand.deal)
    views = map(game.view, range(game.rules.players))
    dealt = [event for view in views for event in view.events if isinstance(event, Dealt)]
    for move in hand.moves:
        game.play(move)
    opening, *rest = until_settled(game.view(None))
    return narrator.story([opening, *dealt, *rest])
