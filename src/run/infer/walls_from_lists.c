#include "run/infer/walls_from_lists.h"

#include <stdlib.h>

#include "run/infer/coordinate_changes.h"

enum {
    WAY_LAYERS = MOST_SIDE_LAYERS - DIRECTIONS,
    SAMPLE_ITEMS = 64
};

/* What one cell lists: the letters of a string, or the items of a short list or a set. */
struct side_list {
    struct value members[DIRECTIONS];
    uint32_t count;
};

static struct side_list read_list(const struct grid_reader *reader, const struct access *part,
                                  struct value item)
{
    const struct value value = access_read_inside(reader->recording, part, item, reader->event);
    const struct object *const object = recording_object(reader->recording, value);
    const char *const text = recording_text(reader->recording, value);
    struct side_list list = {0};

    if (value.kind == VALUE_CHARACTER)
        list.members[list.count++] = value;
    for (; value.kind == VALUE_STRING && list.count < DIRECTIONS && text[list.count] != '\0';
         list.count++)
        list.members[list.count] = (struct value){VALUE_CHARACTER, text[list.count]};
    if (object == NULL || object->form == FORM_RECORD)
        return list;
    for (; list.count < MIN(history_length(reader->recording, value, reader->event), DIRECTIONS);
         list.count++) {
        const struct object_entry entry =
            history_entry(reader->recording, value, reader->event, list.count);

        list.members[list.count] = object->form == FORM_MAP ? entry.key : entry.value;
    }
    return list;
}

static bool has_member(const struct side_list *list, struct value member)
{
    for (uint32_t i = 0; i < list->count; i++)
        if (value_equals(list->members[i], member))
            return true;
    return false;
}

/* As the grid's own object for that cell, or as a pair of integers. */
static bool has_neighbour(const struct grid_reader *reader, const struct program_grid *grid,
                          const struct side_list *list, struct place neighbour)
{
    const struct value item = grid_value(grid, neighbour);
    struct place place;

    for (uint32_t i = 0; i < list->count; i++)
        if (cell_from_values(
                history_entry(reader->recording, list->members[i], reader->event, 0).value,
                history_entry(reader->recording, list->members[i], reader->event, 1).value,
                &place) &&
            history_length(reader->recording, list->members[i], reader->event) == 2 &&
            same_place(place, neighbour))
            return true;
    return item.kind == VALUE_OBJECT && has_member(list, item);
}

/* The first few signs that the first cells list; none, unless one of those lists several. */
static struct side_list find_signs(const struct grid_reader *reader,
                                   const struct program_grid *grid, const struct access *part)
{
    struct side_list signs = {0};
    bool has_several = false;

    for (int i = 0; i < MIN(grid->rows * grid->cols, SAMPLE_ITEMS); i++) {
        const struct side_list list =
            read_list(reader, part, grid_item_at(grid, i / grid->cols, i % grid->cols)->value);

        has_several |= list.count > 1;
        for (uint32_t k = 0; k < list.count && signs.count < DIRECTIONS; k++)
            if (!has_member(&signs, list.members[k]))
                signs.members[signs.count++] = list.members[k];
    }
    return has_several ? signs : (struct side_list){0};
}

bool walls_from_lists_read_layer(struct grid_reader *reader, const struct program_grid *grid,
                                 const struct access *part, int nth, struct program_grid *layer)
{
    const struct side_list signs = find_signs(reader, grid, part);
    const bool is_by_way = nth < WAY_LAYERS;

    if (signs.count == 0 || is_by_way != (signs.members[0].kind == VALUE_OBJECT) ||
        nth >= WAY_LAYERS + (int)signs.count)
        return false;
    *layer = *grid;
    layer->stride = grid->cols;
    layer->items = calloc((size_t)grid->rows * (size_t)grid->cols, sizeof *layer->items);
    reader->out_of_memory |= layer->items == NULL;
    for (int row = 0; row < grid->rows && layer->items != NULL; row++)
        for (int col = 0; col < grid->cols; col++) {
            const struct side_list list =
                read_list(reader, part, grid_item_at(grid, row, col)->value);
            const struct place neighbour = {row + nth, col + 1 - nth};

            grid_item_at(layer, row, col)->value = (struct value){
                VALUE_BOOLEAN, is_by_way ? has_neighbour(reader, grid, &list, neighbour)
                                         : has_member(&list, signs.members[nth - WAY_LAYERS])};
        }
    return layer->items != NULL;
}
