# Gets a machine ready for Lantern. Sourced by the other scripts, which set $root.
# Messages go to standard error, and standard input is left for the game.
# shellcheck shell=sh disable=SC2154

bin=$root/.venv/bin

say() { printf '%s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }
aside() { "$@" </dev/null >&2; }

manager=
if [ "$(uname)" = Darwin ]; then
    if have brew; then manager=brew; fi
else
    for candidate in pacman dnf apt-get; do
        if have $candidate; then manager=$candidate; fi
    done
fi

# What this system calls the packages for a purpose.
packages_for() {
    case $manager:$1 in
        apt-get:sound) echo libportaudio2 libasound2-plugins libespeak-ng1 libatomic1 ;;
        dnf:sound) echo portaudio espeak-ng libatomic ;;
        pacman:sound) echo portaudio espeak-ng ;;
        brew:sound) ;; # PortAudio comes with sounddevice, and voices with macOS.
        apt-get:python | dnf:python) echo python3 python3-pip ca-certificates ;;
        pacman:python) echo python python-pip ;;
        brew:python) echo python ;;
        *:test-voices) echo flite espeak-ng ;;
        apt-get:test-browser) echo chromium firefox-esr fonts-dejavu-core ;;
        dnf:test-browser | pacman:test-browser) echo chromium firefox ;;
        apt-get:test-offline | pacman:test-offline) echo strace iproute2 ;;
        dnf:test-offline) echo strace iproute ;;
        apt-get:test-devices) echo pulseaudio pulseaudio-utils ;;
    esac
}

is_installed() {
    case $manager in
        apt-get) dpkg-query -W -f '${Status}' "$1" | grep -q 'ok installed' ;;
        dnf) rpm -q --whatprovides "$1" ;;
        pacman) pacman -Q "$1" ;;
        brew) brew list "$1" ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        aside "$@"
    elif have sudo; then
        aside sudo "$@"
    else
        say "That needs an administrator, who can run: $*"
        return 1
    fi
}

# Installs whichever packages for a purpose are missing.
# shellcheck disable=SC2086
system_packages() {
    [ -n "$manager" ] || return 0
    missing=
    for package in $(packages_for "$1"); do
        is_installed "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    say "Installing system packages with $manager:$missing."
    case $manager in
        apt-get)
            # One broken source fails the update, though the packages may well be there.
            as_root apt-get update -qq || true
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-remove \
                --no-install-recommends -o Dpkg::Use-Pty=0 -o DPkg::Lock::Timeout=120 $missing
            ;;
        dnf) as_root dnf install -y $missing ;;
        pacman) as_root pacman -S --needed --noconfirm --noprogressbar $missing ;;
        brew) aside brew install $missing ;;
    esac
}

# Sets $uv.
find_uv() {
    uv=$(command -v uv) && return 0
    uv=$root/.tools/bin/uv
    [ ! -x "$uv" ] || return 0
    python3 -m pip --version >/dev/null 2>&1 || system_packages python || true
    say "Installing uv, the Python package manager, in $root/.tools."
    aside env PIP_ROOT_USER_ACTION=ignore \
        python3 -m pip install --quiet --upgrade --only-binary :all: --target "$root/.tools" uv ||
        die "Could not install uv; check the connection, or install uv yourself, and try again."
}

# Takes a name for this set of packages, then options for uv sync. Does nothing until the lock changes.
python_packages() {
    stamp=$root/.venv/synced-for-$1
    shift
    wanted="$root $(cat "$root/uv.lock" "$root/pyproject.toml" | cksum)"
    if [ -x "$bin/python" ] && [ -x "$bin/lantern" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return 0
    fi
    find_uv
    certificates=--native-tls
    if "$uv" sync --help | grep -q -e --system-certs; then certificates=--system-certs; fi
    set -- env VIRTUAL_ENV= UV_PROJECT_ENVIRONMENT="$root/.venv" \
        "$uv" sync --project "$root" --locked --inexact --quiet $certificates "$@"
    say "Installing Lantern's Python packages in $root/.venv, with the Piper voice engine (GPL). This may take minutes."
    if aside "$@" --extra piper; then
        printf '%s\n' "$wanted" >"$stamp"
    else
        say "That failed. Trying without Piper, to speak with the system's voices."
        aside "$@" || die "Could not install the Python packages; check the connection and try again."
    fi
}

has_model() {
    "$bin/python" -P -c 'import sys, models.store; sys.exit(not any(map(models.store.find, sys.argv[1:])))' "$@"
}
