/* Seeded random commands keep their meaning when they are printed, edited or put in an options file. */
#include "command/command.h"
#include "command/words.h"

#include <setjmp.h>

#include <cmocka.h>

enum { TRIALS = 2000 };

static uint64_t seed = 1;

static size_t below(size_t bound) {
  seed = seed * 6364136223846793005U + 1442695040888963407U;
  return (size_t)(seed >> 33) % bound;
}

static const char *random_text(void) {
  static const char *const pieces[] = {"a", "-c", "=", ",", " ", "\t", "\n", "\"", "'", "\\", "$", "`", "*", "é", ";"};
  Buffer text = {0};
  buffer_add_char(&text, 'v');
  for (size_t count = below(6); count--;)
    buffer_add_text(&text, pieces[below(COUNT(pieces))]);
  return text.data;
}

/* Adds one option in one of its spellings, and what it must be read as. */
static void add_option(Dialect dialect, Strings *words, Args *meant) {
  OptionTable table = dialect == DIALECT_NVCC ? nvcc_options : dialect == DIALECT_CLANG ? clang_options : gcc_options;
  const Option *option = &table.items[below(table.count)];
  if (is_one_of(option->name, "-optf -Werror -O")) /* each has rules of its own for the next word */
    return;
  const char *spelling = option->alias && (option->kind == ATTACHED || below(2)) ? option->alias : option->name;
  const char *value = option->kind == FLAG ? NULL : random_text();
  bool can_join = option->kind == JOINED || option->kind == JOINED_LIST;
  if (option->kind == ATTACHED || (can_join && spelling == option->name && below(2)))
    PUSH(words, format("%s%s", spelling, value));
  else if (value && below(2))
    PUSH(words, format("%s=%s", spelling, value));
  else
    strings_extend(words, STRINGS(spelling, value));
  PUSH(meant, (Arg){.option = option, .value = value});
}

static Strings random_command(Dialect dialect, Args *meant) {
  Strings words = {0};
  for (size_t count = below(12); count--;) {
    add_option(dialect, &words, meant);
    if (!below(4)) {
      PUSH(&words, random_text());
      PUSH(meant, (Arg){.word = words.items[words.count - 1], .is_input = true});
    }
  }
  return words;
}

static void assert_means(Args found, Args meant) {
  assert_int_equal(found.count, meant.count);
  for (size_t i = 0; i < meant.count; i++) {
    const Arg *a = &found.items[i], *b = &meant.items[i];
    assert_int_equal(a->is_input, b->is_input);
    assert_string_equal(a->option ? a->option->name : a->word, b->option ? b->option->name : b->word);
    assert_string_equal(a->value ? a->value : "none", b->value ? b->value : "none");
  }
}

static void every_spelling_is_read_and_printed_back(void **state) {
  (void)state;
  for (int trial = 0; trial < TRIALS; trial++) {
    Dialect dialect = (Dialect)below(3);
    Args meant = {0};
    Strings words = random_command(dialect, &meant);
    Command command = {.dialect = dialect, .args = args_parse(dialect, words)};
    assert_means(command.args, meant);
    assert_string_equal(strings_join(command_words(&command), "|"), strings_join(words, "|"));
  }
}

static void an_edit_changes_only_its_own_place(void **state) {
  (void)state;
  for (int trial = 0; trial < TRIALS; trial++) {
    Dialect dialect = (Dialect)below(3);
    Args meant = {0}, added = {0};
    Command original = {.dialect = dialect, .args = args_parse(dialect, random_command(dialect, &meant))};
    Command edited = command_copy(&original);
    size_t place = below(meant.count + 1);
    command_insert(&edited, place, random_command(dialect, &added));
    edited.args = args_parse(dialect, command_words(&edited));
    assert_means((Args){edited.args.items + (added.count ? place : 0), added.count, 0}, added);
    for (size_t i = 0; i < added.count; i++)
      command_remove_at(&edited, place);
    assert_means(edited.args, meant);
    assert_means(original.args, meant);
  }
}

static void assert_is_only(Strings words, const char *word) {
  assert_int_equal(words.count, 1);
  assert_string_equal(words.items[0], word);
}

static void a_quoted_word_is_split_back_to_itself(void **state) {
  (void)state;
  for (int trial = 0; trial < TRIALS; trial++) {
    const char *word = random_text();
    assert_is_only(split_shell_words(quote_for_shell(word)), word);
    assert_is_only(split_nvcc_list(quote_for_nvcc_list(word)), word);
    Dialect dialect = (Dialect)below(3);
    bool whole = true;
    if (fits_options_file(dialect, word))
      assert_is_only(split_options_file(dialect, span_of(quote_for_options_file(dialect, word)), &whole), word);
    assert_true(whole);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_spelling_is_read_and_printed_back),
      cmocka_unit_test(an_edit_changes_only_its_own_place),
      cmocka_unit_test(a_quoted_word_is_split_back_to_itself),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
