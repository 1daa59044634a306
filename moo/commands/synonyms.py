"""Other ways to say a command, from MOOs, MUDs, chat programs and plain speech.

A word here is used only when it means nothing else, so a new command or move simply takes it
over. Each is written as `guessing` compares it: in lower case, with no apostrophe or article.
"""

from collections.abc import Callable, Mapping
from typing import TypeAlias, TypeVar

from moo.model.table import Table

# A line to run, or a way to choose one by the table that the player follows.
Meaning: TypeAlias = str | Callable[[Table | None], str]
M = TypeVar("M", bound=Meaning)


def _by_synonym(meanings: Mapping[M, str]) -> dict[str, M]:
    return {words: meaning for meaning, each in meanings.items() for words in each.split(", ")}


def _players(table: Table | None) -> str:
    if table is None:
        return "who"
    return "scores" if table.match else "status"


def _bets(table: Table | None) -> str:
    return "hand" if table and table.match and "bid" not in table.match.game.verbs else "bid"


_LINES: dict[Meaning, str] = {
    _players: "players, opponents, seats, whos playing, whos in, whos left",
    _bets: "bets",
    "turn": "whose turn, whos turn, whose turn is it, whos turn is it, whose go, whose move, "
    "is it my turn, whos next, whos up",
    "scores": "stack, stacks, standings, points, lives, whos winning",
    "dice": "cup, peek, cargo, hole cards, what do i have",
    "board": "flop, dealer, community, community cards",
    "bid": "current bid",
    "status": "game, table, state, whats going on, whats happening",
    "time": "timer, clock, time left",
    "time more": "more time",
    "partner": "partners, pairs, teams, whos my partner",
    "odds": "chances",
    "hint": "hints, advice, tip, what should i do",
    "last": "recap, what happened",
    "rules": "instructions, read rules",
    "look": "where am i, room, whos here, ls",
    "exits": "ways, doors",
    "inventory": "items, things, stuff, bag, eq, equipment",
    "credits": "credit, cash, gold, coins, wallet, purse, funds, worth, bal",
    "list": "shop, prices, wares, browse, stock",
    "who": "users, online, people, names, where, whos online, whos on",
    "stats": "statistics, record, rating, ratings, my rating",
    "mail": "read mail, check mail, inbox, mailbox, messages",
    "news": "read news, whats new",
    "club": "clubs",
    "leaders": "leaderboard, ranking, rankings, rank, top, high scores",
    "games": "list games, game list, what games, which games, what can i play",
    "adjourned": "saved, saved games, adjourned games",
    "socials": "social, list socials",
    "tournaments": "open tournaments, list tournaments, tourneys",
    "tournament": "bracket",
    "history": "results",
    "tables": "lobby, open games, open tables",
    "help index": "topics",
    "help newcomers": "how to play, how do i play, what do i do, what now, im lost, im stuck",
    "@abort": "cancel, nevermind, never mind",
    "start": "begin, begin game",
    "ready": "ready, im ready, i am ready",
    "quit": "logout, logoff, log out, log off, sign out, sign off, disconnect, /quit",
}
# Whole lines.
LINES = _by_synonym(_LINES)

# What may come before a question without changing it, as in `what are my cards`.
LEAD_INS = frozenset(
    {"what", "whats", "is", "are", "how", "many", "much", "my", "me", "show", "see", "view"}
    | {"check", "please"}
)
TAILS = (" do i have", " please")

# The first words of a line. The rest is handed on as it was typed.
VERBS = _by_synonym(
    {
        "look": "read, view, see, lo, loo",
        "examine": "inspect, ex, exa",
        "get": "grab",
        "drop": "put down",
        "buy": "purchase",
        "go": "enter",
        "way": "where is, wheres, directions, find, how do i get",
        "who": "whois, finger, whereis, where",
        "page": "tell, msg, message, pm, dm",
        "whisper": "/w, wh",
        "reply": "r",
        "to": "sayto",
        "tournament": "tourney",
        "emote": "/me, em",
        "@gag": "ignore, block",
        "@ungag": "unignore, unblock",
        "remove": "kick",
        "watch": "spectate, observe",
        "help": "h, man, info, explain, what is, whats, what are, how to, how do i, how to play, "
        "how do i play",
        "prefix": "outputprefix",
        "suffix": "outputsuffix",
    }
)

# First words that only name a command, since it would stake, stop or change something, or
# since they could mean another.
NEAR_VERBS = _by_synonym(
    {
        "join": "sit, seat, deal me in",
        "tournament": "new tournament",
        "start": "deal, lets play, lets go",
        "setup": "host, wager, new game, open game, set up",
        "leave": "forfeit, resign, surrender, give up, i give up, i quit, i resign, withdraw, part",
        "unbolt": "stop, end, abandon, cancel game",
        "rematch": "again, restart",
        "accept": "yes, agree, i agree, sure, ok, okay",
        "decline": "no, refuse, reject",
        "adjourn": "pause, break, suspend, take break",
        "resume": "continue, unpause, load, restore",
        "partner": "team",
        "autoplay": "auto",
        "afk": "brb, away",
        "play": "menu, moves, move",
        "remove": "boot, eject",
        "pay": "transfer, send, donate, lend",
        "drop": "put, place",
        "quit": "exit, q, bye, goodbye",
        "exits": "north, south, east, west, northeast, northwest, southeast, southwest, up, down, "
        "n, s, e, w, ne, nw, se, sw, u, d, in, out, back, map",
        "home": "recall",
        "say": "hi, hello, hey, talk, speak, ask",
        "chat": "shout, yell, gossip, ooc",
        "emote": "me",
        "@gag": "mute",
        "@describe me": "describe, desc",
        "@password": "password, passwd, change password",
        "connect": "login, log in, co, con, conn",
    }
)

# Commands that stake and stop nothing, so that `/who`, `score?` or `gag bo` may simply run.
HARMLESS = frozenset(
    {"look", "examine", "exits", "inventory", "way", "help", "who", "credits", "statement", "list"}
    | {"say", "emote", "page", "whisper", "reply", "chat", "@gag", "@ungag", "@listgag", "@abort"}
    | {"status", "tables", "rules", "options", "stats", "leaders", "last", "time", "odds", "hint"}
    | {"dice", "scores", "board", "bid", "cups", "pot", "turn", "@linelength", "prefix", "suffix"}
    | {"games", "adjourned", "tournaments", "socials", "commands", "table"}
    | {"history", "replay", "more", "friends", "seen", "news", "@pronouns"}
)
