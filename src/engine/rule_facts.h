/* Most commands need no cure, and loading the rules would be most of their cost. So a digest of the rules that suit
 * this toolchain and this shape of command is cached as facts. */
#pragma once
#include "model/job.h"
#include "model/rule.h"
#include "storage/facts.h"

typedef void DigestRule(Facts *facts, const Rulebook *book, const Rule *rule);

Facts rule_facts(const Job *job, const char *purpose, DigestRule *digest); /* one `digest` for each purpose */
