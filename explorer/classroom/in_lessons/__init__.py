"""What a lesson's page shows of the class: its dice, its votes and its memory results."""
