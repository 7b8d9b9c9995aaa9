#!/usr/bin/env bash
# What the scripts share. They run from the top of the checkout.

tools=$PWD/build-tools
oldest_meson=$(sed -n "s/.*meson_version: '>=\\(.*\\)'.*/\\1/p" meson.build)

# Usage: install_packages needed|optional PACKAGE...
# On Debian or Ubuntu, installs those that are missing. Elsewhere, or if that fails, names them.
install_packages() {
    local kind=$1 missing=() package sudo=()
    shift
    for package; do
        has_package "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    if command -v apt-get >/dev/null; then
        echo "Installing ${missing[*]}"
        [ -n "${lists_are_fresh:-}" ] || "${sudo[@]}" apt-get update -qq || true
        lists_are_fresh=1
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
            "${missing[@]}" >/dev/null && return 0
    fi
    echo "Missing, under Debian's names ($kind): ${missing[*]}" >&2
    [ "$kind" = optional ]
}

has_package() {
    case $1 in
    gcc) command -v cc ;;
    libc6-dev) cc -E -xc - <<<'#include <stdio.h>' ;;
    ninja-build) command -v ninja ;;
    python3 | pkg-config | cmake | gfortran | g++) command -v "$1" ;;
    python3-venv) python3 -c 'import ensurepip' ;;
    libcmocka-dev) pkg-config --exists cmocka ;;
    *) dpkg-query --show --showformat='${Status}' "$1" | grep 'ok installed' ;;
    esac >/dev/null 2>&1
}

# Usage: install_python_packages PIP_ARGUMENT...
# They go into a virtual environment, which then leads the PATH. It sees the system's packages, so
# that the tests still find PyTorch and CuPy.
install_python_packages() {
    install_packages optional python3-venv
    [ -x "$tools/python/bin/pip" ] || python3 -m venv --system-site-packages "$tools/python" || return
    "$tools/python/bin/pip" install --quiet --disable-pip-version-check --no-warn-conflicts --retries 2 "$@" || return
    PATH=$tools/python/bin:$PATH
}

# Usage: install_from_conda_forge FOLDER MICROMAMBA_ARGUMENT...   (FOLDER is under build-tools)
install_from_conda_forge() {
    local prefix=$tools/$1
    shift
    [ ! -f "$prefix/installed" ] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "Missing: micromamba, to get $* from conda-forge" >&2
        return 1
    fi
    echo "Installing $*"
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" && touch "$prefix/installed"
}

has_recent_meson() {
    command -v meson >/dev/null && printf '%s\n' "$oldest_meson" "$(meson --version)" | sort --version-sort --check=quiet
}

install_build_tools() {
    install_packages needed gcc libc6-dev ninja-build python3 pkg-config
    [ ! -x "$tools/python/bin/meson" ] || PATH=$tools/python/bin:$PATH
    has_recent_meson && return
    echo "Installing Meson in build-tools/python/bin; put that on your PATH to run it yourself"
    install_python_packages --upgrade meson && has_recent_meson && return
    echo "Meson $oldest_meson or later is needed" >&2
    return 1
}

# The newest clang that the distribution has, with what it needs to build for AMD GPUs.
install_hip_compiler() {
    local version
    [ ! -x /opt/rocm/llvm/bin/clang ] || return 0
    install_packages optional rocm-device-libs
    for version in 22 21 20 19 18 17; do
        if has_package "clang-$version" || apt-cache show "clang-$version" >/dev/null 2>&1; then
            install_packages optional "clang-$version" "lld-$version" "llvm-$version"
            return
        fi
    done
}

# The architectures of this machine's GPUs, with commas between them.
nvidia_gpus() {
    { nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null || true; } |
        sed -n 's/^\([0-9]*\)\.\([0-9]\)$/\1\2/p' | sort -u | paste -sd,
}

amd_gpus() {
    { cat /sys/class/kfd/kfd/topology/nodes/*/properties 2>/dev/null || true; } |
        awk '$1 == "gfx_target_version" && $2 > 0 { printf "gfx%d%x%x\n", $2 / 10000, $2 / 100 % 100, $2 % 100 }' |
        sort -u | paste -sd,
}

# Usage: configure FOLDER OPTION...
configure() {
    local folder=$1 again=() output
    shift
    [ ! -f "$folder/build.ninja" ] || again=(--reconfigure)
    # Meson refuses an option that is newer than the build folder, so such a folder starts again.
    [ ${#again[@]} = 0 ] || [ ! meson_options.txt -nt "$folder/build.ninja" ] || again=(--wipe)
    if ! output=$(meson setup "${again[@]}" "$folder" "$@" 2>&1); then
        echo "$output"
        return 1
    fi
    sed -n '/^  Built$/,/^$/p' <<<"$output"
}

# Usage: compile FOLDER
# Shows progress on a terminal, and elsewhere only the compilers' messages.
compile() {
    if [ -t 1 ]; then
        meson compile -C "$1"
    else
        meson compile -C "$1" | { grep -vE '^(\[[0-9]+/|INFO|ninja: Entering)' || true; }
    fi
}

# Usage: end_with_what_was_left_out FOLDER
end_with_what_was_left_out() {
    left_out=$1/left-out.txt
    trap 'echo >&2; cat "$left_out" >&2' EXIT
}
