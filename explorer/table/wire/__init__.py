"""What's Up at a real table."""
