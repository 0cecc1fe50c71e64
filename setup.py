"""Builds the Cython extensions; the two kernels are compiled once for each instruction set of the target CPU."""

import os
import platform
import shlex
import shutil
import subprocess
import sysconfig
from functools import cache
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

if sysconfig.get_platform().endswith("universal2"):
    # One compiler run cannot take the flags of two architectures, so build for this Mac's.
    os.environ.setdefault("ARCHFLAGS", f"-arch {platform.machine()}")
IS_MSVC = sysconfig.get_platform().startswith("win")  # Under MinGW-w64, the platform starts with "mingw".

# Contracting a multiplication and an addition into one instruction would change results.
COMMON_FLAGS = ["/O2", "/fp:precise"] if IS_MSVC else ["-O3", "-g0", "-ffp-contract=off", "-fno-math-errno"]
# Exactly the functions marked inline are inlined. That specialises one body for each feature kind, and keeps cold
# code out of the hot loops' register allocation.
KERNEL_FLAGS = [] if IS_MSVC else ["-fno-inline", "-fno-trapping-math", "-Wno-psabi"]
ALWAYS_INLINE = "__forceinline" if IS_MSVC else "inline __attribute__((always_inline))"
AVX2_FLAGS = ["/arch:AVX2"] if IS_MSVC else ["-mavx2", "-mbmi", "-mbmi2", "-mpopcnt"]
AVX512_FLAGS = ["/arch:AVX512"] if IS_MSVC else [*AVX2_FLAGS, "-mavx512f", "-mavx512dq", "-mavx512bw", "-mavx512vl"]
INSTRUCTION_SETS = {"x86_64": {"avx512": AVX512_FLAGS, "avx2": AVX2_FLAGS}, "aarch64": {"neon": []}}
# The multi-view kernel has a second build of these instruction sets, with 8-bit dot products: (name, flags).
DOT_PRODUCT_BUILDS = {
    "avx512": ("vnni", [] if IS_MSVC else ["-mavx512vnni"]),
    "neon": ("dotprod", [] if IS_MSVC else ["-march=armv8.2-a+dotprod"]),
}
KERNEL_DIRECTORY = Path("src/cascade/kernel")
# Cython's support code for typed memoryviews, compiled once instead of once in each extension.
SHARED_UTILITY_MODULE = "cascade.kernel._cython_utilities"


@cache
def read_compiler_macros() -> list[str]:
    """Return the tokens of the C compiler's predefined macros; empty without a compiler, which an sdist allows."""
    settings = sysconfig.get_config_vars() | os.environ
    compiler = shlex.split(f"{settings['CC']} {settings.get('ARCHFLAGS') or settings['CFLAGS']}")
    if not shutil.which(compiler[0]):
        return []
    return subprocess.check_output([*compiler, "-dM", "-E", "-x", "c", os.devnull], text=True).split()


def get_instruction_sets() -> dict[str, list[str]]:
    """Return the SIMD back ends to build, with their compiler flags.

    They follow the compiler's target and not the operating system's: a 64-bit Linux runs 32-bit Raspberry Pi OS.
    """
    if IS_MSVC:
        architecture = {"win-amd64": "x86_64", "win-arm64": "aarch64"}.get(sysconfig.get_platform())
    else:
        architecture = next((name for name in INSTRUCTION_SETS if f"__{name}__" in read_compiler_macros()), None)
    return INSTRUCTION_SETS.get(architecture, {})


def get_workaround_flags() -> list[str]:
    if IS_MSVC or "__clang__" in read_compiler_macros():
        return []
    if not get_instruction_sets():
        # Without vector registers, GCC 12 packs lanes into scalar registers and miscomputes high halves of products.
        return ["-fno-tree-vectorize"]
    # On Windows, GCC spills AVX registers with aligned moves to a stack that it does not align (GCC bug 54412).
    return ["-Wa,-muse-unaligned-vector-move"] if "__MINGW64__" in read_compiler_macros() else []


def make_extension(module: str, flags=(), macros=(), headers=()) -> Extension:
    """Describe `cascade.<module>`. Cython tracks included .pxi files itself, but not nested C `headers`."""
    return Extension(
        f"cascade.{module}",
        [f"src/cascade/{module.replace('.', '/')}.pyx"],
        include_dirs=["src/cascade"],
        depends=["setup.py", *((KERNEL_DIRECTORY / header).as_posix() for header in headers)],
        define_macros=list(macros),
        extra_compile_args=[*COMMON_FLAGS, *flags, *get_workaround_flags()],
    )


def make_kernel_extension(module: str, header_stems: list[str], builds: list[str], flags: list[str]) -> Extension:
    """Describe one build of a kernel. `builds` is an instruction set, then optionally its dot-product build."""
    headers = [f"{stem}{suffix}.h" for stem in header_stems for suffix in ("", f"_{builds[0]}")]
    return make_extension(
        module if builds == ["portable"] else f"{module}_{builds[-1]}",
        KERNEL_FLAGS + flags,
        [("CYTHON_INLINE", ALWAYS_INLINE), *((f"CASCADE_{name.upper()}", None) for name in builds)],
        ["sanitizer.h", *headers],
    )


def list_extensions() -> list[Extension]:
    """Return all extensions, the slowest to compile first."""
    instruction_sets = get_instruction_sets()
    builds = [(["portable"], []), *(([name], flags) for name, flags in instruction_sets.items())]
    dot_product_builds = [
        ([name, build], instruction_sets[name] + flags)
        for name, (build, flags) in DOT_PRODUCT_BUILDS.items()
        if name in instruction_sets
    ]
    return [
        *(make_kernel_extension("_core", ["simd/vector"], *build) for build in builds),
        *(
            make_kernel_extension("kernel.multiview._multiview", ["simd/vector", "multiview/bytes"], *build)
            for build in builds + dot_product_builds
        ),
        Extension(SHARED_UTILITY_MODULE, [f"src/{SHARED_UTILITY_MODULE.replace('.', '/')}.c"]),
        make_extension("kernel._cpu", [], [(f"CASCADE_BUILT_{name.upper()}", None) for name in instruction_sets]),
        *(
            make_extension(".".join(source.relative_to("src/cascade").with_suffix("").parts))
            for source in sorted(Path("src/cascade").glob("*/**/*.pyx"))
            if not source.name.startswith(("_multiview", "_cpu"))
        ),
    ]


class IncrementalBuildExt(build_ext):
    """Keeps in-place builds under build/. An editable install would use a temporary directory, and lose them."""

    def finalize_options(self) -> None:
        super().finalize_options()
        if self.inplace:
            self.build_lib = "build/inplace"


def build_package(extensions: list[Extension], **options: object) -> None:
    cpu_count = os.process_cpu_count()
    setup(
        packages=sorted({*find_packages("src"), "cascade.shipped.data"}),
        package_dir={"": "src", "cascade.shipped.data": "data/cascades"},
        package_data={"": ["*.pyi", "py.typed"], "cascade.shipped.data": ["*.xml", "*.npz", "NOTICE"]},
        include_package_data=False,
        ext_modules=cythonize(
            extensions,
            build_dir="build/cython",
            nthreads=cpu_count,
            shared_utility_qualified_name=SHARED_UTILITY_MODULE,
            compiler_directives={"language_level": 3, "cdivision": True, "auto_pickle": False, "binding": False},
        ),
        cmdclass={"build_ext": IncrementalBuildExt},
        options={"build_ext": {"parallel": cpu_count}},
        **options,
    )


if __name__ == "__main__":
    build_package(list_extensions())
