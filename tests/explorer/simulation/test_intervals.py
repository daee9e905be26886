import pytest

from birdtable.explorer import wilson


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_the_intervals_of_newcombe_1998(successes, trials, interval):
    assert wilson(successes, trials) == pytest.approx(interval, abs=5e-5)


def test_the_ends_are_exact():
    assert wilson(0, 7)[0] == 0 and wilson(7, 7)[1] == 1 and wilson(0, 0) == (0, 1)
