#!/usr/bin/env bats
# Each way to install gives a copy that runs the demo outside the checkout.

load ../helpers

setup_file() {
  cpack --config "${NVCC_COMPAT%/*}/CPackConfig.cmake" -B "$BATS_FILE_TMPDIR" >/dev/null
}

setup() {
  isolate
  use_toolchain cuda-13.0
}

# runs_demo PREFIX
runs_demo() {
  NVCC_COMPAT=$1/bin/nvcc-compat "$ROOT/scripts/demo"
  run -0 "$1/bin/nvcc-compat" plan -c "$ROOT/examples/demo/growth.cu"
  says "-include '?$1/share/nvcc-compat/shims/"
  [ -z "$(find "$1" -type l)" ]
}

@test "the .deb holds a working copy under /usr, and needs no shared library" {
  local package=("$BATS_FILE_TMPDIR"/nvcc-compat_*.deb)
  dpkg-deb --extract "${package[0]}" root
  runs_demo "$PWD/root/usr"
  [ "nvcc-compat $(dpkg-deb --field "${package[0]}" Version)" = "$("$NVCC_COMPAT" version)" ]
  run -0 file root/usr/bin/nvcc-compat
  says 'statically linked'
  run -0 apt-get --simulate --no-install-recommends install "${package[0]}"
  says '^Inst nvcc-compat '
}

@test "the .tar.gz works wherever it is unpacked" {
  mkdir 'my tools'
  tar -xf "$BATS_FILE_TMPDIR"/nvcc-compat-*-linux-*.tar.gz -C 'my tools' --strip-components 1
  runs_demo "$PWD/my tools"
}

@test "a clone of a Git URL installs, and the copy outlives the clone" {
  git clone -q "file://$ROOT" clone
  CMAKE_BUILD_TYPE=Debug clone/scripts/install prefix
  rm -rf clone
  runs_demo "$PWD/prefix"
}

@test "cmake --install puts the man pages, completions and licence where they are looked for" {
  cmake --install "${NVCC_COMPAT%/*}" --prefix "$PWD/prefix" >/dev/null
  cd prefix/share
  ls bash-completion/completions/nvcc-compat fish/vendor_completions.d/nvcc-compat.fish \
    zsh/{site-functions,vendor-completions}/_nvcc-compat nvcc-compat/completions/nvcc-compat.ps1 \
    doc/nvcc-compat/{LICENSE,README.md,docs/rules.md} ../bin/nvcc-compat-ci
  export MANPATH=$PWD/man MANWIDTH=200
  run -0 man nvcc-compat
  says 'nvcc-compat - a drop-in nvcc'
  local word
  for word in $("$NVCC_COMPAT" help | grep -oP '^  (nvcc-compat \K[a-z]+|\KNVCC_COMPAT_\w+)'); do says "$word"; done
  run -0 man 5 nvcc-compat-rules
  says undefined-device-symbol
}
