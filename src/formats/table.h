/* Formats that list each cell's four walls, and so give every inner wall twice. */
#ifndef MAZEWALK_FORMATS_TABLE_H
#define MAZEWALK_FORMATS_TABLE_H

#include "formats/reader.h"
#include "formats/sheet.h"

/* A cell's byte in the sheet, until table_finish. `walls` is a set of ways. */
static inline uint8_t table_cell(unsigned walls)
{
    return (uint8_t)(walls << 4 | CELL_FLOOR);
}

/* Two neighbours that differ about the wall between them. */
struct dispute {
    bool found;
    struct place cell; /* the later one in reading order */
    enum direction side;
};

/* Makes the maze, with a wall wherever either neighbour has one. Reports the first dispute. */
bool table_finish(struct source *source, struct sheet *sheet, struct dispute *dispute);

/* Refuses a maze that is open along its far side alone, as one is when its file is cut off. */
bool table_check_whole(struct source *source);

/* Refuses the file for a dispute, at a place in it if one is known. */
bool table_refuse(struct source *source, const struct dispute *dispute, long line, long column);

#endif
