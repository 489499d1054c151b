#include "engine/priority_queue.h"

/* Large blocks spend less on links; but with many buckets, most would stand nearly empty. */
enum {
    FEW_BUCKETS = 4,
    LARGE_BLOCK = 256,
    SMALL_BLOCK = 4
};

bool priority_queue_open(struct scene *scene, size_t spread, size_t own_words,
                         struct failure *failure)
{
    struct plan *const plan = scene->plan;

    for (plan->buckets = 1; plan->buckets <= spread;)
        plan->buckets *= 2;
    plan->bucket_block = plan->buckets <= FEW_BUCKETS ? LARGE_BLOCK : SMALL_BLOCK;
    return scene_allocate_work(scene, plan->buckets + own_words, failure);
}
