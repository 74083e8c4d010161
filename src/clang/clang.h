/* Clang as the CUDA compiler. */
#pragma once
#include "cure/actions.h"
#include "os/os.h"

extern const Action clang_actions[];
extern const Detector clang_detectors[];

/* The toolkit that this command names, or that Clang would find, or else the default one. NULL if there is none. */
const Toolkit *clang_toolkit(const Settings *settings, const Command *command);

/* Does what nvcc's command asks with the Clang that the settings name.
 * With `only_show`, prints the commands that it would run, for `nvcc-compat plan`. */
ExitStatus clang_backend(const Settings *settings, const Command *nvcc_command, bool only_show);

/* Where its back end fails, Clang saves megabytes for a bug report. Nobody hears of those of a failure that is cured.
 */
void clang_remove_crash_files(Strings lines);

/* We were started under the name `fatbinary` or `clang-ptxas`, in place of one of Clang's steps. */
_Noreturn void clang_fatbinary_step(Strings words);
_Noreturn void clang_ptxas_step(Strings words);
