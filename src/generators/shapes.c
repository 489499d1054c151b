#include "generators/shapes.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/text.h"

enum {
    CANVAS = 100, /* the outlines' coordinates go up to this */
    ZOOM = 8,     /* points to each of their units */
    SIDE = CANVAS * ZOOM + 1
};

const struct shape shapes[] = {
    {"heart", "40,14 44,7 51,2 59,0 68,2 75,7 79,14 80,23 78,32 72,42 40,74 8,42 2,32 0,23 1,14 "
              "5,7 12,2 21,0 29,2 36,7"},
    {"star", "40,0 51,26 80,29 58,48 65,76 40,61 15,76 22,48 0,29 29,26"},
};

const size_t shape_count = COUNT_OF(shapes);

struct corner {
    long x, y;
};

static struct corner read_corner(const char **text)
{
    char *end;
    const long x = strtol(*text, &end, 10);
    const long y = strtol(end + 1, &end, 10);

    *text = end;
    return (struct corner){x * ZOOM, y * ZOOM};
}

/* Flips the point at which an edge crosses each row. */
static void cross_rows(uint8_t *points, struct corner a, struct corner b)
{
    for (long y = MIN(a.y, b.y); y < MAX(a.y, b.y); y++)
        points[y * SIDE + a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)] ^= 1;
}

/* A point is inside if an odd number of edges pass to its left. */
static bool draw(const char *outline, struct silhouette *silhouette, struct failure *failure)
{
    uint8_t *const points = calloc(SIDE, SIDE);

    if (points == NULL)
        return fail_memory(failure);
    do {
        const struct corner first = read_corner(&outline);
        struct corner last = first;

        while (*outline == ' ') {
            const struct corner next = read_corner(&outline);

            cross_rows(points, last, next);
            last = next;
        }
        cross_rows(points, last, first);
    } while (*outline++ == ';');
    for (int i = 1; i < SIDE * SIDE; i++)
        points[i] ^= points[i - 1];
    *silhouette = (struct silhouette){.rows = SIDE, .cols = SIDE, .inside = points};
    return true;
}

bool shape_load(const char *name, struct silhouette *silhouette, struct failure *failure)
{
    char names[128] = "";
    struct failure cause;

    for (size_t i = 0; i < shape_count; i++) {
        if (strcasecmp(name, shapes[i].name) == 0)
            return draw(shapes[i].outline, silhouette, failure);
        text_append(names, sizeof names, "%s%s", i > 0 ? ", " : "", shapes[i].name);
    }
    if (strcmp(name, "-") != 0 && access(name, F_OK) != 0)
        return fail(failure, "'%.150s' is no file and no built-in shape; there are %s", name,
                    names);
    if (silhouette_load(name, silhouette, &cause))
        return true;
    *failure = (struct failure){0};
    failure_describe(&cause, name, failure->cause, sizeof failure->cause);
    return false;
}
