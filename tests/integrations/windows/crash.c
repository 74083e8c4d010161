/* Crashes as its first argument says, after naming the program to run in that case. */
#include "os/os.h"

#include <stdlib.h>

int main(int count, char **arguments) {
  Strings words = os_arguments(arguments);
  os_set_variable("FAKE", "arguments");
  os_replace_process_on_crash(strings_from(words.items + 2));
  os_set_variable("FAKE", "none");
  if (count > 1 && equal(words.items[1], "abort"))
    abort();
  return *(volatile int *)NULL;
}
