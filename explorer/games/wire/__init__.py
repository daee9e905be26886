"""What's Up, as it is drawn and explained."""
