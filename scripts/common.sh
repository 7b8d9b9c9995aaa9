#!/usr/bin/env bash
# What the scripts share. They run from the top of the checkout.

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
    meson) command -v meson && [ "$(meson --version | cut -d. -f1)" -ge 1 ] ;;
    python3 | pkg-config | cmake | gfortran | g++) command -v "$1" ;;
    libcmocka-dev) pkg-config --exists cmocka ;;
    *) dpkg-query --show --showformat='${Status}' "$1" | grep 'ok installed' ;;
    esac >/dev/null 2>&1
}

install_build_tools() {
    install_packages needed gcc libc6-dev ninja-build python3 pkg-config
    install_packages optional meson
    has_package meson && return
    # The distribution's Meson is older than 1.0, or there is none.
    install_packages optional python3-venv
    if ! { python3 -m venv build-tools/meson && build-tools/meson/bin/pip install --quiet meson; }; then
        echo "Meson 1.0 or later is needed" >&2
        return 1
    fi
    PATH=$PWD/build-tools/meson/bin:$PATH
}

# The newest clang that the distribution has, with what it needs to build for AMD GPUs.
install_hip_compiler() {
    local version
    [ ! -x /opt/rocm/llvm/bin/clang ] || return 0
    install_packages optional rocm-device-libs
    for version in 19 18 17 15; do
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
    if ! output=$(meson setup "${again[@]}" "$folder" "$@" 2>&1); then
        echo "$output"
        return 1
    fi
    sed -n '/host instruction sets/,/^$/p' <<<"$output"
}
