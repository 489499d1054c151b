/* Formats that list each cell's four walls, and so give every inner wall twice. */
#ifndef MAZEWALK_FORMATS_TABLES_TABLE_H
#define MAZEWALK_FORMATS_TABLES_TABLE_H

#include "formats/reader.h"

/* A cell's byte, until table_finish. `walls` is a set of ways. */
static inline uint8_t table_cell(unsigned walls)
{
    return (uint8_t)(walls << 4 | CELL_FLOOR);
}

/*
 * Makes the maze. Neighbours that differ about a wall are refused if `is_strict`, and otherwise
 * have one. `first_line` is that of the top row if a cell is a character, or else 0.
 */
bool table_finish(struct source *source, bool is_strict, long first_line);

/* Refuses a maze that is open along its far side alone, as one is when its file is cut off. */
bool table_check_whole(struct source *source);

#endif
