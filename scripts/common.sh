# shellcheck shell=bash
# What ./run and its jobs share. Paths are from the project's root.

game_packages=(g++ cmake ninja-build libsdl2-dev libsdl2-image-dev libvorbis-dev zlib1g-dev
  libminizip-dev libzstd-dev libtomlplusplus-dev libpugixml-dev nlohmann-json3-dev libcli11-dev
  libfmt-dev doctest-dev librapidcheck-dev xfonts-base)

# advise PACKAGE...: off Debian, prints the command that installs what is missing of these Debian
# packages. It does not stop the job, since the user may have them from elsewhere.
advise() {
  local column=0 install has package name missing='' unknown=''
  if command -v dnf >/dev/null; then
    column=2 install='sudo dnf install' has='rpm -q --whatprovides'
  elif command -v pacman >/dev/null; then
    column=3 install='sudo pacman -S --needed' has='pacman -T'
  elif command -v brew >/dev/null; then
    column=4 install='brew install' has='brew list'
  fi
  for package; do
    name=$(awk -v package="$package" -v column=$column 'column && $1 == package { print $column }' \
      third_party/packages.txt)
    case $name in
      '') unknown+=" $package" ;;
      -) ;;
      *) $has "$name" &>/dev/null || missing+=" $name" ;;
    esac
  done
  [[ ! $missing ]] || printf 'Some packages are missing. To install them:\n  %s\n' "$install$missing"
  [[ ! $unknown ]] || echo "This needs your system's equivalents of these Debian packages:$unknown"
}

# need PACKAGE...: installs those of these Debian packages that are missing, and says which first.
need() {
  if ! command -v apt-get >/dev/null; then
    advise "$@" >&2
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
  flock "${BASH_SOURCE[0]}" "${as_root[@]}" "$install" >&2 # Two jobs cannot use apt at once.
}

# conda_forge COMMAND FOLDER [ARGS]: runs micromamba, or conda, on the environment in that folder.
conda_forge() {
  local conda
  if ! conda=$(command -v micromamba || command -v conda); then
    cat >&2 <<'TEXT'
This needs micromamba, or conda, on the PATH. To install micromamba:
  "${SHELL}" <(curl -L micro.mamba.pm/install.sh)    # or, with Homebrew: brew install micromamba
TEXT
    exit 1
  fi
  "$conda" "$1" --yes --quiet --prefix "$2" --override-channels --channel conda-forge "${@:3}" >&2
}

# Puts conda-forge's newest compiler, CMake and libraries in build/newest-tools, and on the PATH.
use_newest_tools() {
  local folder=$PWD/build/newest-tools before
  if [[ -x $folder/bin/g++ ]]; then
    before=$(ls "$folder/conda-meta")
    conda_forge update "$folder" --all
    [[ $before == "$(ls "$folder/conda-meta")" ]] || rm -rf build/newest
  else
    echo "Installing: the newest GCC, CMake and libraries from conda-forge, into $folder" >&2
    conda_forge create "$folder" gcc gxx cmake ninja sdl2 sdl2_image libvorbis zlib tomlplusplus \
      minizip zstd pugixml nlohmann_json cli11 fmt doctest rapidcheck \
      libavif xorg-xorgproto # SDL's CMake files and headers use these, but its packages lack them.
  fi
  PATH=$folder/bin:$PATH
}

# On Debian, for the sanitizers: g++ takes nearly twice as long to compile with them.
use_clang_19() {
  command -v apt-get >/dev/null || return 0
  need clang-19 libclang-rt-19-dev
  export CXX=clang++-19
}

# configure PRESET: sets up build/PRESET, unless that is done since the presets changed.
configure() {
  [[ $1 == newest ]] || need "${game_packages[@]}"
  [[ ! build/$1/build.ninja -nt CMakePresets.json ]] || return 0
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
