"""What only the notebooks copied from a release still use. `explorer/released.py` leads their imports here."""
