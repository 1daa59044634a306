"""How each level of computer player decides."""

from functools import cache

from moo.gamekit.dice import Dice
from moo.gamekit.english import counted, percent
from moo.gamekit.turns import without
from moo.games.farkle.moves import command
from moo.games.farkle.scoring import DICE, STEP, best_keeps, left_to_roll, points, scoring
from moo.games.farkle.shares import race, standing
from moo.games.farkle.state import Public
from moo.games.farkle.strategy import average, reaching
from moo.rules import Advice, Chance, Level

_EASY_NERVES = 0.6  # The chance of banking after any roll, however little it brings.
_ENOUGH = 350
_MARGINS = (0, 100, 250, 500, 1000)  # Beyond the least that rolling on must bring.


def advise(public: Public, level: Level, chance: Chance) -> Advice:
    if not public.dice:
        return Advice("roll", "Every turn starts with a roll of all 6 dice.")
    if level == "expert":
        reaches = public.scores[public.turn] + public.bankable >= public.target
        return _for_the_win(public) if reaches or public.last_turns else _for_the_average(public)
    keep_all = command(scoring(public.dice))
    if public.last_turns:
        if public.bankable < public.to_lead(public.turn):
            return Advice(keep_all, "It is your last turn, and you are not yet ahead.")
        return Advice("bank", "That puts you ahead.")
    if level == "easy":
        if chance.random() < _EASY_NERVES:
            return Advice("bank", "A farkle could come at any time.")
        return Advice(keep_all, "Another roll may bring more.")
    if public.bankable < _ENOUGH:
        return Advice(keep_all, "There is not much to lose yet.")
    return Advice("bank", "That is enough for one turn.")


def _for_the_average(public: Public) -> Advice:
    def worth(keep: Dice) -> float:
        return average(public.riding + points(keep), left_to_roll(public.dice, keep))

    keep = max(best_keeps(public.dice), key=worth)
    rolling, banking = round(worth(keep)), public.bankable
    if rolling == banking:
        reason = "It is close: rolling on averages about what you can bank."
    else:
        dice = counted(left_to_roll(public.dice, keep), "die")
        reason = f"Rolling {dice} makes this turn average {rolling:,}, against {banking:,} now."
    return Advice(command(keep) if worth(keep) > banking else "bank", reason)


def _for_the_win(public: Public) -> Advice:
    """For a turn that can be the player's last. Rolling on is judged by the best of a few goals."""
    seat, need = public.turn, public.to_lead(public.turn)
    chasers = public.last_turns[1:] if public.last_turns else without(seat, public.still_in)
    if public.bankable >= need and not chasers:
        return Advice("bank", "You are the last to play, and that wins the game.")

    @cache
    def banked(gain: int) -> float:
        share = 1 if gain >= need else 0.5 if gain == need - STEP else 0
        return share * standing(public.scores[seat] + gain, (public.scores[c] for c in chasers))

    farkled = banked(0) if public.last_turns else _after_a_farkle(public)

    def worth(keep: Dice) -> float:
        riding, dice = public.riding + points(keep), left_to_roll(public.dice, keep)
        goals = (max(need, riding + STEP) + margin for margin in _MARGINS)
        return farkled + max(
            reaching(goal - riding, dice) * (banked(goal) - farkled) for goal in goals
        )

    rolling, keep = max((worth(keep), keep) for keep in best_keeps(public.dice))
    banking = banked(public.bankable)
    if not banking:
        dice = counted(left_to_roll(public.dice, keep), "die")
        return Advice(command(keep), f"Banking now can't win, so roll {dice} for more.")
    if percent(rolling) == percent(banking):
        reason = "It is close: your chance to win is much the same either way."
    else:
        chances = f"{percent(banking)} if you bank, or {percent(rolling)} if you roll on"
        reason = f"Your estimated chance to win is {chances}."
    return Advice(command(keep) if rolling > banking else "bank", reason)


def _after_a_farkle(public: Public) -> float:
    """The chance to win. Even a long lead is less safe then, as each rival gets another turn."""
    scores = public.scores_still_in
    racing = race(scores, public.target)[public.turn]
    next_time = max(scores.pop(public.turn) + round(average(0, DICE)), public.target)
    return min(racing, standing(next_time, scores.values()) ** 2)
