"""Build the package in a special way under build/, and run the kernel's tests on that build.

avx512    the AVX-512 back end, emulated with SIMDe on a processor that has AVX2
arm       NEON and portable, cross-compiled and run under qemu-user
sanitize  every back end under AddressSanitizer and UBSan

Run it from the checkout's root. Further arguments go to pytest.
"""

import argparse
import os
import runpy
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

SCRIPT_DIRECTORY = Path(__file__).resolve().parent
KERNEL_TESTS = "tests/kernel tests/exactness tests/multiview tests/detection/test_strategies.py tests/test_bounds.py"
SANITIZERS = ["-fsanitize=address,undefined,float-cast-overflow"]


class Variant(NamedTuple):
    modules: list
    backends: list[str]
    """The back ends that the build must offer; otherwise the run would not test them."""
    python: list[str]
    environment: dict[str, str]


def load_setup_script():
    return runpy.run_path("setup.py")


def emulate_avx512(modules):
    shim = str(SCRIPT_DIRECTORY / "emulated_avx512.h")
    # VNNI's one primitive of its own is in assembly, so the emulated processor lacks it.
    modules[:] = [module for module in modules if not module.name.endswith("_vnni")]
    for module in modules:
        if module.name.endswith(("_avx512", "._cpu")):
            flags = [flag for flag in module.extra_compile_args if not flag.startswith("-mavx512")]
            # SIMDe adds signed lanes in plain C, where they must wrap as the instructions do.
            module.extra_compile_args = [*flags, "-include", shim, "-fwrapv", "-Wno-psabi"]
            module.depends.append(shim)


def reduce_optimisation(module):
    """With every loop specialised, emulated or instrumented code takes the compiler many minutes."""
    module.define_macros = [macro for macro in module.define_macros if macro[0] != "CYTHON_INLINE"]
    module.extra_compile_args += ["-O1"]


def prepare_avx512(directory):
    modules = load_setup_script()["list_extensions"]()
    emulate_avx512(modules)
    for module in modules:
        reduce_optimisation(module)
    return Variant(modules, ["avx512"], [sys.executable], {})


def prepare_arm(directory):
    subprocess.run(["bash", SCRIPT_DIRECTORY / "arm_python.sh", directory, sys.executable], check=True)
    root = directory / "root"
    os.environ.update(
        SETUPTOOLS_EXT_SUFFIX=".so",
        CC="aarch64-linux-gnu-gcc",
        LDSHARED="aarch64-linux-gnu-gcc -shared",
        CPPFLAGS=f"-I{next(root.glob('include/python3.*'))}",
    )
    # The Cortex-A76 has the dot-product instructions. QEMU_CPU=cortex-a72 selects a processor without them.
    python = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", str(root / "bin/python3")]
    environment = {
        "QEMU_CPU": os.environ.get("QEMU_CPU", "cortex-a76"),
        "PYTEST_PLUGINS": "builds.host_opencv",
        "CASCADE_HOST_PYTHON": sys.executable,
    }
    return Variant(load_setup_script()["list_extensions"](), ["neon", "portable"], python, environment)


def prepare_sanitize(directory):
    os.environ["CC"] = "gcc"
    modules = load_setup_script()["list_extensions"]()
    for module in modules:
        reduce_optimisation(module)
        # Python's own flags define signed overflow, which would hide it.
        module.extra_compile_args += [*SANITIZERS, "-g1", "-fno-wrapv", "-fstrict-overflow"]
        module.extra_link_args += SANITIZERS
    if "avx512bw" not in Path("/proc/cpuinfo").read_text():
        emulate_avx512(modules)
    # The C++ library must be there from the start, for the sanitizer to pass OpenCV's exceptions on.
    libraries = [
        subprocess.check_output(["gcc", f"-print-file-name={name}"], text=True).strip()
        for name in ("libasan.so", "libstdc++.so.6")
    ]
    environment = {
        "LD_PRELOAD": " ".join(libraries),
        "ASAN_OPTIONS": "detect_leaks=0",  # Python frees little when it exits.
        "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
        "PYTHONMALLOC": "malloc",
    }
    return Variant(modules, [*load_setup_script()["get_instruction_sets"](), "portable"], [sys.executable], environment)


def main():
    variants = {"avx512": prepare_avx512, "arm": prepare_arm, "sanitize": prepare_sanitize}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("variant", choices=variants)
    arguments, pytest_arguments = parser.parse_known_args()
    directory = Path("build", arguments.variant).resolve()
    variant, packages = variants[arguments.variant](directory), directory / "packages"
    load_setup_script()["build_package"](
        variant.modules, script_args=["-q", "build", "-b", str(directory), "--build-lib", str(packages)]
    )

    environment = {**os.environ, **variant.environment, "PYTHONPATH": str(packages)}
    check = (
        "from cascade.kernel import backends\n"
        f"assert backends.__file__.startswith({str(packages)!r}), backends.__file__\n"
        "available = backends.list_available_backends()\n"
        f"print('Back ends:', *available); assert {set(variant.backends)} <= set(available)"
    )
    subprocess.run([*variant.python, "-c", check], env=environment, check=True)
    # Capturing the file descriptors would discard a sanitizer's report.
    pytest = [*variant.python, "-m", "pytest", "--capture=sys", "-o", f"testpaths={KERNEL_TESTS}", *pytest_arguments]
    sys.exit(subprocess.run(pytest, env=environment).returncode)


if __name__ == "__main__":
    main()
