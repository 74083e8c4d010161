#include "cures/actions.h"

static const Action *const action_tables[] = {header_actions,         namespaced_include_actions,
                                              own_macro_actions,      newer_target_actions,
                                              linkage_actions,        standard_name_actions,
                                              option_actions,         table_actions,
                                              torch_actions,          flag_actions,
                                              dialect_actions,        host_actions,
                                              cmake_actions,          tentative_actions,
                                              arch_actions,           pow_actions,
                                              host_call_actions,      string_symbol_actions,
                                              clang_actions,          link_actions,
                                              device_actions,         private_kernel_actions,
                                              bundled_cub_actions,    cub_qualifier_actions,
                                              extended_class_actions, device_lambda_actions,
                                              half_arch_actions,      sample_actions,
                                              only_gpus_actions};
static const Detector *const detector_tables[] = {general_detectors,
                                                  namespaced_include_detectors,
                                                  foreign_header_detectors,
                                                  own_macro_detectors,
                                                  newer_target_detectors,
                                                  thrust_namespace_detectors,
                                                  standard_name_detectors,
                                                  code_detectors,
                                                  torch_detectors,
                                                  flag_detectors,
                                                  dialect_detectors,
                                                  host_detectors,
                                                  cmake_detectors,
                                                  table_detectors,
                                                  tentative_detectors,
                                                  inline_detectors,
                                                  toolkit_detectors,
                                                  arch_detectors,
                                                  pow_detectors,
                                                  host_call_detectors,
                                                  string_symbol_detectors,
                                                  clang_detectors,
                                                  link_detectors,
                                                  private_kernel_detectors,
                                                  bundled_cub_detectors,
                                                  texture_detectors,
                                                  half_arch_detectors,
                                                  sample_detectors,
                                                  only_gpus_detectors,
                                                  precaution_detectors,
                                                  sure_fault_detectors};

#define EACH_ROW(type, row, tables)                                                                                    \
  for (size_t table = 0; table < COUNT(tables); table++)                                                               \
    for (const type *row = (tables)[table]; row->name; row++)

const Action *action_named(const char *name) {
  EACH_ROW (Action, action, action_tables)
    if (equal(action->name, name))
      return action;
  return NULL;
}

const Detector *detector_named(const char *name) {
  EACH_ROW (Detector, detector, detector_tables)
    if (equal(detector->name, name))
      return detector;
  return NULL;
}

Strings action_names(void) {
  Strings names = {0};
  EACH_ROW (Action, action, action_tables)
    PUSH(&names, action->name);
  return names;
}

Strings detector_names(void) {
  Strings names = {0};
  EACH_ROW (Detector, detector, detector_tables)
    PUSH(&names, detector->name);
  return names;
}
