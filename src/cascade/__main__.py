"""The entry point of `cascade` and `python -m cascade`."""

import sys

from cascade import launcher


def main() -> None:
    match sys.argv[1:]:
        # Skip importing the argument parser, which `run` needs only for --help and usage errors.
        case ["run", "--replace-yunet", *arguments] if launcher.is_runnable(arguments):
            launcher.run_program(arguments, replace_yunet=True)
        case ["run", *arguments] if launcher.is_runnable(arguments) and arguments[0] != "--replace-yunet":
            launcher.run_program(arguments)
        case _:
            from cascade import cli

            cli.main()


if __name__ == "__main__":
    main()
