from cajun_cards.cli.commands import main

main()
