#!/usr/bin/env bash
# Puts cmocka's tarball where its wrap looks first. Debian's source package has the same file.
set -euo pipefail
cache=$PWD/subprojects/packagecache
[ ! -f "$cache/cmocka-1.1.5.tar.xz" ] || exit 0
mkdir -p "$cache"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
package=$(cd "$work" && apt-get download --print-uris libcmocka0 | cut -d"'" -f2)
/usr/lib/apt/apt-helper -qq download-file "${package%/*}/cmocka_1.1.5.orig.tar.xz" "$cache/cmocka-1.1.5.tar.xz"
