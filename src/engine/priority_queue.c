#include "engine/priority_queue.h"

bool priority_queue_open(struct scene *scene, size_t spread, size_t own_words,
                         struct failure *failure)
{
    struct plan *const plan = scene->plan;

    for (plan->buckets = 1; plan->buckets <= spread;)
        plan->buckets *= 2;
    return scene_allocate_work(scene, plan->buckets + own_words, failure);
}
