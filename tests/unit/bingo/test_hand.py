import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import InputError
from parlour.bingo.hall import hand
from parlour.bingo.hall.copied import checking
from parlour.core.jobs import finish

TWO_CARDS = "Gran\n1 11 21\n2 12 22\n3 13 23\n\n4 14 24\n5 15 25\n3 16 26\n"
TICKET = "4,15,21,38,63\n80,23,39,65,78\n29,45,51,68,90"


def standing(calls, pattern="line"):
    return finish(hand.holding(TWO_CARDS)).standing(calls, pattern, 0, 10)


def test_the_game_is_told_from_the_cards():
    held = finish(hand.holding(TWO_CARDS)).result
    assert (len(held.cards), held.lowest, held.highest, held.pattern) == (2, 1, 30, "blackout")
    assert finish(hand.holding("0 1 2\n3 4 5\n6 7 50")).result.highest == 99


def test_the_closest_card_comes_first_with_all_that_would_win():
    near, far = standing([4, 5, 14]).cards
    assert (near.card, near.to_go, near.lacks) == (2, 1, [3, 24])
    assert (far.card, far.to_go) == (1, 3)


def test_winners_come_in_the_order_that_they_won():
    won = standing([4, 5, 3, 1, 2])
    assert won.winners == [2, 1]
    assert (won.closest.turn, won.closest.call, won.closest.winning) == (3, 3, [[0, 3, 6]])


def test_a_card_that_joined_late_does_not_win_by_the_calls_that_it_missed():
    late = finish(hand.holding(TWO_CARDS)).standing([4, 5, 3, 1, 2], "line", 0, 2, [[], [4]])
    assert late.winners == [1]
    assert (late.cards[1].marked, late.cards[1].lacks) == ([3, 6], [4])


def test_no_card_is_given_the_name_of_another():
    held = finish(hand.holding(TWO_CARDS.replace("Gran", "Card 2"))).result
    assert [card.name for card in held.cards] == ["Card 2", "Card 1"]
    assert held.cards[1].rows[0] == (4, 14, 24)


def linked(*cards):
    text = json.dumps({"cards": [{"name": "Card 7", "rows": rows} for rows in cards]})
    return finish(hand.holding(text, cells=True))


def test_a_linked_card_of_words_is_checked_for_the_prize_given():
    held = linked([["a", "56", "c"], ["d", "FREE", "🦉"], ["g", "h", "i"]])
    line = held.standing(["d", "🦉"], "line", 0, 1)
    assert (line.winners, line.closest.call, line.next_prize) == ([1], "🦉", "two-lines")
    two = held.standing(["d", "🦉", "h"], "two-lines", 0, 1)
    assert (two.winners, two.closest.lacks) == ([], ["56"])


def test_a_linked_card_of_numbers_is_held_as_a_typed_one():
    typed = finish(hand.holding("Card 7\n1 11 21\n2 12 22\n3 13 23"))
    assert linked([[1, 11, 21], [2, 12, 22], [3, 13, 23]]).result == typed.result


@pytest.mark.parametrize(
    "cards", [[], [[]], [[[1, 2], [3]]], [[[1, "a"]]], [[[1]], [[1, 2]]], [[[1.5]]], [7]]
)
def test_linked_cards_that_make_no_hand_are_refused(cards):
    with pytest.raises(InputError):
        linked(*cards)


def test_a_pattern_of_free_cells_alone_is_refused():
    with pytest.raises(InputError, match="free cells"):
        linked([[1, 2, 3], [4, "FREE", 6], [7, 8, 9]]).standing([], ".../.x./...", 0, 1)


def test_a_number_twice_is_warned_of():
    assert "twice" in finish(hand.holding("1 11 21\n1 12 22\n3 13 23")).result.warnings[0]


@pytest.mark.parametrize(
    ("text", "says"), [("1 2 3\n4 5 6\n7 8 910", "too high"), ("1 2\n3 4\n\n" * 1001, "limit")]
)
def test_what_cannot_be_real_cards_is_refused(text, says):
    with pytest.raises(InputError, match=says):
        finish(hand.holding(text))


def test_a_copied_ticket_is_spread_into_its_columns():
    assert finish(checking(TICKET, balls=90)).rows[1:] == (
        (None, None, 23, 39, None, None, 65, 78, 80),
        (None, None, 29, None, 45, 51, 68, None, 90),
    )


@pytest.mark.parametrize(
    ("text", "balls", "says", "place"),
    [
        ("1,11,21\n2,22,23\n3,13,24", 30, "column 2 runs from 11 to 20", (2, 2)),
        ("1,11,21\n2,12,\n3,13,24", 30, "missing", (2, 3)),
        ("1,11,21\n1,12,22\n3,13,24", 30, "twice", (None, None)),
        (TICKET.replace("39", "27"), 90, "23 and 27", (2, 3)),
        (TICKET.replace("90", "91"), 90, "1 to 90", (3, 5)),
    ],
)
def test_a_slip_in_copying_is_found(text, balls, says, place):
    with pytest.raises(InputError, match=says) as refusal:
        finish(checking(text, balls=balls))
    assert (refusal.value.line, refusal.value.column) == place


@given(st.lists(st.lists(st.text("0129²٣ x", max_size=3), max_size=5).map(",".join), max_size=4))
def test_any_copy_is_a_whole_card_or_a_refusal(lines):
    try:
        rows = finish(checking("\n".join(lines), balls=30)).rows
    except InputError:
        return
    assert len({cell for row in rows for cell in row} - {None}) == 9
