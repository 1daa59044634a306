"""The kit that the built-in games are made with: cards, dice, turn order and English.

`bidding` and `casino` each hold what one family of games shares. All of it is internal, and may
change in any release: a plug-in can rely on `moo.rules` alone.
"""
