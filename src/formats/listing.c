#include "formats/listing.h"

#include "base/table.h"
#include "formats/code_tokens.h"
#include "storage/files.h"

#include <ctype.h>

#define STATEMENT_WORDS "if else for while do switch case default break continue return goto __asm __asm__ asm"

static const char KEYWORDS[] = STATEMENT_WORDS
    " sizeof void char short int long float double signed unsigned const volatile static extern struct union enum "
    "_Bool __int128 __int128_t __uint128_t __restrict__ __alignof__ threadIdx blockIdx blockDim gridDim warpSize";

/* Builtins that the back end knows, also with a last "f". Most are listed without their "__builtin_". */
static const char BUILTINS[] =
    "__copy_param __val_param memset memcpy alloca expect unreachable assume assume_aligned huge_val inf nan nans "
    "fdivide isnan isinf isfinite signbit abs labs llabs clz clzll popcount popcountll ffs acos acosh asin asinh atan "
    "atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp10 exp2 expm1 fabs fdim floor fma fmax fmin fmod frexp "
    "hypot "
    "ilogb ldexp lgamma llrint llround log log10 log1p log2 logb lrint lround nearbyint nextafter pow remainder rint "
    "round scalbln scalbn sin sinh sqrt tan tanh tgamma trunc";

typedef struct {
  Lexer start; /* of a function's heading or a variable's value */
  bool is_function, is_reached;
} Definition;

typedef struct {
  Table declared; /* a name with a body or a value gives its place among the definitions, from 1 */
  VECTOR(Definition) definitions;
  VECTOR(size_t) pending;
  bool is_relocatable;
  HostNames *host_names;
} Listing;

static bool begins_with(Span name, const char *prefix) {
  return name.size > strlen(prefix) && starts_with(name.data, prefix);
}

static int nesting(Token token, const char *pair) {
  return token.kind != TOKEN_PUNCTUATOR ? 0 : (*token.text.data == pair[0]) - (*token.text.data == pair[1]);
}

static void skip_body(Lexer *lexer) {
  for (int depth = 1; depth > 0;) {
    Token token = next_code_token(lexer);
    depth = token.kind == TOKEN_END ? 0 : depth + nesting(token, "{}");
  }
}

static void reach(Listing *listing, size_t index) {
  if (!listing->definitions.items[index].is_reached)
    PUSH(&listing->pending, index);
  listing->definitions.items[index].is_reached = true;
}

/* Declarations */

static void add_definition(Listing *listing, Definition definition, Span name, bool is_root) {
  PUSH(&listing->definitions, definition);
  table_add(&listing->declared, name);
  *table_find(&listing->declared, name) = (unsigned)listing->definitions.count;
  if (is_root)
    reach(listing, listing->definitions.count - 1);
}

/* What comes before a body, a value or the end of a declaration. */
typedef struct {
  Lexer start;
  Span function; /* its name, if it declares one */
  Span last_name;
  bool is_kernel, is_enum;
  bool is_private; /* other files have their own copy, or no access */
  Token end;
} Heading;

static Heading read_heading(Lexer *lexer) {
  Heading heading = {.start = *lexer, .last_name = span_of("")};
  int parentheses = 0;
  Token token, before = {0};
  for (; (token = next_code_token(lexer)).kind != TOKEN_END && !token_is_one_of(token, "{ = ;"); before = token) {
    heading.is_kernel |= token_is(token, "__global__");
    heading.is_private |= token_is_one_of(token, "static __inline__ nv_linkonce_odr nv_weak_odr");
    heading.is_enum |= token_is(token, "enum");
    bool follows_name = before.kind == TOKEN_IDENTIFIER && !token_is(before, "__attribute__");
    if (token_is(token, "(") && !parentheses && follows_name)
      heading.function = before.text;
    parentheses += nesting(token, "()");
    heading.last_name = token.kind == TOKEN_IDENTIFIER ? token.text : heading.last_name;
  }
  heading.end = token;
  heading.function = token_is(before, ")") ? heading.function : (Span){0};
  heading.is_enum &= token_is(token, "{") && !heading.function.size;
  return heading;
}

/* Returns the token that ended it. */
static Token declare_until(Table *names, Lexer *lexer, const char *ends) {
  Token token;
  while ((token = next_code_token(lexer)).kind != TOKEN_END && !token_is_one_of(token, ends))
    if (token.kind == TOKEN_IDENTIFIER)
      table_add(names, token.text);
  return token;
}

/* The host may read any variable but a table of virtual functions, so its initial value counts as reached. */
static void read_declarations(Listing *listing, Lexer lexer) {
  for (Heading heading; (heading = read_heading(&lexer)).end.kind != TOKEN_END;) {
    bool has_body = token_is(heading.end, "{");
    if (has_body && heading.function.size) {
      add_definition(listing, (Definition){heading.start, true}, heading.function,
                     heading.is_kernel || (listing->is_relocatable && !heading.is_private));
      skip_body(&lexer);
      continue;
    }
    declare_until(&listing->declared, &heading.start, heading.is_enum ? ";" : "{ = ;");
    if (has_body) {
      skip_body(&lexer);
    } else if (token_is(heading.end, "=")) {
      add_definition(listing, (Definition){lexer}, heading.last_name, !begins_with(heading.last_name, "_ZTV"));
      declare_until(&(Table){0}, &lexer, ";");
    }
  }
}

/* Uses */

static bool is_builtin(Span name) {
  size_t prefix = begins_with(name, "__builtin_") ? strlen("__builtin_") : 0;
  Span plain = {name.data + prefix, name.size - prefix}, without_f = {plain.data, plain.size - 1};
  return span_is_one_of(plain, BUILTINS) ||
         (plain.data[without_f.size] == 'f' && span_is_one_of(without_f, BUILTINS) && !span_is(plain, "signbitf"));
}

/* The front end's own variables and helpers, and the intrinsics that it does not declare. A constructor for an array is
 * an argument of __cxa_vec_ctor, and is judged as that. */
static bool is_made_up(Span name) {
  static const char *const prefixes[] = {"__cuda_local_var_", "__nv_",   "__nvvm_",    "__gen_nvvm_",
                                         "__cxa_vec_",        "__mma_",  "__hmma_",    "__imma_",
                                         "__bmma_",           "__dmma_", "__match32_", "__match64_"};
  for (size_t i = 0; i < COUNT(prefixes); i++)
    if (begins_with(name, prefixes[i]))
      return true;
  return begins_with(name, "__T") && strchr("0123456789", name.data[strlen("__T")]);
}

/* The runtime's enumerations are not listed, and an object such as std::nullopt has no content to read. */
static bool is_library_constant(Span name, Token after) {
  return (begins_with(name, "_ZSt") ||
          (begins_with(name, "cuda") && isupper((unsigned char)name.data[strlen("cuda")]))) &&
         !token_is_one_of(after, "( [");
}

static void read_use(Listing *listing, Span name, Token after) {
  const unsigned *place = table_find(&listing->declared, name);
  if (place && *place)
    reach(listing, *place - 1);
  if (!place && !is_made_up(name) && !span_is_one_of(name, KEYWORDS) && !is_builtin(name) &&
      !is_library_constant(name, after))
    strings_add_once(token_is(after, "(") ? &listing->host_names->called : &listing->host_names->others,
                     span_copy(name));
}

static bool names_entity(Token before, Token after) {
  bool is_label = token_is(before, "goto") || (token_is(after, ":") && token_is_one_of(before, "; { } :"));
  return !is_label && !token_is_one_of(before, ". -> struct union enum");
}

static bool starts_declaration(Token before, Token token, Token after) {
  if (!token_is_one_of(before, "; { }") || token_is_one_of(token, STATEMENT_WORDS))
    return false;
  return after.kind == TOKEN_IDENTIFIER || token_is(after, "*") ||
         (token_is(after, "(") && token_is_one_of(token, KEYWORDS));
}

static void read_definition(Listing *listing, Lexer lexer, bool is_function) {
  Table locals = {0};
  Token token, before = is_function ? declare_until(&locals, &lexer, "{") : (Token){0};
  for (int braces = is_function; (token = next_code_token(&lexer)).kind != TOKEN_END; before = token) {
    braces += nesting(token, "{}");
    if (!braces && (is_function || token_is(token, ";")))
      break;
    if (token.kind != TOKEN_IDENTIFIER)
      continue;
    Token after = peek_code_token(lexer);
    if (is_function && starts_declaration(before, token, after))
      token = declare_until(&locals, &lexer, "; =");
    else if (!table_find(&locals, token.text) && names_entity(before, after))
      read_use(listing, token.text, after);
  }
  release(locals.entries);
}

bool read_host_names(const char *listing_path, bool is_relocatable, HostNames *names) {
  enum { LARGEST_LISTING = 1 << 30 };
  Buffer text = {0};
  if (!read_file(listing_path, LARGEST_LISTING, &text).ok)
    return false;
  Listing listing = {.is_relocatable = is_relocatable, .host_names = names};
  read_declarations(&listing, lexer_start(buffer_span(&text)));
  for (size_t i = 0; i < listing.pending.count; i++) {
    Definition definition = listing.definitions.items[listing.pending.items[i]];
    read_definition(&listing, definition.start, definition.is_function);
  }
  buffer_release(&text);
  return true;
}
