"""What a notebook is built from."""
