"""What all lessons share: stages, the address, the projector, paper and the page to hand out.

The lessons themselves are the notebooks in `apps/lessons/`.
"""

STAGES = ("question", "predict", "experiment", "exact", "why", "exit")
SEEDS = range(10**9)
MOST_BUTTONS = 12
"""A phone offers so many outcomes as buttons. With more, it takes a typed number."""
