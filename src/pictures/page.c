#include "pictures/page.h"

#include <stdio.h>
#include <string.h>

enum {
    MARGIN = 40,
    FOOTER_ROOM = 14,
    FOOTER_SIZE = 8,
    LONGEST_LINE = 256
};

struct page page_begin(cairo_t *cr, double width, double height, const char *footer)
{
    return (struct page){
        .cr = cr,
        .left = MARGIN,
        .right = width - MARGIN,
        .top = MARGIN,
        .bottom = height - MARGIN - FOOTER_ROOM,
        .y = MARGIN,
        .number = 1,
        .footer = footer,
    };
}

void page_turn(struct page *page)
{
    const double y = page->bottom + FOOTER_ROOM;

    cairo_set_source_rgb(page->cr, 0, 0, 0);
    lettering_show(page->cr, (struct type){FOOTER_SIZE, false, ALIGN_LEFT}, page->left, y,
                   page->footer);
    lettering_show_number(page->cr, (struct type){FOOTER_SIZE, false, ALIGN_RIGHT}, page->right, y,
                          page->number++);
    cairo_show_page(page->cr);
    page->y = page->top;
}

void page_reserve(struct page *page, double height)
{
    if (page->y > page->top && page->y + height > page->bottom)
        page_turn(page);
}

/* Copies as many words as fit on a line, and at least one. Returns the rest of the text. */
static const char *take_line(struct page *page, struct type type, const char *text,
                             char line[LONGEST_LINE])
{
    size_t length = 0;

    while (text[length] != '\0') {
        const size_t longer = length + 1 + strcspn(text + length + 1, " ");

        snprintf(line, LONGEST_LINE, "%.*s", (int)longer, text);
        if (length > 0 && lettering_width(page->cr, type, line) > page->right - page->left)
            break;
        length = longer;
    }
    snprintf(line, LONGEST_LINE, "%.*s", (int)length, text);
    return text + length + (text[length] == ' ');
}

void page_write(struct page *page, struct type type, const char *text)
{
    const double height = type.size * LINE_SPACING;
    char line[LONGEST_LINE];

    while (*text != '\0') {
        text = take_line(page, type, text, line);
        page_reserve(page, height);
        cairo_set_source_rgb(page->cr, 0, 0, 0);
        lettering_show(page->cr, type, page->left, page->y + height / 2, line);
        page->y += height;
    }
}

void page_rule(struct page *page, double from, double to, double y)
{
    cairo_set_source_rgb(page->cr, 0, 0, 0);
    cairo_set_line_width(page->cr, 0.5);
    cairo_set_line_cap(page->cr, CAIRO_LINE_CAP_BUTT);
    cairo_move_to(page->cr, from, y);
    cairo_line_to(page->cr, to, y);
    cairo_stroke(page->cr);
}
