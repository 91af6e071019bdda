# Sourced by the parts of CI that install tools. Toolchains go in $PELEJA_SDK, where the next run finds them.

sdk=${PELEJA_SDK:-${XDG_CACHE_HOME:-$HOME/.cache}/peleja-sdk}
# Last, so that the machine's own tools win: the second Rust is only for the cross targets.
export PATH=$PATH:$sdk/lint/bin:$sdk/dotnet/lib/dotnet:$sdk/dart/bin:$sdk/workflows/bin:$sdk/cross/bin
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DASH__SUPPRESS_ANALYTICS=true

has() { command -v "$1" > /dev/null; }

# from_debian PACKAGE...
from_debian() {
    local package missing=() as_root=()
    for package; do
        dpkg-query --show --showformat='${db:Status-Status}' "$package" 2> /dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get -qq update
    "${as_root[@]}" apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends "${missing[@]}" > /dev/null
}

# from_conda FOLDER PACKAGE...
from_conda() { micromamba create --yes --quiet --prefix "$sdk/$1" --channel conda-forge "${@:2}"; }

# rust_for TARGET: the folder of the first Rust on PATH that has the target's standard library
rust_for() {
    local rustc
    while read -r rustc; do
        [ -d "$("$rustc" --print target-libdir --target "$1")" ] && dirname "$rustc" && return
    done < <(type -ap rustc)
    return 1
}

# Installs a second Rust if those on PATH lack one of these targets.
need_cross_rust() {
    local target targets=(aarch64-unknown-linux-gnu wasm32-unknown-unknown x86_64-pc-windows-msvc aarch64-apple-{darwin,ios})
    local packages=("${targets[@]/#/rust-std-}")
    for target in "${targets[@]}"; do
        rust_for "$target" > /dev/null || from_conda cross rust=1.94.0 "${packages[@]/%/=1.94.0}"
    done
}

need_browsers() {
    has "${CHROMIUM:-chromium}" || from_debian chromium fonts-dejavu-core
    has "${FIREFOX:-firefox-esr}" || from_debian firefox-esr
}
