"""All that follows from the end of a game."""

from moo.model.context import ResultReaders
from moo.programs.boards import note_finished_game
from moo.tables.finishing.rating import rate
from moo.tables.finishing.results import keep_final_state, log_result, pay_out, record_stats
from moo.tables.opening.computer_stakes import count_winnings
from moo.tables.output.recording import record_result
from moo.tables.tournaments.games import read_result


def result_readers() -> ResultReaders:
    return ResultReaders(
        before_news=(
            pay_out,
            count_winnings,
            record_stats,
            record_result,
            keep_final_state,
            log_result,
        ),
        after_news=(rate, read_result, note_finished_game),
    )
