"""The page "What if?": change a rule, predict, and compare many games under the usual rules and the changed ones."""
