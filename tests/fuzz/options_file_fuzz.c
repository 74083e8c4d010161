/* An options file, which may name itself as `self`: the words that we read from it can be written back. */
#include "fuzz.h"

#include "command/command.h"
#include "command/words.h"

void fuzz_prepare(void) {}

static void write_back(Dialect dialect, Strings words) {
  Strings fitting = {0};
  Buffer text = {0};
  EACH (String, word, words)
    if (fits_options_file(dialect, *word)) {
      PUSH(&fitting, *word);
      buffer_format(&text, "%s\n", quote_for_options_file(dialect, *word));
    }
  bool whole = true;
  CHECK(are_same_words(split_options_file(dialect, buffer_span(&text), &whole), fitting) && whole);
}

void fuzz(Span input) {
  if (has_bytes(input, "/")) /* it could name any file of the machine */
    return;
  saved_as("self", input);
  command_parse(DIALECT_NVCC, STRINGS("-optf", "self"));
  command_parse(DIALECT_GCC, STRINGS("@self"));
  split_flags_variable(span_copy(input), &(bool){true});
  write_back(DIALECT_NVCC, split_options_file(DIALECT_NVCC, input, &(bool){true}));
  write_back(DIALECT_GCC, split_options_file(DIALECT_GCC, input, &(bool){true}));
}
