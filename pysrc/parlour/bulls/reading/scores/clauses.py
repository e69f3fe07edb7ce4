"""The grammar of a sentence: clauses that each say how many symbols are right, or in place.

Each word becomes one letter (see vocabulary.py), so that a rule of the grammar is a short pattern:
"one is right but in the wrong place" is `1GbIXP`. Every word must fall under a rule.

    0 1 9  none, one, any other count    G X  right, wrong       P    place, placed
    a      a, an                         C    in the code        L M  where it belongs, misplaced
    A H    all, both                     d s  digit, digits      I    in
    O R    other, the rest               K W  bull, cow          ~    not
    f t    of, in total                  E    exact              , b o  and, but, or
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from parlour.bulls.reading.scores.vocabulary import SAY_WHERE, Word
from parlour.core.errors import InputError
from parlour.core.prose import quoted
from parlour.text.source import Span

_JUDGED = r"(?![Pds])"  # an adjective that looks back, and not at a noun of its own
_END = r"(?=[,b]|$)"
_OUT_OF = r"(?:[ds]?fs?(?:9|(?=[^019])|$))?"
_RULES = {
    "right_placed": r"G(?:[ds]|IH?d)?,P(?![~GXIML])",  # the right digit and position
    "misplaced": rf"P(?:X|~G){_JUDGED}|P~{_END}|I?a?[XO]P|XIP|P?M|IX1?{_END}",
    "placed": rf"PG{_JUDGED}|I?a?[GE]P(?!~?[GX]{_JUDGED})|IP|P?I?L|IG1?{_END}|(?<=[019H~])P(?!~?I)",
    "right": r"GId|G|C",
    "wrong": r"X",
    "bull": r"[KE]",
    "cow": r"W",
    "no_more": r"0[ds]?[OR]",
    "more": r"(?:O[19]|[a19][ds]?[OR])(?!P)",
    "rest": r"(?:A[ds]?f?)?(?:R|Os)|Af?O",
    "another": r"O",
    "all": r"Af?9?",
    "both": r"H",
    "some": rf"[019a]{_OUT_OF}",
    "negation": r"~",
    "either": r"o",
    "among": r"[bf]",
    "total": r"t",
    "pause": r"[,s]|(?<=[^,b])d|d(?![019])|P(?=~?I)",  # but "digit 2" is not a count
}
_RULE = re.compile("|".join(f"(?P<{name}>{form})" for name, form in _RULES.items()))
_JOINS = ("and", "but", "&", "with", "while", "yet", "plus", "of")
_QUANTITIES = ("no_more", "more", "rest", "another", "all", "both", "some")
# What a rule says of the symbols that its clause counts, by the field of `Clause` that holds it.
_CLAIMS: dict[str, dict[str, bool]] = {
    "right_placed": {"right": True, "placed": True},
    "placed": {"placed": True},
    "misplaced": {"placed": False},
    "right": {"right": True},
    "wrong": {"right": False},
    "bull": {"placed": True, "named": True},
    "cow": {"placed": False, "named": True},
}


@dataclass
class Clause:
    """A count of symbols, and what is claimed of them."""

    at: Span
    quantity: str  # some, more, rest, all or both
    count: int | None  # None where it is not a number, or is "?"
    out_of: int | None = None
    among: bool = False  # it speaks of symbols that another clause counts
    of_the_right: bool = False  # "one of the right digits"
    right: bool | None = None
    placed: bool | None = None
    named: bool = False  # "2 cows"
    anywhere: bool = False  # "2 in common"
    negated: bool = False  # a "not" stands in it


class _Phrase(NamedTuple):
    rule: str
    words: list[Word]
    next_kinds: str  # of all the words after it


def clauses_of(words: list[Word]) -> list[Clause]:
    if words and words[-1].at.text.lower() in _JOINS:
        raise _cut_off(words[-1].at)
    clauses: list[Clause] = []
    among = negate = False
    for phrase in _counts_first(list(_phrases(words))):
        at = phrase.words[0].at
        if phrase.rule in _QUANTITIES:
            if negate:
                _deny_last_claim(clauses, at, is_over=phrase.rule not in ("all", "both"))
            clauses.append(_clause(phrase, among))
            among, negate = False, phrase.rule == "no_more"
        elif phrase.rule == "either" and clauses and clauses[-1].count == 0 and not negate:
            clauses.append(Clause(at, "some", 0))  # "no bulls or cows"
        elif phrase.rule == "among":
            among = True
        elif phrase.rule != "pause" and not clauses:
            raise at.error("This does not say how many.", SAY_WHERE)
        elif phrase.rule != "pause":
            negate = _add(clauses[-1], phrase, negate)
            among = False
    if negate:
        _deny_last_claim(clauses, words[-1].at, is_over=True)
    return clauses


def out_of_place(at: Span) -> InputError:
    return at.error(f"The sentence is not understood at {quoted(at.text)}.", SAY_WHERE)


def _cut_off(at: Span) -> InputError:
    return at.error(f"The sentence stops short at {quoted(at.text)}.", "Was the paste cut off?")


def _phrases(words: list[Word]) -> Iterator[_Phrase]:
    kinds = "".join(word.kind for word in words)
    index = 0
    while index < len(kinds):
        if not (found := _RULE.match(kinds, index)):
            raise out_of_place(words[index].at)
        if re.fullmatch("I[GX]1?", found[0]) and "P" not in kinds[:index]:
            raise _cut_off(words[found.end() - 1].at)  # "in the wrong", with no place before it
        yield _Phrase(str(found.lastgroup), words[index : found.end()], kinds[found.end() :])
        index = found.end()


def _counts_first(phrases: list[_Phrase]) -> list[_Phrase]:
    """`Bulls: 1, cows: 2` becomes `1 bulls, 2 cows`. A leading "in total" says nothing."""
    if phrases and phrases[0].rule == "total":
        phrases = phrases[1:]
    spoken = [phrase for phrase in phrases if phrase.rule != "pause"]
    if not spoken or spoken[0].rule not in _CLAIMS or spoken[-1].rule != "some":
        return phrases
    turned: list[_Phrase] = []
    start = 0
    for phrase in spoken:
        if phrase.rule == "some":
            turned.insert(start, phrase)
            start = len(turned)
        else:
            turned.append(phrase)
    return turned


def _clause(phrase: _Phrase, among: bool) -> Clause:
    at, rule = phrase.words[0].at, phrase.rule
    counts = [word.value for word in phrase.words if word.kind in "019a"]
    is_part = any(word.kind == "f" for word in phrase.words)
    if rule == "some":
        clause = Clause(at, "some", counts[0], counts[1] if len(counts) > 1 else None)
    elif rule in ("more", "another"):
        clause = Clause(at, "more", counts[0] if counts else 1)
    elif rule in ("rest", "no_more"):
        clause = Clause(at, "rest", None)
    else:
        clause = Clause(at, rule, None, counts[0] if counts else None)
    clause.among = among or is_part or rule in ("all", "both")
    clause.of_the_right = is_part and phrase.next_kinds.startswith(("Gd", "Gs"))
    return clause


def _add(clause: Clause, phrase: _Phrase, negate: bool) -> bool:
    """Add what a phrase says to its clause. Returns whether the next phrase is negated."""
    at = phrase.words[0].at
    if phrase.rule == "total":
        clause.among = True
    elif phrase.rule == "negation" and not negate:
        return True
    elif phrase.rule in _CLAIMS and not clause.named:
        claims = _CLAIMS[phrase.rule]
        has_claims = clause.right is not None or clause.placed is not None
        if (negate and len(claims) > 1) or ("named" in claims and has_claims):
            raise out_of_place(at)
        for name, holds in claims.items():
            if name != "named" and getattr(clause, name) not in (None, holds != negate):
                raise out_of_place(at)
            setattr(clause, name, holds != negate)
        clause.negated |= negate
        clause.anywhere |= phrase.words[0].kind == "C"
    else:
        raise out_of_place(at)
    return False


def _deny_last_claim(clauses: list[Clause], at: Span, *, is_over: bool) -> None:
    """In "one is in place, the other is not", the last clause denies the one before it."""
    if not is_over or len(clauses) < 2:
        raise out_of_place(at)
    before, clause = clauses[-2:]
    if clause.right is not None or clause.placed is not None:
        raise out_of_place(at)
    if before.placed is None and before.right is not None:
        clause.right = not before.right
    elif before.placed is not None and len(clauses) > 2:
        clause.placed = not before.placed
    elif clause.quantity in ("more", "rest") and (before.right or before.named):
        clause.right = False
    elif before.placed:
        clause.placed, clause.negated = False, True
    else:
        raise out_of_place(at)
