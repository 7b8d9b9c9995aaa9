#!/usr/bin/env bash
# Puts cmocka's tarball where its wrap looks first. Debian's archive has the same file, beside its packages.
set -euo pipefail
tarball=$(sed -n 's/^source_filename = //p' subprojects/cmocka.wrap)
cache=$PWD/subprojects/packagecache
[ ! -f "$cache/$tarball" ] || exit 0
mkdir -p "$cache"
version=$(basename "${tarball#cmocka-}" .tar.xz)
package=$(cd "$cache" && apt-get download --print-uris libcmocka0 | cut -d"'" -f2)
/usr/lib/apt/apt-helper -qq download-file "${package%/*}/cmocka_$version.orig.tar.xz" "$cache/$tarball"
