from parlour.bulls.cases import CluesCase


def test_the_working_says_where_each_guess_matches():
    assert list(CluesCase([("12", 1), ("34", 1), ("00", 0)]).working()) == [
        "14 and 32 both fit.",
        "12 has 1 bull: it matches 14 in place 1, and 32 in place 2.",
        "34 has 1 bull: it matches 14 in place 2, and 32 in place 1.",
        "00 has 0 bulls: it matches 14 in no place, and 32 in no place.",
    ]
