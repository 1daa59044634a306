"""Ship, Captain, Crew: roll a 6, a 5 and a 4 in order, and the other two dice are your cargo."""

from moo.games.ship_captain_crew.game import ShipCaptainCrew

GAME = ShipCaptainCrew()
