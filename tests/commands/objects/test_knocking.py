def test_a_knock_is_heard_beyond_the_one_locked_exit(den):
    den.run("""
        Cy> out
        Cy> knock
        Cy: ... To be heard beyond an exit, type knock EXIT.
        Ada> @lock here with me
        Bo> @gag Cy
        Cy> knock
        Cy: You knock at the den exit.
        Ada: Cy knocks, from The Tavern.
        Bo: (nothing)
        Wiz> @mute Cy 1 hour
        Cy> knock on the den door
        Cy: ...muted...
        Ada: (nothing)
    """)


def test_a_knock_does_not_disturb_a_game(den):
    den.run("""
        Ada> play pig vs computer
        Wiz> knock at den
        Bo: Wiz knocks, from The Tavern.
        Ada: (nothing)
    """)
