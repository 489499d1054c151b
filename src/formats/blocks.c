#include "formats/blocks.h"

#include "formats/diagram.h"
#include "maze/spot.h"

size_t blocks_height(const struct maze *maze)
{
    return (size_t)spots_across(maze->style, maze->rows);
}

size_t blocks_width(const struct maze *maze)
{
    return (size_t)spots_across(maze->style, maze->cols);
}

/* Every other column of a thin maze's diagram is a post, a wall or the middle of a cell. */
void blocks_row(const struct maze *maze, size_t row, uint8_t *blocks)
{
    static const uint8_t block_of[UINT8_MAX + 1] = {
        [DIAGRAM_ROCK] = BLOCK_WALL, [DIAGRAM_OUTSIDE] = BLOCK_WALL,
        ['+'] = BLOCK_WALL,          ['-'] = BLOCK_WALL,
        ['|'] = BLOCK_WALL,          [DIAGRAM_START] = BLOCK_START,
        [DIAGRAM_GOAL] = BLOCK_GOAL};
    const size_t width = blocks_width(maze), step = maze->style == STYLE_THIN ? 2 : 1;

    diagram_line(maze, row, (char *)blocks);
    for (size_t col = 0; col < width; col++)
        blocks[col] = block_of[blocks[col * step]];
}
