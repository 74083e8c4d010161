/* A compiler that takes no time, so that only a wrapper's own cost is measured.
 * Questions about the toolchain go to the real compiler, whose path is the macro REAL, under the name NAME. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void copy(const char *source, FILE *to) {
  char bytes[1 << 16];
  FILE *from = fopen(source, "rb");
  for (size_t size; from && (size = fread(bytes, 1, sizeof bytes, from));)
    fwrite(bytes, 1, size, to);
}

static void complain(long megabytes) {
  for (long line = 0, size = 0; size < megabytes * 1000000; line++)
    size += printf("main.cu(%ld): error: identifier \"name_%ld\" is undefined\n", line, line);
}

int main(int count, char **words) {
  const char *source = NULL, *output = NULL;
  int preprocesses = 0;
  for (int i = 1; i < count; i++) {
    source = strncmp(words[i], "main.", strlen("main.")) == 0 ? words[i] : source;
    output = strcmp(words[i], "-o") == 0 ? words[i + 1] : output;
    preprocesses |= strcmp(words[i], "-E") == 0;
  }
  if (!source) {
    words[0] = NAME;
    return execv(REAL, words);
  }
  if (getenv("STUB_MEGABYTES")) {
    complain(atol(getenv("STUB_MEGABYTES")));
    return 2;
  }
  if (strstr(source, "warned"))
    fprintf(stderr, "%s(3): warning #177-D: variable \"x\" was declared but never referenced\n    int x;\n", source);
  FILE *file = output ? fopen(output, "wb") : stdout;
  if (file && preprocesses)
    copy(source, file);
  return !file || fputs("\n", file) < 0;
}
