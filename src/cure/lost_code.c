/* Follows calls from each kernel and works out which 64-bit registers and stack slots can only hold a number. A call,
 * load or store through such a register had a host address. */
#include "cure/lost_code.h"

#include "cure/ptx_module.h"
#include "util/demangle.h"

enum { MOST_PARAMETERS = 32, DEEPEST_CALL = 400 };

typedef struct {
  const char *lost;
  bool returns_number;
} Verdict;

typedef struct {
  PtxModule module;
  PtxKind kind;
  Table known; /* a function and its numbers give an index into the verdicts */
  VECTOR(Verdict) verdicts;
  int depth;
} Search;

/* One function, called with numbers in certain parameters. */
typedef struct {
  Search *search;
  PtxFunction *function;
  unsigned numbers; /* a bit for each parameter */
  Table addresses;  /* the registers that may hold a real address */
  bool divides;     /* then a product may be an address rounded to its alignment */
  unsigned next_numbers;
  Verdict last_call, verdict;
} Frame;

static Verdict judge(Search *search, PtxFunction *function, unsigned numbers);

static bool is_wide_register(const char *word) {
  return starts_with(word, "%rd");
}

static bool is_literal(const char *word) {
  return strchr("-0123456789", word[0]);
}

static bool is_number(const Frame *frame, const char *word) {
  return is_literal(word) ||
         ((is_wide_register(word) || starts_with(word, "%SP+")) &&
          table_find(&frame->function->written, span_of(word)) && !table_find(&frame->addresses, span_of(word)));
}

static bool is_operation(const Strings *words, const char *names) {
  char operation[16] = {0};
  size_t size = strcspn(words->items[0], ".");
  memcpy(operation, words->items[0], size < sizeof operation ? size : 0);
  return is_one_of(operation, names);
}

/* The bit for the parameter that ends `name`, if the offset after it is 0 or absent. */
static unsigned parameter_bit(const char *name, const char *offset) {
  const char *digits = name + strlen(name);
  while (digits > name && is_literal(digits - 1))
    digits--;
  int index = leading_number(digits);
  return index < MOST_PARAMETERS && (!offset || equal(offset, "0")) ? 1U << index : 0;
}

static bool gives_number(const Frame *frame, const PtxStatement *statement) {
  const Strings *words = &statement->words;
  if (statement->slot)
    return is_number(frame, statement->writes ? statement->slot : words->items[words->count - 1]);
  if (starts_with(words->items[0], "ld.param") && words->count > 2)
    return equal(words->items[2], "retval0")
               ? frame->last_call.returns_number && equal("0", words->count > 3 ? words->items[3] : "0")
               : (frame->numbers & parameter_bit(words->items[2], words->items[3])) != 0;
  if (is_operation(words, "cvt") || (is_operation(words, "shl mul") && !frame->divides))
    return true;
  if (!is_operation(words, "mov add sub selp shl mul"))
    return false;
  for (size_t i = 2; i < words->count; i++)
    if (!is_number(frame, words->items[i]) && !starts_with(words->items[i], "%p"))
      return false;
  return true;
}

static void record(Frame *frame, const char *what) {
  if (!frame->verdict.lost)
    frame->verdict.lost = format("%.200s %s", demangle(frame->function->name), what);
}

static void follow(Frame *frame, PtxFunction *callee, unsigned numbers) {
  frame->last_call = judge(frame->search, callee, numbers);
  if (!frame->last_call.lost || frame->verdict.lost)
    return;
  frame->verdict.lost = judge(frame->search, callee, 0).lost;
  record(frame, "uses a host variable"); /* if the callee is sound but for our arguments */
}

static void read_call(Frame *frame, const Strings *words) {
  const char *target = words->items[equal(words->items[1], "retval0") ? 2 : 1];
  PtxFunction *callee = target ? ptx_function(&frame->search->module, target) : NULL;
  frame->last_call = (Verdict){0};
  if (callee)
    follow(frame, callee, frame->search->kind.loses_variables ? frame->next_numbers : 0);
  else if (target && is_number(frame, target))
    record(frame, "calls host code");
  frame->next_numbers = 0;
}

/* The words are: st.param, the parameter, perhaps an offset, and the value. */
static void read_argument(Frame *frame, const Strings *words) {
  bool number = ends_with(words->items[0], "64") && is_number(frame, words->items[words->count - 1]);
  unsigned bit = parameter_bit(words->items[1], words->count > 3 ? words->items[2] : NULL);
  if (starts_with(words->items[1], "func_retval"))
    frame->verdict.returns_number = bit ? number : frame->verdict.returns_number;
  else if (number)
    frame->next_numbers |= bit;
}

static void read_statement(Frame *frame, const PtxStatement *statement) {
  const Strings *words = &statement->words;
  if (is_operation(words, "call")) {
    read_call(frame, words);
    return;
  }
  if (starts_with(words->items[0], "st.param"))
    read_argument(frame, words);
  else if (statement->generic_address && frame->search->kind.loses_variables &&
           is_number(frame, statement->generic_address))
    record(frame, "uses a host variable");
  PtxFunction *pointed_to =
      is_operation(words, "mov") ? ptx_function(&frame->search->module, words->items[words->count - 1]) : NULL;
  if (pointed_to)
    follow(frame, pointed_to, 0);
  const char *result = statement->writes ? words->items[1] : statement->slot;
  if (result && is_number(frame, result) && !gives_number(frame, statement))
    table_add(&frame->addresses, span_of(result));
}

/* A pointer that the code tests against null may well be null. Not so `this`, which nvcc tests of its own accord. */
static void exempt_tested_pointers(Frame *frame) {
  Strings object = {0};
  const PtxStatement *load = NULL;
  EACH (PtxStatement, statement, frame->function->statements) {
    const char *const *word = statement->words.items, *last = word[statement->words.count - 1];
    if (starts_with(word[0], "ld.param") && starts_with(last, "_ZN") && ends_with(last, "_param_0"))
      PUSH(&object, word[1]);
    if (statement->slot && strings_have(object, statement->writes ? statement->slot : last))
      PUSH(&object, statement->writes ? word[1] : statement->slot);
    bool tests_for_null =
        (starts_with(word[0], "setp.eq") || starts_with(word[0], "setp.ne")) && equal(last, "0") && word[2];
    if (tests_for_null && !strings_have(object, word[2])) {
      table_add(&frame->addresses, span_of(word[2]));
      if (load && equal(load->words.items[1], word[2]))
        table_add(&frame->addresses, span_of(load->slot));
    }
    load = statement->slot ? statement : load;
  }
}

static void survey(Frame *frame) {
  exempt_tested_pointers(frame);
  EACH (PtxStatement, statement, frame->function->statements) {
    const Strings *words = &statement->words;
    frame->divides |= is_operation(words, "shr div") && is_wide_register(words->items[1]);
    if (is_operation(words, "add") && words->count > 3 && equal(words->items[2], "%SP")) /* others may write to it */
      table_add(&frame->addresses, span_of(format("%%SP+%s", words->items[3])));
  }
}

/* Every register starts as a number, and a pass that finds no new address is the true one. */
static Verdict judge_afresh(Search *search, PtxFunction *function, unsigned numbers) {
  Frame frame = {.search = search, .function = function, .numbers = numbers};
  ptx_read_body(function);
  survey(&frame);
  size_t addresses = 0;
  do {
    addresses = frame.addresses.count;
    frame.verdict = (Verdict){0};
    EACH (PtxStatement, statement, function->statements)
      read_statement(&frame, statement);
  } while (frame.addresses.count != addresses);
  return frame.verdict;
}

static Verdict judge(Search *search, PtxFunction *function, unsigned numbers) {
  Span key = span_of(format("%x %s", numbers, function->name));
  if (!table_add(&search->known, key))
    return search->verdicts.items[*table_find(&search->known, key)];
  if (search->depth == DEEPEST_CALL)
    return (Verdict){"its calls nest too deeply to check", false};
  size_t index = search->verdicts.count;
  *table_find(&search->known, key) = (unsigned)index;
  PUSH(&search->verdicts, (Verdict){0}); /* what a recursive call sees */
  search->depth++;
  Verdict verdict = judge_afresh(search, function, numbers);
  search->depth--;
  return search->verdicts.items[index] = verdict;
}

const char *ptx_lost_code(const char *ptx, PtxKind kind) {
  Search search = {.module = ptx_module(ptx), .kind = kind};
  EACH (PtxFunction, function, search.module.functions) {
    bool is_root = function->is_kernel || function->is_in_table || (kind.relocatable && function->is_visible);
    const char *lost = is_root ? judge(&search, function, 0).lost : NULL;
    if (lost)
      return lost;
  }
  return NULL;
}
