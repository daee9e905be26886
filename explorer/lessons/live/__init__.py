"""Values that the reader's browser works out anew at each press: Python writes the formula, and never sees the press.

`values.py` and `rows.py` build formulas. `evaluate.js` works them out in the browser, and `evaluate.py` does the same
for paper, for a reader with no scripts, and for tests.
"""
