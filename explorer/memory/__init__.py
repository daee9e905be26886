"""The memory experiment: study the backs of some cards, wait, and choose each back among its five."""
