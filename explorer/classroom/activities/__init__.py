"""What a round can ask of a class: to roll dice, to vote, or to do the memory experiment."""
