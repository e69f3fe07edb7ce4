"""Telling the words around clues from words that could be data, which are never passed over.

The tests for a score get looser in turn. `is_score` (in scores/) understands "one is right" whole.
`has_score_words` finds that in any sentence, `could_be_score` also takes a figure, and
`speaks_of_score` takes any one word of a score.
"""

import re

from parlour.bulls.reading.entries import Guess
from parlour.bulls.reading.scores import TILES, is_score
from parlour.bulls.reading.scores.vocabulary import kinds_of
from parlour.bulls.reading.stated import lists_palette
from parlour.text.source import Span

LABEL_WORDS = "clue|guess|hint|try|turn|round|attempt|row|move|step|line|code|number|no"

_HEADINGS = (
    "game|puzzle|riddle|day|level|example|sample|test|case|part|page|problem|lock|input|question"
)
# `Clue 2:`, `Game 1` or `3.`
_LABEL = re.compile(rf"(?i)\W*(?:(?:{LABEL_WORDS}|{_HEADINGS})\W*\d{{1,3}}|#?\d\d?[.):])\W*")
_TRIES = r"(?:tr(?:y|ies)|(?:attempt|turn|move|code)(?:s|\(s\))?|guess(?:es)?)"
_CODES = "candidates|possibilities"
_CHATTER = re.compile(
    r"(?i)\b(?:entry|access) denied\b\.?"
    rf"|(?:you have |(?<![\w/]))\d+ (?:more |possible )?(?:{_TRIES}|{_CODES})"
    r" (?:left|remain\w*)[.!]?"  # You have 3 tries left.
    r"|\b\d+ (?:left|remain\w*|possib\w+(?: \w+)?|candidates)(?=\W*$|[)\]])|(?<=\d[bc] )correct!"
    r"|(?:\(?\b[a-e]\) ?\d{3,}[ ,]*){3,}"  # a) 679 b) 697 c) 769
    rf"|\b(?:{_TRIES} )?(?:left|remaining|{_CODES})(?: {_TRIES})? ?[:=] *\d+"  # Tries left: 3
    rf"|\b{_TRIES} \d\d? ?(?:of|/) ?\d\d?(?=[:)\]])"  # Turn 2 of 10:
    r"|\b(?:20\d\d-[01]\d-[0-3]\dT?|\d\d?[/.]\d\d?[/.](?:20\d\d|\d\d(?=,)))(?:\b|(?<=T))"  # a date
    r"|(?<![\d:])\d\d?:\d\d(?::\d\d(?:[.,]\d{3}(?= +[a-z\[])|Z)?"  # a time
    r"| ?[ap]m\b|(?=\]|[ -]+[a-z]+:))"
)
_ANSWER = r"\b(?:answer|solution|secret(?: \w+)?|code(?= is| was))(?: is| was)?"
# `What is the code?`, `You win` or `Answer: ___`
_CLOSING = re.compile(
    r"(?i)\b(?:what|can you|could you|good luck|congrat\w+|you (?:win|won|guessed it)|solved"
    r"|(?:crack|find|solve|guess|open|unlock) (?:the|it|this|my))\b"
    rf"|{_ANSWER}(?:\W+\w\w+)?\W*$|^\W*(?:code|answer)[\s:=?_]+$"
)
# What says something of the code that no score can: `the sum is even`.
CONDITION = re.compile(
    r"(?i)\b(?:sum|product|adds? up|(?:is|are|an|no|all) (?:even|odd|prime)|divisible|multiple of"
    r"|(?:great|larg|bigg|small|high|low)er than|at (?:least|most)|(?:start|begin|end)s? with"
    r"|(?:first|second|third|last|middle) (?:digit|number|letter|colou?r) (?:is|must|can)"
    r"|leading zero|(?:a|de)scending)\b"
)
_GOES_ON = re.compile(r"(?i)\W*(?:it|they|both|but)\b.*\b(?:wrong|right|correct|not)")
# What stands before a number that is no guess: `for example`, `Puzzle`, `from`, `(so`.
_EXAMPLE = re.compile(r"(?i)(?:for (?:example|instance)|e\.g\.|if the (?:secret|code) is)[^.]*$")
_NUMBERED = re.compile(
    rf"(?i)(?:(?:\b(?:{_HEADINGS}|q|between|from|since|in|\d+ (?:to|and))|{_ANSWER})\W*"
    r"|\d-|©\s*|\([a-z][^)]*)$"
)
# In the grammar's letters: a place, or a count with `right`, `bulls` or `cows`.
_SCORE_KINDS = re.compile(r"[ML]|[GXI]P|P[GX]|[019AH].*[GXC]|[GXC].*[019]|[019a].?[KWE]|[KW][019]")
_MORE_SYMBOLS = re.compile(r"(?:, \w)*,? and \w\.?")  # `, 5, 7 and 9.`
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\0-\u2e7f]")  # two letters, or a Chinese word
# A number or a peg, but not `2nd`, `99%` or `4 digit`.
_FIGURE = re.compile(
    r"(?<![A-Za-z\d])\d++(?![a-z]{2}|%|[- ](?:digit\b|letter\b|sec|min))|[●○⚫⚪🐂🐄]"
)


def without_chatter(line: Span) -> Span:
    """The line with spaces for dates, times, counts of tries and a terminal's refusals."""
    for chatter in line.find_all(_CHATTER):
        line.source.pass_over(chatter, "holding chatter")
    return line.without(_CHATTER)


def is_label(words: Span) -> bool:
    return bool(_LABEL.fullmatch(words.text))


def is_closing(words: Span) -> bool:
    return bool(_CLOSING.search(words.text[:400]))


def has_word(text: str) -> bool:
    return bool(_WORD.search(text))


def has_score_words(words: Span) -> bool:
    return bool(_SCORE_KINDS.search(kinds_of(words.cut(0, 400))) or TILES.search(words.text))


def figures_in(words: Span) -> list[str]:
    return _FIGURE.findall(words.text)


def could_be_score(words: Span) -> bool:
    return bool(figures_in(words)) or has_score_words(words)


def speaks_of_score(words: Span) -> bool:
    return could_be_score(words) or bool(re.search(r"[019AHGXPKWEC~]", kinds_of(words.cut(0, 400))))


def could_be_data(words: Span, *, is_numbered: bool = False) -> bool:
    """Whether words could be a score, or claim something of the code as `the sum is 9` does.

    If they may number a clue, a figure is data only after a colon or an equals sign.
    """
    has_count = figures_in(words) and (not is_numbered or re.search(r"[:=] *\d", words.text))
    is_claim = CONDITION.search(words.text) or _GOES_ON.match(words.text)
    return bool(has_count or is_claim) or has_score_words(words)


def is_mention(line: Span, guess: Guess, below: Span | None) -> bool:
    """Whether the text only speaks of a number, as `Puzzle 185` and `The answer is 042` do."""
    start = guess.at.start - line.start
    before = line.text[max(0, start - 120) : start]
    if re.match(r"%|(?:-| to )\d{3}", guess.rest.text):
        return True
    is_only_symbols = _MORE_SYMBOLS.fullmatch(guess.rest.text) or not figures_in(guess.rest)
    if _EXAMPLE.search(before) or (lists_palette(before) and is_only_symbols):
        return True
    if not _NUMBERED.search(before):
        return False
    sentence = guess.rest.cut(0, len(re.split(r"[.?!)] ", guess.rest.text)[0]))
    if guess.is_alone and below and is_score(below) and not is_label(below):
        is_heading = re.search(rf"(?i)(?:{_HEADINGS})\W*$", before)
        return bool(is_heading) and below.text.strip().isdecimal()  # above the number of clues
    return not (has_score_words(sentence) or is_score(sentence) or sentence.text.startswith(":"))
