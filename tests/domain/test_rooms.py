def test_those_moved_out_of_a_recycled_room_do_not_see_its_things_in_the_tavern(tavern):
    tavern.run(f"""
        Wiz> @claim {tavern.app.claim_code}
        Wiz> @dig den to The Den
        Bo> den
        Bo> drop board
        Wiz> den
        Wiz> @recycle here
        Wiz> yes
        Bo: You are moved to The Tavern, as The Den is recycled.
        Bo: You see a long bar, a noticeboard and a bartender.
        Bo: Your liar's dice board is back in your inventory.
    """)
