/* The values in one record of the log. Records repeat their texts, so each is kept once, and outlasts its record. */
#pragma once
#include "config/yaml.h"

const char *logged_text(Node node, const char *key); /* NULL if it is absent or blank */
const char *required_text(Node node, const char *key);
const char *kept_once(const char *text);
