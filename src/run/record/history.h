/*
 * What an object held at any event. A call's variables and the globals are objects too. Each of
 * these functions takes any value, and treats one that is not an object as empty.
 */
#ifndef MAZEWALK_RUN_RECORD_HISTORY_H
#define MAZEWALK_RUN_RECORD_HISTORY_H

#include "run/record/recording.h"

/* The entries of an object, in order. Begin with {0}; it can be filled again and again. */
struct contents {
    struct object_entry *entries;
    uint32_t length;
    struct object_entry *storage; /* `entries` moves along it as a queue loses its first */
    size_t capacity;
};

/* Takes time in proportion to the length. Fails only for lack of memory. */
bool history_contents(const struct recording *recording, struct value object, uint32_t event,
                      struct contents *contents);

/* Takes logarithmic time. */
uint32_t history_length(const struct recording *recording, struct value object, uint32_t event);

/* The entry at an index, or an absent one. Quick for a small object; at worst as its length. */
struct object_entry history_entry(const struct recording *recording, struct value object,
                                  uint32_t event, uint32_t index);

/* The value under a key of a map, set, record or tuple, or an absent one. As quick as the last. */
struct value history_lookup(const struct recording *recording, struct value object, uint32_t event,
                            struct value key);

/* The variable that a name means in a call: its own, or else a global. */
struct value history_variable(const struct recording *recording, uint32_t call, uint32_t event,
                              struct value name);

/* As history_contents and history_lookup, just after a change. These work during loading too. */
bool history_contents_after(const struct recording *recording, uint32_t change,
                            struct contents *contents);
struct value history_lookup_after(const struct recording *recording, uint32_t change,
                                  struct value key);

/* An object's changes in order: `nth` is below its change_count. */
const struct object_change *history_change(const struct recording *recording, struct value object,
                                           uint32_t nth);

/* How many of them show at an event. */
uint32_t history_changes_by(const struct recording *recording, struct value object, uint32_t event);

/* A large set or map keeps no order: its last entry takes the place of one that is removed. */
bool history_fills_gap(const struct object_change *change);

/* Replaces the contents with a copy of these entries. */
bool contents_assign(struct contents *contents, const struct object_entry *entries,
                     uint32_t length);

/* Makes one insertion, removal or replacement, so that contents can follow a run forwards. */
bool contents_apply(struct contents *contents, const struct object_change *change);

void contents_free(struct contents *contents);

#endif
