# shellcheck shell=bash
# Sourced by the checks, on a Debian or Ubuntu machine that may lack the tools. It installs those that all of them need.
cache="${XDG_CACHE_HOME:-$HOME/.cache}"

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

install_missing() {
    local package missing=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    if [ ${#missing[@]} -gt 0 ]; then
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
    fi
}

find_jdk() {
    for home in "${JAVA_HOME:-}" /usr/lib/jvm/* "$cache/wordtray-jdk/lib/jvm"; do
        if grep -qs '^JAVA_VERSION="25' "$home/release" && [ -x "$home/bin/jpackage" ]; then
            echo "$home"
            return
        fi
    done
    return 1
}

as_root apt-get update -qq
install_missing fonts-dejavu-core xvfb xauth openbox xdotool scrot
# A machine's own Maven need not be a package, and may be newer than one.
command -v mvn >/dev/null || install_missing maven
if ! find_jdk >/dev/null; then
    as_root apt-get install -y -qq openjdk-25-jdk ||
        micromamba create -y -q -p "$cache/wordtray-jdk" -c conda-forge openjdk=25
fi
# The formatter runs inside Maven, so Maven itself must be on JDK 25.
JAVA_HOME=$(find_jdk)
export JAVA_HOME
