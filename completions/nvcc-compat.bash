# shellcheck shell=bash
# `nvcc-compat complete` knows the candidates, and exits 1 where files fit too.

_nvcc_compat() {
  local line=${COMP_LINE:0:COMP_POINT} words lines candidate
  # Bash's own words are split at "=" too, and only the last piece, $2, is replaced.
  read -ra words <<<"$line"
  [[ $line != *[[:space:]] ]] || words+=('')
  local kept=${words[-1]%"$2"}
  COMPREPLY=()
  if ! lines=$("${words[0]/#\~/$HOME}" complete $((${#words[@]} - 2)) "${words[@]:1}" 2>/dev/null); then
    mapfile -t COMPREPLY < <(compgen -f -- "$2")
    compopt -o filenames
  fi
  while IFS=$'\t' read -r candidate _; do
    [[ -z $candidate ]] || COMPREPLY+=("${candidate#"$kept"}")
  done <<<"$lines"
}

complete -F _nvcc_compat nvcc-compat
