from hypothesis import given
from hypothesis import strategies as st

from parlour.bulls.advice.scorer import Scorer
from parlour.bulls.advice.sieve import Sieve
from parlour.bulls.engines.sets import universe_of
from parlour.bulls.rules import Rules
from parlour.core.jobs import finish
from reference import bulls as reference

CODES = reference.every_code(Rules("ABCD", 4))


@given(st.sets(st.sampled_from(CODES), min_size=1, max_size=7), st.integers(1, 300), st.booleans())
def test_the_sieve_keeps_the_guesses_with_the_most_scores(codes, most, cows):
    def merit(guess):
        return len({reference.score(guess, code)[: 1 + cows] for code in codes}) + (guess in codes)

    universe = universe_of(Rules("ABCD", 4))
    kept = finish(Sieve(Scorer(universe, cows), universe.all).best(sorted(codes), most))
    assert kept == sorted(sorted(CODES, key=merit, reverse=True)[:most])
