"""Every use that we make of marimo's private names and markup, each with its reason.

They are why marimo is held to one minor version. tests/apps/test_marimo_internals.py fails if one of them changes, or
if a file outside this folder starts to use one.
"""
