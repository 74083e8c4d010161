/* Clang as the CUDA compiler. */
#pragma once
#include "cure/actions.h"
#include "os/os.h"

extern const Action clang_actions[];
extern const Detector clang_detectors[];

/* Does what nvcc's command asks with the Clang that the settings name.
 * With `only_show`, prints the commands that it would run, for `nvcc-compat plan`. */
ExitStatus clang_backend(const Settings *settings, const Command *nvcc_command, bool only_show);

/* We were started under the name `fatbinary`, in place of that step. */
_Noreturn void clang_fatbinary_step(Strings words);
