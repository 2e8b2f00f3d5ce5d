# shellcheck shell=bash disable=SC2034
# The Debian packages that each of ./dev's commands needs, beside GCC 16 and CMake 4.4.

build_packages=(
    ninja-build ccache pkg-config
    qt6-base-dev qt6-charts-dev libqt6opengl6-dev libgl-dev libqt6sql6-sqlite
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    libcli11-dev libexpat1-dev libfreexl-dev libhwy-dev libicu-dev libsodium-dev libspdlog-dev libssl-dev libuchardet-dev
    libxlsxwriter-dev libxxhash-dev libzip-dev libzstd-dev nlohmann-json3-dev zlib1g-dev libgtest-dev
)
window_packages=(qt6-qpa-plugins fonts-noto-cjk fonts-dejavu-core)
test_packages=(libqt6sql6-psql libqt6sql6-mysql postgresql mariadb-server tzdata)
lint_packages=(clang-format-22 clang-tidy-22 shellcheck jq)

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu: install the libraries that docs/development.md lists yourself." >&2
        return
    fi
    local installed missing=() package as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
