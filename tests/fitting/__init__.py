"""Fits the evaluators' nets: `best` plays itself, and the net learns from each position what came next.

A position's target is the mean of the net's chances over what can come of the best choice. To that is added a share,
the `trace`, of how far the game's later targets turned out from the chances after what did come: TD(λ). Luck itself
never enters a target, which removes most of the noise.
"""
