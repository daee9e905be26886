"""What a notebook's page shows while marimo loads: its header, and its content as a picture."""
