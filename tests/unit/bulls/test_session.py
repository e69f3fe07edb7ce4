"""The page's questions about solved clues."""

from parlour.bulls.solver import solving
from parlour.core.jobs import finish


def words_left(text, words):
    return finish(finish(solving(text, words=words)).words_left())


def test_each_word_left_has_the_likenesses_that_it_could_get():
    words = "lamp limp camp cord"
    assert words_left("cord 0", words) == [("lamp", [3, 4]), ("limp", [3, 4])]
    assert dict(words_left("", words))["camp"] == [1, 2, 3, 4]


def test_no_word_is_offered_after_a_win_or_from_a_crowd():
    assert words_left("lamp 4", "lamp limp") == []
    assert words_left("", [first + second for first in "abcdef" for second in "abcdef"]) == []
