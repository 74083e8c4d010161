/* The readers of PTX, LLVM IR, dependency files and the front end's listing: each input beside all that is read. */
#include "formats/dependency_file.h"
#include "formats/listing.h"
#include "formats/llvm_ir.h"
#include "formats/ptx_module.h"
#include "storage/files.h"

#include <setjmp.h>

#include <cmocka.h>

typedef struct {
  const char *input, *expected;
} Example;

static void check(const Example *examples, size_t count, const char *(*read)(const char *input)) {
  for (size_t i = 0; i < count; i++)
    assert_string_equal(read(examples[i].input), examples[i].expected);
}

static const char *declaration_in(const char *line) {
  PtxDeclaration it;
  if (!ptx_declaration(span_of(line), &it))
    return "none";
  return format("%s|%s|%s|%s|%s", span_copy(it.linkage), span_copy(it.kind), span_copy(it.type), span_copy(it.name),
                span_copy(it.value));
}

static void ptx_declarations(void **state) {
  (void)state;
  static const Example examples[] = {
      {".visible .entry _Z1kPi(", ".visible|.entry||_Z1kPi|"},
      {".extern .func  (.param .b32 func_retval0) vprintf", ".extern|.func||vprintf|"},
      {".func .attribute(.unified(1, 2)) (.param .b64 r) f$1()", "|.func||f$1|"},
      {".weak .global .attribute(.managed) .align 4 .u32 m;", ".weak|.global|.u32|m|"},
      {".const .align 4 .b8 t[2] = {0, 1};", "|.const|.b8|t| {0, 1};"},
      {".extern .shared .align 16 .b8 s[];", ".extern|.shared|.b8|s|"},
      {".global .texref image;", "|.global|.texref|image|"},
      {".maxntid 128, 1, 1", "none"},
      {".b64 counter", "none"},
      {"\t.shared .u32 inner;", "none"},
      {".extern .func (.param", "none"},
  };
  check(examples, COUNT(examples), declaration_in);
}

static const char *functions_in(const char *ptx) {
  PtxModule module = ptx_module(ptx);
  Buffer text = {0};
  EACH (PtxFunction, function, module.functions) {
    buffer_format(&text, "%s%s%s%s:", function->is_visible ? "visible " : "", function->is_kernel ? "kernel " : "",
                  function->is_in_table ? "listed " : "", function->name);
    ptx_read_body(function);
    EACH (PtxStatement, it, function->statements)
      buffer_format(&text, " %s%s%s;", it->guard ? format("if %s ", it->guard) : "", strings_join(it->words, " "),
                    it->address ? format(" at %s%+ld", it->address, it->offset) : "");
  }
  return buffer_text(&text);
}

static void ptx_functions(void **state) {
  (void)state;
  static const Example examples[] = {
      {".visible .entry k()\n.maxntid 64\n{\n\t.reg .b32 %r<2>;\nL1:\n\t@!%p1 ld.u32 %r1, [%rd1+-8]; // a; b\n}\n",
       "visible kernel k: if %p1 ld.u32 %r1 %rd1 -8 at %rd1-8;"},
      {".func f()\n{\n{\n\tneg.s32 a, b;\n}\n\t.loc 1 2 3\n\tbra L;\n}\n.global .u64 t[2] = {0, f};\n",
       "listed f: neg.s32 a b; bra L;"},
      {".func f()\n{\n{ // }\n}\n\nret; /* { */\n}\n.func g()\n{\nexit;\n}\n", "f: ret ;g: exit ;"},
      {".extern .func f\n(\n)\n;\n", ""},
  };
  check(examples, COUNT(examples), functions_in);
}

static void ptx_targets(void **state) {
  (void)state;
  static const char bytes[] = "x\n.version 1\0y\n.version 8.0\n.target sm_90a\n\0\n.version 9.0\n.target sm_100";
  Strings texts = ptx_texts_in((Span){bytes, sizeof bytes - 1});
  assert_string_equal(strings_join(texts, "|"), "\n.version 8.0\n.target sm_90a\n|\n.version 9.0\n.target sm_100");
  assert_int_equal(ptx_target(texts.items[0]), 90);
  assert_string_equal(ptx_with_target("//\n.target sm_100, debug\n", 52), "//\n.target sm_52, debug\n");
  assert_null(ptx_with_target("// .target sm_75", 52));
}

static const char *signature_in(const char *line) {
  Buffer text = {0};
  buffer_format(&text, "%s %s:", ir_convention(line) ? ir_convention(line) : "default", ir_symbol(line));
  IrTypes types = ir_signature(line);
  EACH (IrType, type, types)
    buffer_format(&text, " %s;", type->lanes ? format("%d of %s", type->lanes, type->element) : type->text);
  return buffer_text(&text);
}

static void ir_signatures(void **state) {
  (void)state;
  static const Example examples[] = {
      {"declare <2 x half> @llvm.sin.v2f16(<2 x half>) #0", "default llvm.sin.v2f16: 2 of half; 2 of half;"},
      {"declare fastcc noundef double @frexp(double noundef, ptr byval({ i8, i8 }))",
       "fastcc frexp: double; double; ptr;"},
      {"declare void @f(float*, ptr addrspace(1))", "default f: void; float*; other;"},
      {"define ptx_device i32 @g() {", "ptx_device g: i32;"},
  };
  check(examples, COUNT(examples), signature_in);
}

static const char *remainder_in(const char *line) {
  IrArithmetic it;
  if (!ir_arithmetic(line, "frem", &it))
    return "none";
  return format("%s|%s|%s|%s|%s|%s", it.result, strings_join(it.flags, " "), it.type.text, it.left, it.right,
                strings_join(it.metadata, "|"));
}

static void ir_instructions(void **state) {
  (void)state;
  static const Example examples[] = {
      {"  %1 = frem float %a, %b", "%1||float|%a|%b|"},
      {"  %\"a = b\" = frem nnan afn double %\"x, y\", 2.0, !dbg !7",
       "%\"a = b\"|nnan afn|double|%\"x, y\"|2.0|!dbg !7"},
      {"  %v = frem <2 x half> <half 1.0, half 2.0>, %w", "%v||<2 x half>|<half 1.0, half 2.0>|%w|"},
      {"  %r = frem float %addrspace, %b", "%r||float|%addrspace|%b|"},
      {"  %frem = fdiv float %a, %b", "none"},
  };
  check(examples, COUNT(examples), remainder_in);
  assert_true(ir_has_wide_integer("  %a = add i65 %b, 1") && ir_has_wide_integer("i128"));
  assert_false(ir_has_wide_integer("  %xi128 = zext i64 %b to i129"));
}

static const char *words_in(const char *rules) {
  Buffer text = {0};
  for (MakeWord word; next_make_word(&rules, &word);)
    buffer_format(&text, "[%s]%s", make_unescaped(span_copy(word.name)), word.has_colon ? ":" : "");
  return buffer_text(&text);
}

static void dependency_files(void **state) {
  (void)state;
  static const Example examples[] = {
      {"a.o: a.cu \\\n b.h\n\nb.h:\n", "[a.o]:[a.cu][b.h][b.h]:[]"},
      {"a.o : C:/my\\ files/a.cu\\\r\n\tC:\\b.h", "[a.o][:][C:/my files/a.cu][C:\\b.h]"},
      {"\\#1.h $$HOME.h", "[#1.h][$HOME.h]"},
  };
  check(examples, COUNT(examples), words_in);
}

/* Its kernel reaches a device function that calls `host` and reads `weights`, and a table that holds B::f. */
static void listings(void **state) {
  (void)state;
  HostNames names = {0};
  assert_true(read_host_names(format("%s/../fuzz/seeds/listing/classes", path_folder(__FILE__)), false, &names));
  assert_string_equal(strings_join(names.called, " "), "_Z4hosti");
  assert_string_equal(strings_join(names.others, " "), "weights _ZN1B1fEv");
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(ptx_declarations), cmocka_unit_test(ptx_functions),
                                     cmocka_unit_test(ptx_targets),      cmocka_unit_test(ir_signatures),
                                     cmocka_unit_test(ir_instructions),  cmocka_unit_test(dependency_files),
                                     cmocka_unit_test(listings)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
