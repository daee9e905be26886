"""The Angry Birds Card Game, as it is drawn and explained."""
