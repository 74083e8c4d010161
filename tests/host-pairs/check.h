#pragma once
#include <cstdio>

static int failures;

static void check(bool holds, const char *text) {
  if (!holds) {
    std::printf("failed: %s\n", text);
    failures++;
  }
}

#define CHECK(...) check((__VA_ARGS__), #__VA_ARGS__)
