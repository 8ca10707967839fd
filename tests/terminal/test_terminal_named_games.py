"""`cajun games`, and playing one of them."""

from terminal_support import ONES, Cajun


def test_a_game_is_saved_edited_passed_on_played_and_deleted(cajun, tmp_path):
    cajun.run("games save Nonc's pedro --rule target=104")
    assert "games edit" in cajun.run("games save NONCS booray", code=1)
    cajun.run("games edit noncs --rename Mémère's --rule must_trump=yes")
    assert "Nonc" not in cajun.run("games")
    link = cajun.run("games share memeres").split()[-1]

    (tmp_path / "cousin").mkdir()
    cousin = Cajun(tmp_path / "cousin")
    for source in ("../memeres-pedro.toml", f"https://cards.test{link}"):
        assert "How to play Mémère's" in cousin.run(f"rules --rules {source}")
    cousin.run("games save --rules ../memeres-pedro.toml")
    assert "Mémère's · hand 1" in cousin.run("play memeres --rule hands=1 --save game.json", ONES)
    assert (cousin.load().rules.target, cousin.load().rules.must_trump) == (104, True)
    assert cousin.run("replay game.json").startswith("Mémère's, with")
    assert "Mémère" not in cousin.run("rules memeres --rule target=52")

    assert link in cajun.run("games delete memeres")
    assert "no games of your own" in cajun.run("games")
