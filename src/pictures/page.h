/* Paper that is filled from the top down, with a new page whenever the next part does not fit. */
#ifndef MAZEWALK_PICTURES_PAGE_H
#define MAZEWALK_PICTURES_PAGE_H

#include "pictures/lettering.h"

#define LINE_SPACING 1.35 /* of the type's size */

struct page {
    cairo_t *cr;
    double left, right, top, bottom; /* of the part that is written on, in points */
    double y;                        /* how far down it is filled */
    int number;
    const char *footer;
};

struct page page_begin(cairo_t *cr, double width, double height, const char *footer);

/* Prints the footer, and goes on to the top of the next page. */
void page_turn(struct page *page);

/* Turns the page unless this much of it is left. */
void page_reserve(struct page *page, double height);

/* Writes a paragraph in black, broken at its spaces, and moves on below it. */
void page_write(struct page *page, struct type type, const char *text);

/* A thin black line across, at a given height. */
void page_rule(struct page *page, double from, double to, double y);

#endif
