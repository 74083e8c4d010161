/* Makes each texture or surface reference at namespace scope a __constant__ variable, followed by an object that takes
 * its constructor's arguments (shims/legacy/textures/declare.h):
 *   texture<float> t(1);  ->  texture<float> __constant__ t; static ::nvcc_compat::textures::Defined NAME(t, 1);
 * A reference that is left alone stays a host variable, which device code fails to compile with. */
#include "rewrite/edits.h"

typedef struct {
  Edits *edits;
  const char *text;
  const char *constant; /* __constant__, or what the preprocessor made of it */
  const char *scope;    /* the open namespaces, as "::a::b" */
  Strings outer_scopes;
  Strings aliases;     /* typedefs of reference types */
  Strings look_alikes; /* the project's own templates, as "::gfx::texture" */
} Walk;

typedef struct {
  Token first, last;   /* of the name, which in a macro may be pasted together */
  Token opening, next; /* the bracket before any arguments; what follows the declarator */
  Token closing;
} Declarator;

static bool means_look_alike(const Walk *walk, Token name) {
  EACH (String, own, walk->look_alikes) {
    size_t scope_size = (size_t)(strrchr(*own, ':') - 1 - *own);
    if (token_is(name, *own + scope_size + 2) && strncmp(walk->scope, *own, scope_size) == 0 &&
        (walk->scope[scope_size] == '\0' || walk->scope[scope_size] == ':'))
      return true;
  }
  return false;
}

static bool is_alias(const Walk *walk, Token name) {
  EACH (String, alias, walk->aliases) {
    if (token_is(name, *alias))
      return true;
  }
  return false;
}

/* After an opening bracket: takes all up to its partner, which it returns. Gives up at the end of a statement. */
static Token skip_brackets(Lexer *lexer, const char *opening, const char *closing) {
  for (int depth = 1;;) {
    Token token = next_code_token(lexer);
    depth += token_is(token, opening) - token_is(token, closing);
    if (depth == 0 || token.text.size == 0 || token_is(token, ";"))
      return token;
  }
}

/* Takes the rest of a reference type that starts with this token. */
static bool take_reference_type(const Walk *walk, Token token, Lexer *lexer) {
  bool global = token_is(token, "::");
  if (global)
    token = next_code_token(lexer);
  if (token_is_one_of(token, "texture surface") && (global || !means_look_alike(walk, token)))
    return token_is(next_code_token(lexer), "<") && token_is(skip_brackets(lexer, "<", ">"), ">");
  while (token_is(peek_code_token(*lexer), "::")) {
    next_code_token(lexer);
    token = next_code_token(lexer);
  }
  return is_alias(walk, token);
}

/* Tells a constructor's arguments from the parameters of a function that returns a reference. */
static bool starts_arguments(Lexer lexer) {
  Token first = next_code_token(&lexer);
  if (first.kind == TOKEN_NUMBER || token_is_one_of(first, "true false cudaCreateChannelDesc"))
    return true;
  return token_is(next_code_token(&lexer), ",") &&
         token_is_one_of(next_code_token(&lexer), "cudaFilterModePoint cudaFilterModeLinear");
}

static bool take_declarator(Lexer *lexer, Declarator *declarator) {
  *declarator = (Declarator){.first = next_code_token(lexer)};
  declarator->last = declarator->first;
  Token next = next_code_token(lexer);
  while (token_is(next, "#") && token_is(next_code_token(lexer), "#")) {
    declarator->last = next_code_token(lexer);
    next = next_code_token(lexer);
  }
  if (token_is_one_of(next, "( {") && starts_arguments(*lexer)) {
    declarator->opening = next;
    declarator->closing = token_is(next, "(") ? skip_brackets(lexer, "(", ")") : skip_brackets(lexer, "{", "}");
    if (!token_is_one_of(declarator->closing, ") }"))
      return false;
    next = next_code_token(lexer);
  }
  declarator->next = next;
  return declarator->first.kind == TOKEN_IDENTIFIER &&
         (token_is_one_of(next, ", ;") || next.kind == TOKEN_DIRECTIVE_END);
}

static const char *name_of(Declarator declarator) {
  Buffer name = {0};
  const char *start = declarator.first.text.data, *end = declarator.last.text.data + declarator.last.text.size;
  Lexer lexer = lexer_start((Span){start, (size_t)(end - start)});
  for (Token token; (token = lexer_next(&lexer)).kind != TOKEN_END;)
    buffer_add(&name, token.text);
  return buffer_text(&name);
}

static void rewrite_declarator(const Walk *walk, Declarator declarator, const char *storage, bool in_macro) {
  const char *name = name_of(declarator);
  /* The place keeps repeated extern declarations apart, and the name the uses of one macro. */
  const char *companion = format("; static ::nvcc_compat::textures::%s nvcc_compat_%zu_%s%s",
                                 equal(storage, "extern ") ? "Declared" : "Defined",
                                 (size_t)(declarator.first.text.data - walk->text), in_macro ? "##" : "", name);
  edit_insert_before(walk->edits, declarator.first, format(" %s ", walk->constant));
  if (declarator.opening.text.size) {
    edit_insert_after(walk->edits, declarator.last, companion);
    edit_insert_after(walk->edits, declarator.opening, format("%s, ", name));
  } else {
    edit_insert_after(walk->edits, declarator.last, format("%s(%s)", companion, name));
  }
  if (token_is(declarator.next, ","))
    edit_replace(walk->edits, declarator.next.text, format("; %sdecltype(%s) ", storage, name));
}

static void rewrite_declarators(Walk *walk, Lexer lexer, const char *storage) {
  Declarator declarator;
  Lexer ahead = lexer;
  do {
    if (!take_declarator(&ahead, &declarator))
      return;
  } while (token_is(declarator.next, ","));
  do {
    bool in_macro = lexer.in_directive;
    take_declarator(&lexer, &declarator);
    if (equal(storage, "typedef "))
      strings_add_once(&walk->aliases, name_of(declarator));
    else
      rewrite_declarator(walk, declarator, storage, in_macro);
  } while (token_is(declarator.next, ","));
}

/* Looks at the declaration that starts with this token. */
static void read_declaration(Walk *walk, Token token, Lexer lexer) {
  if (token_is(token, "using")) {
    Token name = next_code_token(&lexer);
    if (token_is(next_code_token(&lexer), "=") && take_reference_type(walk, next_code_token(&lexer), &lexer) &&
        token_is(next_code_token(&lexer), ";"))
      strings_add_once(&walk->aliases, span_copy(name.text));
    return;
  }
  const char *storage = "";
  for (; token_is_one_of(token, "static extern typedef struct \"C\""); token = next_code_token(&lexer))
    if (token_is_one_of(token, "static extern typedef"))
      storage = token_is(token, "static") ? "static " : token_is(token, "extern") ? "extern " : "typedef ";
  if (take_reference_type(walk, token, &lexer))
    rewrite_declarators(walk, lexer, storage);
}

/* After `namespace`, or `extern` and a string: enters the braces if they come next, and returns true. */
static bool enter_scope(Walk *walk, Lexer *lexer) {
  Lexer ahead = *lexer;
  const char *scope = walk->scope;
  Token token = next_code_token(&ahead);
  for (; !token_is(token, "{"); token = next_code_token(&ahead)) {
    if (token_is(token, "("))
      token = skip_brackets(&ahead, "(", ")");
    else if (token.kind == TOKEN_IDENTIFIER && !token_is(peek_code_token(ahead), "("))
      scope = format("%s::%s", scope, span_copy(token.text));
    if (token.text.size == 0 || token_is_one_of(token, "; = namespace"))
      return false;
  }
  PUSH(&walk->outer_scopes, walk->scope);
  walk->scope = scope;
  *lexer = ahead;
  return true;
}

static bool opens_scope(Token previous, Token token, Lexer rest) {
  if (token.kind == TOKEN_STRING)
    return token_is(previous, "extern") && token_is(peek_code_token(rest), "{");
  return token_is(token, "namespace");
}

static void note_names(Walk *walk, Token previous, Token token, Lexer rest) {
  if (*walk->scope && token_is_one_of(token, "texture surface") && token_is_one_of(previous, "struct class using") &&
      !token_is(peek_code_token(rest), "<"))
    strings_add_once(&walk->look_alikes, format("%s::%s", walk->scope, span_copy(token.text)));
  if (token_is(token, "nvcc_compat_constant_spelling")) {
    next_code_token(&rest);
    next_code_token(&rest);
    Token quoted = next_code_token(&rest);
    if (quoted.kind == TOKEN_STRING && quoted.text.size > 2)
      walk->constant = span_copy((Span){quoted.text.data + 1, quoted.text.size - 2});
  }
}

/* A macro's body is read as if it stood at namespace scope. */
static void read_macro(Walk *walk, Lexer *lexer) {
  bool at_start = true;
  for (Token token; (token = next_code_token(lexer)).kind != TOKEN_DIRECTIVE_END;) {
    if (at_start)
      read_declaration(walk, token, *lexer);
    at_start = token_is(token, ";");
  }
}

void rewrite_textures(Span text, Edits *edits) {
  Walk walk = {.edits = edits, .text = text.data, .constant = "__constant__", .scope = ""};
  Lexer lexer = lexer_start(text);
  size_t depth = 0; /* of braces other than those of namespaces */
  bool at_start = true;
  for (Token token, previous = {0}; (token = next_code_token(&lexer)).kind != TOKEN_END; previous = token) {
    if (token.kind == TOKEN_DIRECTIVE) {
      read_macro(&walk, &lexer);
      continue;
    }
    if (depth == 0) {
      if (at_start)
        read_declaration(&walk, token, lexer);
      note_names(&walk, previous, token, lexer);
    }
    at_start = token_is_one_of(token, "; } )") ||
               (depth == 0 && opens_scope(previous, token, lexer) && enter_scope(&walk, &lexer));
    if (token_is(token, "{"))
      depth++;
    else if (token_is(token, "}") && depth > 0)
      depth--;
    else if (token_is(token, "}") && walk.outer_scopes.count > 0)
      walk.scope = walk.outer_scopes.items[--walk.outer_scopes.count];
  }
}
