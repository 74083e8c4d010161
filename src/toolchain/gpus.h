/* The machine's GPUs and driver. */
#pragma once
#include "command/targets.h"
#include "config/settings.h"

typedef struct {
  Strings names, capabilities; /* one of each for a GPU */
  const char *driver;          /* NULL if there is none */
} Gpus;

Gpus machine_gpus(void);
Numbers wanted_gpus(const Settings *settings); /* those in the settings, or else the machine's */
