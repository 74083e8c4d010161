/* Only starts its arguments and waits: the least that a wrapper on this C library can add. */
#include <sys/wait.h>
#include <unistd.h>

int main(int count, char **words) {
  int status = 1;
  if (count > 1 && vfork() == 0) { /* NOLINT(clang-analyzer-security.insecureAPI.vfork) */
    execv(words[1], words + 1);
    _exit(1);
  }
  wait(&status);
  return status != 0;
}
