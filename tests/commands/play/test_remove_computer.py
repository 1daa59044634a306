def test_a_word_for_a_computer_removes_a_person_of_that_name_only_after_a_yes(tavern):
    tavern.run("""
        Ada> drop board
        Ada> setup 0
        Ada> add computer
        Bot> join Ada
        Ada> remove bot
        Ada: Cog leaves the table...
        Ada> remove bot
        Ada: Bot is a person, not a computer. Remove them? Type yes or no.
        Bot: (nothing)
        Ada> yes
        Bot: Ada removes you from the table.
    """)
