"""The `cubilete` command and its subcommands."""
