"""The options that say what a code may be, which several commands share."""

from parlour.core.commands import Option

SYMBOLS = Option("symbols", "text", "S", "the symbols that a code is made of (default: 0-9)")
LENGTH = Option("length", "number", "N", "the number of places, where no clue shows it")
REPEATS = Option("repeats", "off", "", "the secret has no symbol twice")
WORDS = Option("words", "file", "FILE", "a list of words, one of which is the secret")
LIES = Option("lies", "number", "N", "the exact number of clues that are wrong")
COWS = Option("cows", "off", "", "the game scores bulls alone (for advice with no clue yet)")

RULES = (SYMBOLS, LENGTH, REPEATS, WORDS, LIES)
