/* Puts what the panes say into the slots of a change log. */
#ifndef MAZEWALK_WEB_LOG_PANES_H
#define MAZEWALK_WEB_LOG_PANES_H

#include "explain/explanation.h"
#include "explain/quiz.h"
#include "web/change_log.h"

/* The outcome, the counters and the legend. */
void log_summary(struct change_log *log, const struct run_summary *summary);

/* The sentence, the lists, the code's marks, the variables, and the cells that are picked out. */
void log_explanation(struct change_log *log, const struct explanation *explanation,
                     const struct scene *scene);

void log_question(struct change_log *log, const struct question *question);
void log_tree(struct change_log *log, const struct scene *scene);

#endif
