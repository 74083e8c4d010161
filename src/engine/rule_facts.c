#include "engine/rule_facts.h"

#include "engine/match.h"
#include "storage/places.h"

typedef struct {
  const Job *job;
  DigestRule *digest;
} Subject;

static void probe(Facts *facts, const void *asked) {
  const Subject *subject = asked;
  const Job *job = subject->job;
  Strings files = built_in_rule_files();
  strings_extend(&files, STRINGS(data_path("config/rules"), data_path(TOPICS_FILE)));
  strings_extend(&files, job->settings->files);
  EACH (String, file, files)
    facts_depend_on(facts, *file);
  /* Loading checks the user's config. As a fault ends the program, a faulty config is never cached. */
  if (job->settings->files.count)
    matrix_load(job->settings);
  Plan plan = plan_start(job);
  const Rulebook *book = rulebook_load(job->settings);
  EACH (Rule, rule, book->rules)
    if (rule_suits_toolchain(job, &plan, rule))
      subject->digest(facts, book, rule);
}

/* The key holds all that rule_suits_toolchain reads. */
Facts rule_facts(const Job *job, const char *purpose, DigestRule *digest) {
  const Host *host = &job->host;
  const char *key = format("%s %d %u %d %d %d %s %s %s %s\n%s\n%s", purpose, job->command.dialect, job->languages,
                           job->links, job->check, job->work, job->toolkit ? job->toolkit->stamp : "", host_text(host),
                           version_text(host->glibc, 2), version_text(host->libstdcxx, 1),
                           strings_join(job->settings->skip, " "), strings_join(job->settings->files, "\n"));
  return cached_facts(key, probe, &(Subject){job, digest});
}
