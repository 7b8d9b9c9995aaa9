#!/usr/bin/env bash
# The last commit works as a Meson subproject through a git wrap, and `meson dist` of it builds.
set -euo pipefail
source_folder=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
quick=(simd=false cuda=disabled hip=disabled mpi=disabled sundials=disabled)

mkdir -p "$work/user/subprojects"
cp "$source_folder/tests/package/consumers/consumer.c" "$work/user"
cat >"$work/user/meson.build" <<EOF
project('user', 'c')
test('consumer', executable('consumer', 'consumer.c', dependencies: dependency('blas1')))
EOF
cat >"$work/user/subprojects/blas1.wrap" <<EOF
[wrap-git]
url = file://$source_folder
revision = head

[provide]
dependency_names = blas1, blas1-cblas
EOF
meson setup "$work/user/build" "$work/user" --force-fallback-for=blas1 -Doptimization=0 "${quick[@]/#/-Dblas1:}" -Dblas1:tools=false >/dev/null
meson test -C "$work/user/build" --quiet
echo "the subproject passed"

clone=$work/user/subprojects/blas1
meson setup "$work/dist" "$clone" "${quick[@]/#/-D}" >/dev/null
meson dist -C "$work/dist" --no-tests >/dev/null
tar -xf "$work"/dist/meson-dist/blas1-*.tar.xz -C "$work"
meson setup "$work/unpacked" "$work"/blas1-*/ -Doptimization=0 "${quick[@]/#/-D}" >/dev/null
meson compile -C "$work/unpacked" cg >/dev/null
"$work/unpacked/examples/cg" 20
