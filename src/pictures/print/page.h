/* Paper that is filled from the top down, with a new page whenever the next part does not fit. */
#ifndef MAZEWALK_PICTURES_PRINT_PAGE_H
#define MAZEWALK_PICTURES_PRINT_PAGE_H

#include "pictures/surface/typography.h"

struct page {
    struct surface *surface;
    double left, right, top, bottom; /* of the part that is written on, in points */
    double y;                        /* how far down it is filled */
    int number;
    const char *footer;
};

/* The surface is a PDF that has been begun. */
struct page page_begin(struct surface *surface, const char *footer);

/* Prints the footer, and goes on to the top of the next page. */
void page_turn(struct page *page);

/* Turns the page unless this much of it is left. */
void page_reserve(struct page *page, double height);

/* Writes a paragraph, and moves on below it. */
void page_write(struct page *page, struct text_style style, const char *text);

/* A thin black line across, at a given height. */
void page_rule(struct page *page, double from, double to, double y);

#endif
