# Shared by `play` and `test`: finds or fetches uv, and installs the project. Needs $root.

fetch_uv() {
    echo "Fetching uv into .tools/ ..." >&2
    python=$(command -v python3 || command -v python) || {
        echo "Sobremesa needs Python. Install it, and run this again." >&2
        exit 1
    }
    { "$python" -m venv "$root/.tools" && "$root/.tools/bin/python" -m pip install -q uv; } \
        >/dev/null 2>&1 && return
    # Debian and Ubuntu ship Python without venv and pip.
    rm -rf "$root/.tools"
    "$python" -m pip install -q --target "$root/.tools" uv >/dev/null 2>&1 && return
    curl -LsSf https://astral.sh/uv/install.sh | UV_UNMANAGED_INSTALL="$root/.tools/bin" sh >&2
    [ -x "$root/.tools/bin/uv" ] || {
        echo "Couldn't fetch uv. Check the network, or install uv yourself, and run this again." >&2
        exit 1
    }
}

if ! UV=$(command -v uv); then
    UV="$root/.tools/bin/uv"
    [ -x "$UV" ] || fetch_uv
fi
export UV

# install ENVIRONMENT ARGUMENTS...: builds again only if the source has changed.
install() (
    cd "$root"
    environment=$1
    shift
    [ -x "$environment/bin/python" ] || "$UV" venv -q --clear "$environment"
    "$UV" pip install -q --compile-bytecode --python "$environment/bin/python" \
        --constraints requirements/pins.txt "$@"
)
