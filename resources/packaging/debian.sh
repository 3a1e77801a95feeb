# Shared by ./run, tests/run and .ci/run. Source it with $root set to the project root.
# It exits immediately if the compiler or CMake is too old.

build_packages=(
    ninja-build pkg-config
    qt6-base-dev qt6-base-dev-tools qt6-qpa-plugins qt6-svg-dev libgl-dev fonts-dejavu-core
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n fonts-noto-cjk
    libassimp-dev libglm-dev libhwy-dev libstb-dev libtbb-dev libtomlplusplus-dev zlib1g-dev
    libcgif-dev liblua5.4-dev
)

# require_version TOOL_NAME MINIMUM_VERSION VERSION HINT
# Exits with status 1 unless VERSION is at least MINIMUM_VERSION.
require_version() {
    local tool_name=$1 minimum_version=$2 version=$3 hint=$4
    printf '%s\n' "$minimum_version" "$version" | sort --check=quiet --version-sort && return
    echo "Rasterlab needs $tool_name $minimum_version or later, and found ${version:-none}. $hint" >&2
    exit 1
}

# Debian 12's own GCC and CMake are too old, so these two are checked and never installed.
require_toolchain() {
    require_version GCC 16 "$(${CXX:-c++} -dumpfullversion 2>/dev/null)" \
        "Put a newer c++ first on PATH, or set CXX. See docs/install.md."
    require_version CMake 4.4 "$(cmake --version 2>/dev/null | sed -n '1s/.* //p')" \
        "Put a newer cmake first on PATH. See docs/install.md."
}

# Installs each package argument that is not yet installed. Does nothing if apt-get is unavailable.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing_packages=() sudo_prefix=()
    for package in "$@"; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
            grep -qx installed || missing_packages+=("$package")
    done
    [ ${#missing_packages[@]} -gt 0 ] || return 0
    [ "$(id -u)" -eq 0 ] || sudo_prefix=(sudo)
    echo "Installing ${missing_packages[*]}"
    "${sudo_prefix[@]}" apt-get update -qq
    "${sudo_prefix[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing_packages[@]}"
}

# Configures the release preset in build/ and passes the arguments to CMake. Without arguments, it
# does nothing if build/ is already configured.
configure_project() {
    if [ $# -gt 0 ] || [ ! -f "$root/build/compile_commands.json" ]; then
        CMAKE_GENERATOR=Ninja cmake -S "$root" --preset release "$@"
    fi
}

build_project() {
    cmake --build "$root/build" --parallel "$(nproc)" "$@"
}

require_toolchain
