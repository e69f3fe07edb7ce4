"""The words that people write around lottery numbers. Headings and marks share them."""

import re
from functools import lru_cache
from typing import Literal

Heading = Literal["main", "drawn", "bonus", "person", "label", "group", "shares", "other"]
BALL_HEADINGS: tuple[Heading, ...] = ("main", "drawn", "bonus")

# Bonus numbers that have a drum of their own, by the name that a game gives them.
_OWN_DRUMS = {
    "Powerball": r"power[ -]?balls?|pb|pwr",
    "Mega Ball": r"mega[ -]?balls?|mb|mega(?![ -]?(?:millions|plier))",
    "Thunderball": r"thunder[ -]?balls?|tb",
    "Lucky Star": r"(?:lucky[ -]?)?stars?(?! ?ball)|ls|[ée]toiles?|estrel+as?|sterne?",
    "Life Ball": r"life[ -]?balls?|lb",
    "": r"(?:cash|lucky|star|hot|euro|super|dream|gold|red|mill?ionaire)[ -]?balls?|chance"
    r"|(?:euro|dream)[ -]?numbers?|(?:super|euro)zahl(?:en)?",
}
_ANY_DRUM = r"bonus(?:[ -]?balls?)?|bb|supp(?:lementary|s)?|zusatzzahl|compl[eé]ment\w+|special"
_BONUS_WORDS = "|".join([*_OWN_DRUMS.values(), _ANY_DRUM])
# What stands before a bonus number: `+`, `PB` or `Lucky Star numbers`.
MARK = rf"(?:\+|[⭐★☆]|(?<![^\W\d])(?:{_BONUS_WORDS}|plus)(?: (?:number|no)s?)?(?![^\W\d]))"
_DRUM_NAMES = {name: re.compile(words, re.I) for name, words in _OWN_DRUMS.items()}
_GAME_NAMES = re.compile(r"\b(?:power ?ball|mega ?millions|euro ?millions|thunder ?ball)\b", re.I)

RUN = re.compile(r"(?<![\w.])\d\d?(?:\.0*)?(?:[\s,;|/-]++\d\d?(?:\.0*)?(?!\w)){2}")  # 4, 8, 15

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_YEAR = r"(?:19|20)\d\d\b"
# May and Jan are names too, so a month makes a date only with a year, a weekday or a `th`.
_DATES = (
    rf"{_YEAR}[-/.]\d\d?[-/.]\d\d?(?!\d)",  # 2026-03-07
    rf"\d\d?[-/.]\d\d?[-/.]{_YEAR}",  # 7/3/2026
    r"(?<![/.])\d\d?[/.]\d\d?[/.]\d\d\b(?![/.]\d)",  # 07.03.26
    rf"\d\d?-{_MONTH}(?:-\d\d(?:\d\d)?)?\b",  # 07-Mar-2026
    rf"{_MONTH}\d\d \d\d\b",  # MAR07 26, as tickets print it
    rf"\d\d?(?:st|nd|rd|th)? {_MONTH},? {_YEAR}",  # 7 March 2026
    rf"{_MONTH}\.? \d\d?(?:st|nd|rd|th)?,? {_YEAR}",  # March 7, 2026
    rf"\d\d?(?:st|nd|rd|th) {_MONTH}\b|{_MONTH} \d\d?(?:st|nd|rd|th)\b",  # 7th March
)
_DATE = (
    rf"\b(?:(?:{_WEEKDAY}[.,]? )?(?:{'|'.join(_DATES)})"
    rf"|{_WEEKDAY},? (?:\d\d? {_MONTH}|{_MONTH} \d\d?|\d\d?/\d\d?(?!/))\b)"  # Sat 7 March
)
_TIME = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m\b)?"
_PENCE = r"(?:[.,]\d\d(?![\d,]))?"
DATE = re.compile(rf"{_DATE}(?:(?:,? (?:at )?|T){_TIME})?", re.I)
# What a chat puts before the sender: `[07/03/2026, 19:42] `, `7/3/26, 7:42 pm - `, `19:42 `.
CHAT_STAMP = re.compile(rf"\s*\[?(?:{_DATE},? )?{_TIME}(?:, {_DATE})?(?:\]| -| (?=\D))", re.I)
# What may stand among a ticket's numbers and is none of them.
ASIDES = {
    "a date": DATE,
    "a time": re.compile(rf"\[{_TIME}\]|\b\d\d?(?:[:.]\d\d)? ?[ap]m\b|(?<= )\d\d?:\d\d *$", re.I),
    "a price": re.compile(  # £2.50, 2,50 €, 2 euros
        rf"[$£€] ?\d+{_PENCE}|\b\d+{_PENCE} ?(?:[$£€](?! ?\d)|(?:eur|gbp|usd|euros|quid)\b)", re.I
    ),
    "a multiplier": re.compile(  # Power Play 3x, Megaplier: no, x2
        r"\b(?:power ?play|megaplier|multiplier|pp)\b"
        r"(?:[ :=-]*(?:x ?\d\d?|\d\d? ?[x×]|yes|no|[yn]|(?:0?[2-5]|10)(?!\W+\d))(?!\w))?"
        r"|\b\d\d?[x×](?!\w)|(?<!\w)[x×]\d\d?\b",
        re.I,
    ),
    "a quick pick": re.compile(  # `Lucky dip` before the numbers is a name
        r"(?<![^\W\d])(?:qp|(?<=\d )(?:ep|ld|(?:quick|easy)[ -]?pick|lucky dip))\b", re.I
    ),
}

_BALL = r"(?:numbers?|nums?|nos|balls?|picks?)"
_ORDINAL = r"(?:\d(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh)"
# The first that fits a whole heading wins. Headings are in lower case, with single spaces.
_HEADINGS: dict[Heading, str] = {
    "person": r"(?:(?:player|full|ticket|member|first|last) ?)?name|(?:sur|fore)name"
    r"|player|owner|who|person|member|holder",
    "label": r"(?:ticket|line|entry|serial|slip|row|member|player|ref)(?: ?(?:number|no|id|#))?"
    r"|play|id|#|no|nr|index|reference|lines|plays|tickets|entries|weeks",
    "shares": r"(?:(?:no|number) of )?shares?|units|stakes",
    "other": r".*\b(?:date|day|month|year|time|week|price|cost|paid|owe[sd]|amount|fee|stake|total"
    r"|prizes?|won|winnings|winners|jackpot|match\w*|hits?|correct|notes?|comments?|remarks?|age"
    r"|e ?mail|\w*phone|mobile|tel|ext|multiplier|megaplier|power ?play|double play|machine"
    r"|ball set|raffles?|maker|qp|quick ?pick|lucky dip|status|qty|quantity|contribution)\b.*"
    r"|draw ?(?:date|number|no|id|#)?s?|round|euros?|eur|gbp|usd|[$£€]|(?:no|number) of .*",
    "bonus": rf"(?:{_ORDINAL} )?(?:{_BONUS_WORDS}|extra|super|euro|red|gold|[⭐★☆+])"
    rf"(?: ?{_BALL}| no)?(?: ?#?\d+)?(?: ?\(.*\))?",
    "drawn": r".*\b(?:winning|drawn|results?)\b.*",
    "main": rf"(?:(?:main|ticket|white|lotto|lottery|lucky|chosen|our|my|{_ORDINAL}) ?)?"
    rf"(?:{_BALL}|main|white)(?: ?#?\d+)?(?: ?\(.*\)| chosen| picked| played)?"
    rf"|(?:no?|nr|b|w|#)? ?\d\d?|{_ORDINAL}",
    "group": r"(?:\w+ )?(?:names?|employees?|staff|colleagues?|participants?|players?|members?|team"
    r"|entrants?|syndicate|department|dept|group|friend|family|initials|nom|nombre|nome|naam)",
}
_HEADING_FORMS = {kind: re.compile(form) for kind, form in _HEADINGS.items()}

# `Winning numbers`, `Saturday's Powerball draw`, `Tonight's results are`
_DRAW_WORD = r"winning|draw|drawn|results?|tonight|last night"
_AROUND_DRAW = (
    rf"the|this|last|week|today|official|main|numbers?|balls?|line|for|from|of|on|are|were|s|no"
    rf"|lotto|lottery|uk|{_WEEKDAY}|{_MONTH}|\d+(?:st|nd|rd|th)?|{_GAME_NAMES.pattern}"
)
NOBODY = re.compile(rf"\W*+(?:(?:{_AROUND_DRAW})\b\W*+)*+", re.I)  # `Powerball, 7 March`
DRAW_LABEL = re.compile(
    rf"(?=.*\b(?:{_DRAW_WORD})\b)\W*+(?:(?:{_DRAW_WORD}|{_AROUND_DRAW})\b\W*+)++", re.I
)


def plain_heading(text: str) -> str:
    return " ".join(re.sub(r"[_*:.?-]", " ", text[:80].lower()).split())


@lru_cache(1000)
def heading_kind(text: str) -> Heading | None:
    words = re.sub(r"^(?:round|line|ticket|set) ?\d (?=\D)", "", plain_heading(text))
    return next((kind for kind, form in _HEADING_FORMS.items() if form.fullmatch(words)), None)


@lru_cache(1000)
def own_drum(words: str) -> str | None:
    """The ball that a mark or heading names: "" for a rare one, None if it names no drum."""
    plain = plain_heading(words)
    found = (name for name, form in _DRUM_NAMES.items() if _starts_a_word(form, plain))
    return next(found, "" if set(words) & set("⭐★☆") else None)


def games_in(words: str) -> set[str]:
    """The games that a text names, in lower case with no spaces."""
    return {name.lower().replace(" ", "") for name in _GAME_NAMES.findall(words)}


def _starts_a_word(form: re.Pattern[str], text: str) -> bool:
    return any(form.match(text, word.start()) for word in re.finditer(r"\w+", text))
