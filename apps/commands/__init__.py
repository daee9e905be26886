"""One module a subcommand: its docstring is its help, `arguments(parser)` its flags, `run(args)` its exit status."""
