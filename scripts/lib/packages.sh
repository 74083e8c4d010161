# shellcheck shell=bash
# Install packages by name with apt, pip and micromamba. Sourced; safe to use from several processes at once.

export TOOLCHAINS=${TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/nvcc-compat-toolchains}
export PYTHON_LINTERS=$TOOLCHAINS/python-linters ACTIONLINT=$TOOLCHAINS/actionlint/bin/actionlint

die() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# locked NAME COMMAND...: run the command once no other process holds the lock NAME.
locked() (
  mkdir -p "$TOOLCHAINS"
  exec {lock}>"$TOOLCHAINS/.lock-$1"
  flock "$lock"
  "${@:2}"
)

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    command -v sudo >/dev/null || die "needs root or sudo for: $*"
    sudo "$@"
  fi
}

apt_get() {
  locked apt as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 "$@" </dev/null >&2
}

apt_update() {
  local stamp=$TOOLCHAINS/.apt-updated
  [[ -z $(find "$stamp" -mmin -60 2>/dev/null) ]] || return 0
  apt_get update
  touch "$stamp"
}

apt_has_installed() {
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

apt_offers() {
  apt_has_installed "$1" && return
  apt_update
  [[ $(LC_ALL=C apt-cache policy "$1") == *'Candidate: '[0-9]* ]]
}

apt_install() {
  local package missing=()
  command -v apt-get >/dev/null || die "only Debian and Ubuntu are set up automatically; needed: $*"
  for package; do
    apt_has_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "installing ${missing[*]}" >&2
  apt_update
  apt_get install -y --no-install-recommends -o Dpkg::Use-Pty=0 "${missing[@]}"
}

# pip_install FOLDER PACKAGE...
pip_install() {
  python3 -m pip --version >/dev/null 2>&1 || apt_install python3-pip
  PIP_ROOT_USER_ACTION=ignore python3 -m pip install -q --no-cache-dir --no-compile --only-binary=:all: --target "$@"
}

# Neither Debian nor Ubuntu packages micromamba, so conda's Python client fetches it from conda-forge.
bootstrap_micromamba() {
  local prefix=$TOOLCHAINS/micromamba client
  [[ ! -x $prefix/bin/micromamba ]] || return 0
  client=$(mktemp -d)
  pip_install "$client" py-rattler
  PYTHONPATH=$client python3 "${BASH_SOURCE[0]%/*}/fetch_micromamba.py" "$prefix"
  rm -rf "$client"
}

# conda_install PREFIX PACKAGE...: create the prefix, or add to it.
conda_install() {
  local micromamba output verb=create
  if ! micromamba=$(command -v micromamba); then
    locked conda bootstrap_micromamba
    micromamba=$TOOLCHAINS/micromamba/bin/micromamba
  fi
  [[ ! -d $1/conda-meta ]] || verb=install
  # One at a time, as all prefixes share the package cache. Its -q would hide errors too.
  output=$(locked conda "$micromamba" "$verb" -y --override-channels -c conda-forge -p "$@" 2>&1) && return
  tail -n 20 <<<"$output" >&2
  return 1
}

debian_mirror() {
  local mirror=${DEBIAN_MIRROR:-}
  if [[ -z $mirror ]]; then
    apt_update
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  fi
  if [[ -z $mirror ]]; then
    # Ubuntu has no Debian source, but apt's templates know the default one.
    apt_install python-apt-common
    mirror=$(awk '$1 == "BaseURI:" && $2 ~ /\/debian\/?$/ {print $2; exit}' /usr/share/python-apt/templates/Debian.info)
  fi
  echo "${mirror:?set DEBIAN_MIRROR to the address of a Debian mirror}"
}

# debian_unpack FOLDER SUITE PACKAGE...: unpack packages of any Debian release, leaving the system's apt state alone.
debian_unpack() {
  local folder=$1 suite=$2 work mirror deb
  shift 2
  apt_install debian-archive-keyring
  mirror=$(debian_mirror)
  work=$(mktemp -d)
  mkdir -p "$work/lists/partial" "$folder"
  echo "deb [arch=amd64 target=Packages signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main non-free" \
    >"$work/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o Dir::State::Status=/dev/null
    -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  (cd "$work" && "${apt[@]}" download "$@")
  for deb in "$work"/*.deb; do dpkg -x "$deb" "$folder"; done
  rm -rf "$work"
}
