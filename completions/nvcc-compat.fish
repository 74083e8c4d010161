# `nvcc-compat complete` knows the candidates, and exits 1 where files fit too.

function __nvcc_compat_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    $words[1] complete (math (count $words) - 1) $words[2..] "$typed" 2>/dev/null
    or __fish_complete_path "$typed"
end

complete -c nvcc-compat --no-files --arguments '(__nvcc_compat_complete)'
