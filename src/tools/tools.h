/* The user's tools: `nvcc-compat TOOL ...`. Each returns its exit status. */
#pragma once
#include "run/job.h"

typedef int ToolMain(Strings words);

typedef struct {
  const char *name, *arguments, *purpose;
  ToolMain *run;
} Tool;

const Tool *tool_named(const char *name);

ToolMain doctor_tool, explain_tool, matrix_tool, plan_tool, rules_tool;

void plan_show(Job *job);
void expect_no_more(const char *tool, Strings words, size_t most); /* ends with the tool's usage if there are */
