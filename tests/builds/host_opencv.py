"""A pytest plugin that forwards cv2.CascadeClassifier calls from qemu to the host's x86 OpenCV.

OpenCV's Arm build fuses multiplications and additions, so it differs from its x86 build where Haar weights are not
integers. This package gives the x86 results everywhere. Run as a script, this file is the host's side.
"""

import os
import pickle
import subprocess
import sys
from functools import cache, partial

import cv2


def send_message(message, pipe):
    pickle.dump(message, pipe)
    pipe.flush()


@cache
def get_host_process():
    command = [os.environ["CASCADE_HOST_PYTHON"], "-E", __file__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def call_host(classifier, method, *arguments, **keywords):
    send_message((classifier, method, arguments, keywords), get_host_process().stdin)
    return pickle.load(get_host_process().stdout)


class HostClassifier:
    def __init__(self, path):
        call_host(id(self), "load", path)

    def __getattr__(self, method):
        return partial(call_host, id(self), method)


def pytest_configure():
    cv2.CascadeClassifier = HostClassifier


def serve_requests():
    cv2.setNumThreads(1)
    classifiers = {}
    while sys.stdin.buffer.peek():
        classifier, method, arguments, keywords = pickle.load(sys.stdin.buffer)
        if method == "load":
            classifiers[classifier] = cv2.CascadeClassifier()
        send_message(getattr(classifiers[classifier], method)(*arguments, **keywords), sys.stdout.buffer)


if __name__ == "__main__":
    serve_requests()
