# shellcheck shell=bash
# Sourced by the project's scripts: installs missing packages, and builds. All talk goes to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034  # The scripts that source this file use them.
{
  build_packages=(g++ make cmake libcli11-dev libfmt-dev libutf8proc-dev
    nlohmann-json3-dev libsodium-dev zlib1g-dev libexpat1-dev)
  test_packages=(libboost-test-dev python3 mandoc unicode-data dpkg-dev file zsh fish)
}

say() {
  printf 'parlor: %s\n' "$*" >&2
}

has_apt() {
  command -v dpkg-query >/dev/null && command -v apt-get >/dev/null
}

# Runs a command without its output, unless it fails. The caller's stdin is left unread.
quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) && return
  printf '%s\n' "$log" >&2
  return 2
}

# Two scripts in one pipeline take turns, where flock is there to arrange it.
in_turn() {
  if command -v flock >/dev/null; then
    (flock 9 && "$@" 9<&-) 9<"$root/tools/setup.sh"
  else
    "$@"
  fi
}

install_missing() {
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "as root, please run: apt-get install ${missing[*]}"
      return 2
    fi
    as_root=(sudo)
  fi
  say "installing ${missing[*]}"
  quietly "${as_root[@]}" apt-get update || say "could not refresh the package lists; going on"
  quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y --no-install-recommends "${missing[@]}"
}

# need PACKAGE...: without apt they are only remembered, for `build` to name if it fails.
needed=()
need() {
  needed+=("$@")
  if has_apt; then in_turn install_missing "$@"; fi
}

# shellcheck disable=SC2120  # The scripts that source this file give it options.
configure() {
  quietly cmake -S "$root" -B "$root/build" "$@" && return
  has_apt || say "install what Debian calls: ${needed[*]}"
  return 2
}

compile() {
  if [[ ! -e $root/build/bin/wordmask ]]; then
    say "building, which takes a few minutes the first time"
    configure || return
  fi
  quietly cmake --build "$root/build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@"
}

# build TARGET...
build() {
  in_turn compile "$@"
}
