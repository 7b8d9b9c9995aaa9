#!/usr/bin/env bash
# Installs a build, moves the installation, and uses it: from C99, C++ and Fortran through pkg-config,
# or from a CMake project.
# Usage: check_install.sh BUILD_FOLDER PREFIX LIBDIR pkg-config|cmake
set -euo pipefail
source_folder=$(cd "$(dirname "$0")/../.." && pwd)
build=$(readlink -f "$1")
finder=$4
tools=("$finder" c++)
[ "$finder" = cmake ] || tools+=(gfortran)
for tool in "${tools[@]}"; do
    if ! command -v "$tool" >/dev/null; then
        echo "skipped: $tool is not installed"
        exit 77
    fi
done
if [ "$finder" = cmake ] && ! printf '%s\n' 'cmake version 4.4' "$(cmake --version | head -n 1)" | sort --version-sort --check=quiet; then
    echo "skipped: CMake is older than 4.4"
    exit 77
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

meson install -C "$build" --no-rebuild --quiet --destdir "$work/first"
mv "$work/first" "$work/root"
cp -r "$source_folder/tests/package/consumers" "$work"
cd "$work/consumers"
prefix=$work/root$2
libdir=$prefix/$3
export PKG_CONFIG_SYSROOT_DIR=$work/root PKG_CONFIG_PATH=$libdir/pkgconfig
unset LD_LIBRARY_PATH

if [ "$finder" = cmake ]; then
    cmake -S . -B cmake-build -DCMAKE_PREFIX_PATH="$prefix"
    cmake --build cmake-build
    cmake-build/consumer
    exit
fi

# Nothing installed may lead back to the checkout or the build.
if { readelf --dynamic "$libdir"/*.so "$prefix"/bin/*; cat "$libdir"/pkgconfig/* "$libdir"/cmake/blas1/*; } |
    grep -F -e "$source_folder/" -e "$build/"; then
    exit 1
fi
readelf --dynamic "$libdir/libblas1.so" | grep -q 'soname: \[libblas1.so.0\]'
[ -z "$(find "$work/root" -name '*standin*' -o -name 'libamdhip64*')" ]
"$prefix/bin/blas1-bench" --backend host --routine sdot --n 100 --peer none --sample 0.01 --ceiling 9

build_and_run() {
    local how=$1 flags
    shift
    for consumer in "cc -std=c99 consumer.c:blas1" "c++ -std=c++23 consumer.cpp:blas1-cblas blas1" "gfortran consumer.f90:blas1-cblas"; do
        read -ra command <<<"${consumer%:*}"
        read -ra packages <<<"${consumer#*:}"
        read -ra flags <<<"$(pkg-config "$@" --cflags --libs "${packages[@]}")"
        "${command[@]}" -Wall -Wextra -Wpedantic -Werror -o consumer "${flags[@]}"
        LD_LIBRARY_PATH=$libdir ./consumer
        echo "$how: ${command[0]} passed"
    done
}
build_and_run shared

rm "$libdir"/*.so*
build_and_run static --static
