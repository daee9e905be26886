"""Learn two small card games, and probability and memory through them. With no command, serves the pages."""

import argparse


def arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> int:
    raise NotImplementedError
