"""`cascade run`."""

from typing import Annotated

import typer

from cascade import launcher

# All arguments are passed to Python unparsed.
CONTEXT = {"allow_interspersed_args": False, "ignore_unknown_options": True}


def run(
    arguments: Annotated[
        list[str], typer.Argument(metavar="PROGRAM.py|-m MODULE [ARGS]...", help="As for python.", show_default=False)
    ],
    replace_yunet: Annotated[
        bool, typer.Option("--replace-yunet", help="Also replace cv2.FaceDetectorYN with this package's face model.")
    ] = False,
) -> None:
    """Run a Python program, unedited, with cv2.CascadeClassifier and the stock files, on OpenCV 5 or 4.

    The Python processes that it starts get them too. No file of the environment changes.
    """
    if not launcher.is_runnable(arguments):
        raise ValueError("with -E, -I or -S, Python would start without the drop-in; remove that option")
    launcher.run_program(arguments, replace_yunet)
