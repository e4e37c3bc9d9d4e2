# shellcheck shell=bash
# What ./run and its jobs share. Paths are from the project's root.

game_packages=(g++ cmake ninja-build libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev zlib1g-dev
  libtomlplusplus-dev libpugixml-dev nlohmann-json3-dev libcli11-dev libfmt-dev doctest-dev
  librapidcheck-dev)

# need PACKAGE...: installs those of these Debian packages that are missing, and says which first.
need() {
  if ! command -v apt-get >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}" >&2
  local install="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends ${missing[*]}"
  if ((EUID == 0)); then
    as_root=(sh -c)
  elif command -v sudo >/dev/null; then
    as_root=(sudo sh -c)
  else
    as_root=(su -c)
  fi
  "${as_root[@]}" "$install" >&2
}

# configure PRESET: sets up build/PRESET, unless that is done.
configure() {
  need "${game_packages[@]}"
  [[ ! -f build/$1/build.ninja ]] || return 0
  # Debian's binary package of Dear ImGui is often incomplete: see third_party/imgui.cmake.
  if command -v apt-get >/dev/null; then
    scripts/debian-sources imgui || echo "Debian's sources of Dear ImGui could not be had." >&2
  fi
  cmake --preset "$1" -DPUSHDOWN_DOWNLOAD_IMGUI=ON --log-level=WARNING >&2
}

# build PRESET [TARGET...]
build() {
  configure "$1"
  cmake --build "build/$1" ${2:+--target "${@:2}"} >&2
}
