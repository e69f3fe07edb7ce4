"""Past each limit on boards, the refusal names it."""

import pytest

from parlour import InputError, bingo


@pytest.mark.parametrize(
    ("row", "rows", "says"),
    [
        ("1 2", 500_001, "500,000 lines"),
        ("1,2,," * 299 + "1,2", 1_668, "500,000 lines"),
        ("1 " * 100_001, 2, "100,000 cells"),
        ("1 " * 1_001, 1_001, "1,000,000 cells"),
    ],
    ids=["lines", "side by side", "a row", "a board"],
)
def test_too_much_is_refused(row, rows, says):
    with pytest.raises(InputError, match=f"Past the limit: .* {says} at most"):
        bingo.solve(f"{row}\n" * rows, calls="1 2 3")
