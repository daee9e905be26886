"""What a live page shows while marimo loads: its header, and its first scene as a still picture."""
