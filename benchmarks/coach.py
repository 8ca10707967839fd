"""The coach's speed beside the expert's, and how much it blames a random player beside experts.

Last, the CPU time of a verdict on a question, beside a hint's in the same position.
"""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import mean, median

import httpx
from typer.testing import CliRunner

import cajun_cards as cc
from cajun_cards.ask import link, verdict
from cajun_cards.cli.commands import app as cajun
from cajun_cards.server.app import make_app
from cajun_cards.server.settings import Settings

HANDS = 20
TABLES = {"booray": {"players": 8}, "bourre-family": {}, "pedro": {}, "pedro-houma": {}}

QUESTIONS = {
    "a bid": "cards=AhKh9h2h5d3cJc4s8s&said=pass.bid7&preset=pedro",
    "a lead": "cards=AhKh2h5dKc9s&said=bid7.pass.pass.pass.trumph&preset=pedro",
    "a stay": "cards=Qs9s7hAd3c&turned=4s&said=stay&preset=booray",
    "a draw": "cards=Qs9s7hAd3c&turned=4s&said=stay.stay.pass.pass.stay.draw2&preset=booray",
}
ROUNDS = 9


def timed(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return result, time.perf_counter() - start


def measure(preset: str, house: dict[str, int]) -> None:
    moves, hints, reviews, blame = [], [], [], {"random": [], "expert": []}
    for seed in range(HANDS):
        game = cc.new_game(preset, seed=seed, **house)
        levels = ["random", *["expert"] * (len(game.names) - 1)]
        game.deal()
        while (seat := game.turn) is not None:
            view = game.view(seat)
            move, took = timed(cc.bot(levels[seat], seed=seed + 1).choose, view)
            if len(view.legal_moves) > 1 and seat == 1:
                moves.append(took)
                hints.append(timed(cc.advise, view)[1])
            game.play(move)
        review, took = timed(cc.review, game)
        reviews.append(took)
        for seat, level in enumerate(levels):
            blame[level].append(sum(one.loss for one in review.decisions if one.seat == seat))
    print(
        f"{preset}: an expert's move {mean(moves):.3f} s; a hint {mean(hints):.3f} s, "
        f"at most {max(hints):.2f}; a hand's review {mean(reviews):.2f} s, "
        f"at most {max(reviews):.2f}; loss a hand {mean(blame['random']):.2f} for "
        f"random, {mean(blame['expert']):.3f} for an expert",
        flush=True,
    )


def measure_verdicts(database: Path) -> None:
    site, run = make_app(Settings(str(database))), asyncio.Runner().run
    client = httpx.AsyncClient(transport=httpx.ASGITransport(site), base_url="http://127.0.0.1")

    def in_python(path: str) -> None:
        cc.advise(link.question_in(path).posed().view)

    def by_command(path: str) -> None:
        assert CliRunner().invoke(cajun, ["ask", path]).exit_code == 0

    def on_the_page(path: str) -> None:
        for part in (path, path.replace("?", "/verdict?")):
            assert run(client.get(part)).status_code == 200

    def cpu(work, argument) -> float:
        verdict.kept_advice.cache_clear()
        start = time.process_time()
        work(argument)
        return time.process_time() - start

    for about, query in QUESTIONS.items():
        path = f"{link.PATH}?{query}&v=1"
        view, ways = link.question_in(path).posed().view, (in_python, by_command, on_the_page)
        rounds = [(cpu(cc.advise, view), *(cpu(way, path) for way in ways)) for _ in range(ROUNDS)]
        hint = median(one[0] for one in rounds)
        shares = (median(one[at] / one[0] for one in rounds) for at in (1, 2, 3))
        said = "Python {:.2f}, the command {:.2f}, the page {:.2f}".format(*shares)
        print(f"{about}: a hint {hint:.3f} s; as a share of that, {said}", flush=True)
    site.state.app_state.host.close()


if __name__ == "__main__":
    cc.bot("expert").warm_up()
    for name, rules in TABLES.items():
        measure(name, rules)
    with tempfile.TemporaryDirectory() as folder:
        measure_verdicts(Path(folder) / "tables.db")
