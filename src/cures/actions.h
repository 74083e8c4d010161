/* The small set of things that rules can do and ask. Each area has a table; a table ends with an empty row. */
#pragma once
#include "cures/cure.h"

#define ANY_NUMBER SIZE_MAX

typedef struct {
  const char *name;
  Act *run;
  size_t fewest_arguments, most_arguments;
  const char *choices; /* if not NULL, each argument is one of these spaced words */
  bool takes_path;     /* its argument is a file or folder, which arrives as a full path */
} Action;

/* What a detector answers about a log, where there is no command to look at. */
typedef enum { IN_LOG_NO, IN_LOG_YES, IN_LOG_ASKS, IN_LOG_ASKS_TOOLKIT /* yes if there is none */ } InLog;

/* A survey asks only a detector that starts no compiler, and reads no source but through the job's scan. */
typedef enum { IN_SURVEY_AS_IN_LOG, IN_SURVEY_ASKS, IN_SURVEY_NO } InSurvey;

/* Under `foresee` a detector runs on every command, so it must be quick to say no, and must not need the rule.
 * Under `confirm` it judges the name that another trigger matched. */
typedef struct {
  const char *name;
  bool (*holds)(const Context *context);
  InLog in_log;
  InSurvey in_survey;
} Detector;

extern const Action header_actions[], namespaced_include_actions[], own_macro_actions[], newer_target_actions[],
    linkage_actions[], standard_name_actions[], option_actions[], table_actions[], torch_actions[], flag_actions[],
    dialect_actions[], host_actions[], cmake_actions[], tentative_actions[], arch_actions[], pow_actions[],
    host_call_actions[], string_symbol_actions[], clang_actions[], link_actions[], device_actions[],
    private_kernel_actions[], bundled_cub_actions[], cub_qualifier_actions[], extended_class_actions[],
    device_lambda_actions[], half_arch_actions[], sample_actions[], only_gpus_actions[];
extern const Detector general_detectors[], sure_fault_detectors[], namespaced_include_detectors[],
    foreign_header_detectors[], own_macro_detectors[], newer_target_detectors[], thrust_namespace_detectors[],
    standard_name_detectors[], code_detectors[], torch_detectors[], flag_detectors[], dialect_detectors[],
    host_detectors[], cmake_detectors[], table_detectors[], tentative_detectors[], inline_detectors[],
    toolkit_detectors[], arch_detectors[], pow_detectors[], host_call_detectors[], string_symbol_detectors[],
    clang_detectors[], link_detectors[], private_kernel_detectors[], bundled_cub_detectors[], texture_detectors[],
    half_arch_detectors[], sample_detectors[], only_gpus_detectors[];
extern const Detector precaution_detectors[];

const Action *action_named(const char *name);
const Detector *detector_named(const char *name);
Strings action_names(void);
Strings detector_names(void);
