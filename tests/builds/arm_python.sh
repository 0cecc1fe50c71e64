#!/bin/bash
# Install conda-forge's aarch64 Python into DIRECTORY/root, and the wheels that the tests need into DIRECTORY/packages.
set -euo pipefail
directory=$1 host_python=$2
version=$(cat .python-version)
[ -e "$directory/ready-$version" ] && exit

micromamba create --yes --quiet --prefix "$directory/root" --platform linux-aarch64 \
    --override-channels --channel conda-forge "python=$version" libstdcxx
"$host_python" -m pip install --quiet --upgrade --target "$directory/packages" --only-binary :all: \
    --python-version "$version" --platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 \
    numpy lxml pillow pyyaml tifffile locket typer pytest hypothesis 'opencv-python-headless==4.14.*'
touch "$directory/ready-$version"
