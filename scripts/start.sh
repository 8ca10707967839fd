#!/bin/sh
# The launcher for macOS and Linux: fetch uv if need be, and have it run start.py.
# "Start on Windows.bat" takes the same steps.

UV_VERSION=0.14.0
# Every system has wheels for these. uv takes the newest.
PYTHON='cpython>=3.11,<3.14'

fail() {
    printf '\n%s\n' "$*"
    printf 'Press Enter to close this window. '
    read -r _
    exit 1
}

twice() {
    "$@" && return
    echo "That did not work. Trying once more."
    "$@"
}

find_python() {
    "$UV" run --no-project --python "$PYTHON" python -V >/dev/null
}

download() {
    if command -v curl >/dev/null; then
        curl --fail --location --progress-bar --output "$2" "$1"
    elif command -v wget >/dev/null; then
        wget --quiet --show-progress --output-document "$2" "$1"
    else
        fail "This computer has neither curl nor wget to download with. Install one, and try again."
    fi
}

fetch_uv() {
    echo "The first time, it needs to download three things:"
    echo "  - uv, a program that sets up Python, from its makers, Astral"
    echo "  - Python"
    echo "  - some Python libraries"
    echo "They take about 500 MB, and all go in $CAJUN_TOOLS"
    printf 'Download them now? Press Enter for yes, or N and then Enter for no. '
    read -r answer || answer=no
    case $answer in
        '' | [Yy]*) ;;
        *) fail "Nothing was downloaded. Start it again when you are ready." ;;
    esac
    mkdir -p "$CAJUN_TOOLS" || fail "That folder cannot be made, for the reason above."
    echo "Downloading uv."
    from=${UV_DOWNLOAD_URL:-https://github.com/astral-sh/uv/releases/download/$UV_VERSION}
    archive=$CAJUN_TOOLS/uv.tar.gz
    twice download "$from/uv-$processor-$system.tar.gz" "$archive" ||
        fail "uv could not be downloaded. Check that the internet works, and try again."
    tar -xzf "$archive" -C "$CAJUN_TOOLS" --strip-components 1 ||
        fail "uv could not be unpacked. Check that the disk is not full, and try again."
    rm -f "$archive"
}

echo "Starting Cajun Cards."
case $(uname -m) in
    x86_64) processor=x86_64 ;;
    arm64 | aarch64) processor=aarch64 ;;
    *) fail "Cajun Cards needs a 64-bit Intel, AMD or Arm computer. This one is $(uname -m)." ;;
esac
if [ "$(uname -s)" = Darwin ]; then
    system=apple-darwin data="$HOME/Library/Application Support"
else
    system=unknown-linux-gnu data=${XDG_DATA_HOME:-$HOME/.local/share}
fi

export CAJUN_TOOLS="$data/cajun-cards/tools"
export UV_CACHE_DIR="$CAJUN_TOOLS/cache" UV_PYTHON_INSTALL_DIR="$CAJUN_TOOLS/python"
# The computer's own Python may have no wheels, and on a Mac, asking it offers to install Xcode.
export UV_PYTHON_PREFERENCE=only-managed UV_PYTHON_DOWNLOADS=automatic
# An antivirus or a filter that reads HTTPS signs with a certificate that only the system knows.
export UV_SYSTEM_CERTS=true

# Never the computer's own uv, which may be too old to know these settings.
export UV="$CAJUN_TOOLS/uv"
"$UV" --version >/dev/null 2>&1 || fetch_uv
if [ ! -d "$UV_PYTHON_INSTALL_DIR" ]; then
    echo "Downloading Python."
    [ "$system" != apple-darwin ] || echo "If your Mac offers developer tools, choose Cancel."
fi
twice find_python || fail "Python could not be set up. Check that the internet works, and try again."

trap : INT # Ctrl-C is for the server, which stops cleanly
"$UV" run --no-project --python "$PYTHON" python -I "$(dirname "$0")/start.py" ||
    fail "Cajun Cards could not go on, for the reason above."
