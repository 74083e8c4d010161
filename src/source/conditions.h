/* The few tests of #if whose answer is known without a preprocessor. The lexer stands after the directive's name. */
#pragma once
#include "command/command.h"
#include "formats/lexer.h"

typedef struct {
  bool is_cuda;       /* nvcc compiles each source as CUDA */
  Strings macros;     /* from the command */
  bool has_forgotten; /* one of those, so an earlier answer may be wrong */
} Givens;

Givens givens_of(const Command *command);
void forget_macro(Givens *givens, Span name);
bool is_include_guard(Lexer lexer, Span directive);
bool surely_holds(Lexer lexer, Span directive, const Givens *givens); /* in at least one pass of the compiler */
