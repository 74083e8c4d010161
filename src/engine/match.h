/* Which rules fit a job: before its first run, and after each one. */
#pragma once
#include "engine/symptoms.h"
#include "model/plan.h"

/* load.c */

Rulebook *rulebook_load(const Settings *settings);
void rulebook_add(Rulebook *book, Sections sections);
Rule *rulebook_find(const Rulebook *book, const char *id);
Strings rulebook_ids(const Rulebook *book);

/* condition.c */

bool rule_applies(const Job *job, const Plan *plan, Rule *rule);         /* not skipped, and its `when` holds */
bool rule_suits_toolchain(const Job *job, const Plan *plan, Rule *rule); /* the same, but for `library` */
bool library_passes(const Job *job, LibraryTest test);
bool rule_is_confirmed(const Job *job, const Plan *plan, Finding *finding);
bool detector_holds(const Job *job, const Plan *plan, Finding *finding, const Call *call);

/* apply.c */

typedef enum { CURE_DECLINED, CURE_NOTHING_NEW, CURE_APPLIED } CureResult;

/* Takes the edits of all the rule's actions, or of none: then the finding says why. */
CureResult plan_apply(const Job *job, Plan *plan, Finding *finding);

/* watch.c: scans the sources. False if no rule can fire before the first run, which it tells without loading any. */
bool watch_job(Job *job);

/* listen.c: false if no rule has a pattern for these lines of the uncured command, which it tells without loading any.
 */
bool may_diagnose(const Job *job, Strings lines, bool succeeded);

/* foresee.c. Withheld rules are not foreseen; tentative ones among them are not diagnosed either. */
Plan foresee(const Job *job, Strings withheld);
void foresee_after_rescue(const Job *job, Plan *plan, Strings withheld); /* what a diagnosed cure leads to */
const char *header_matching(const Scan *scan, const char *wanted);       /* a trailing * stands for any rest */

/* verify.c: the rules that judge a run that exited 0 by what it made, and not by what it said. */

bool needs_verifying(const Job *job, const Plan *plan);

/* diagnose.c */

typedef struct {
  Plan plan;           /* with the new cures */
  Findings cured;      /* those */
  Findings unresolved; /* they can only be explained */
  size_t recurring;    /* symptoms that outlived their cure */
} Diagnosis;

/* After a success, only the rules marked `on-success` are asked. Nothing is cured in strict mode or in a log. */
Diagnosis diagnose(const Job *job, const Plan *plan, const Strings *lines, bool succeeded, Strings withheld);

/* verify.c. It stops at the first cure, as the evidence for the other rules is then out of date. */
Diagnosis verify(const Job *job, const Plan *plan);
