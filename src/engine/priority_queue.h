/*
 * A scene's list as a priority queue. Of the entries with the lowest key, the newest leaves first.
 *
 * Keys are small whole numbers, so there is a stack for each key (a "bucket queue"), and a push or
 * a pop takes constant time. The stacks share scene.list, which is cut into blocks. The first word
 * of a block links to the rest of its stack or, in a free block, to the next free one. The top of
 * each stack is in scene.work.
 */
#ifndef MAZEWALK_ENGINE_PRIORITY_QUEUE_H
#define MAZEWALK_ENGINE_PRIORITY_QUEUE_H

#include "engine/step.h"

/*
 * For an algorithm's `begin`. No two keys in the queue may ever differ by more than `spread`.
 * The algorithm gets `own_words` of scene.work for itself, from index plan.buckets.
 */
bool priority_queue_open(struct scene *scene, size_t spread, size_t own_words,
                         struct failure *failure);

/* Keys that are far apart share a bucket, as they are never in the queue together. */
HOT size_t bucket_of(const struct scene *scene, uint32_t key)
{
    return key & (scene->plan->buckets - 1);
}

HOT uint32_t bucket_take_block(struct scene *scene)
{
    struct bucket_queue *const queue = &scene->now.queue;
    const uint32_t block = queue->free_block;

    if (block == 0)
        return queue->last_block += scene->plan->bucket_block;
    queue->free_block = scene->list[block];
    return block;
}

HOT void priority_queue_push(struct scene *scene, cell_id cell, enum direction direction,
                             uint32_t key)
{
    uint32_t top = scene->work[bucket_of(scene, key)];

    if (top == 0 || bucket_is_link(scene, top + 1)) {
        const uint32_t block = bucket_take_block(scene);

        scene_set_entry(scene, block, top);
        top = block;
    }
    scene_set_entry(scene, top + 1, entry_make(cell, direction));
    scene_set_work(scene, bucket_of(scene, key), top + 1);
    if (scene_list_length(scene) == 0 || key < scene->now.queue.lowest)
        scene->now.queue.lowest = key;
    scene_count_push(scene, cell, direction);
}

/* Afterwards now.queue.lowest is the key of the entry that left. */
HOT list_entry priority_queue_pop(struct scene *scene)
{
    struct bucket_queue *const queue = &scene->now.queue;

    while (scene->work[bucket_of(scene, queue->lowest)] == 0)
        queue->lowest++;

    const uint32_t top = scene->work[bucket_of(scene, queue->lowest)];
    const list_entry entry = scene->list[top];
    scene_set_work(scene, bucket_of(scene, queue->lowest), bucket_below(scene, top));
    if (bucket_is_link(scene, top - 1)) { /* the block is empty now */
        scene_set_entry(scene, top - 1, queue->free_block);
        queue->free_block = top - 1;
    }
    scene->now.tail--;
    scene_emit(scene, EVENT_POP, entry_cell(entry), entry_direction(entry));
    return entry;
}

#endif
