from cajun_cards.cli import main

main()
