/* Finds thin walls drawn with posts and bars, or with box-drawing characters, among other text. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "formats/diagram.h"
#include "formats/thin/lattice.h"

/* What one line is made of. Columns count characters. */
struct outline {
    size_t first, last; /* the columns of the first and last stroke or post */
    size_t spacing;     /* the greatest step that reaches all posts and uprights from `anchor` */
    size_t anchor;
    size_t posts, bars, dashes, boxes, others;
    bool has_word;
};

/* The lattice as the head of the file shows it. */
struct drawing_plan {
    long first_line;
    long last_line;   /* if the head shows a line that closes it; or else 0 */
    long uneven_line; /* the first that leaves no room for cells between the posts */
    size_t left, right, cell_width, cell_height;
    char post;
    bool has_bars, has_dashes, has_boxes;
    bool has_cell_lines; /* with walls on them */
};

static void outline_add(struct outline *outline, size_t column, unsigned arms, bool is_post)
{
    const bool is_dash = arms == (way(EAST) | way(WEST));
    const bool is_bar = arms == (way(NORTH) | way(SOUTH));

    if (outline->posts + outline->bars + outline->dashes == 0)
        outline->first = column;
    outline->last = column;
    if (!is_dash && outline->posts + outline->bars == 0)
        outline->anchor = column;
    if (!is_dash)
        outline->spacing = common_step(outline->spacing, outline->anchor, column);
    outline->dashes += is_dash;
    outline->bars += is_bar;
    outline->posts += is_post || (!is_dash && !is_bar);
}

/* A post counts only on a line that begins with one: in a cell it would be a mark. */
static struct outline outline_of(const struct lines *line, char post)
{
    const char first = line->text[lines_indent(line)];
    const bool has_posts = first == post || (first == ':' && post == '.');
    struct outline outline = {0};
    size_t letters = 0;

    for (size_t at = 0, column = 0, length; at < line->length; at += length, column++) {
        const char *const character = line->text + at;
        length = text_length_at(character, line->length - at);

        const unsigned arms = lattice_arms(character, length);
        const bool is_post = has_posts ? *character == first : *character == '+' && post == '+';
        if (arms != 0 || is_post)
            outline_add(&outline, column, arms, is_post);
        else
            outline.others += *character != ' ' && *character != '\t';
        outline.boxes += arms != 0 && length > 1;
        letters = isalnum((symbol)*character) ? letters + 1 : 0;
        outline.has_word |= letters >= 2;
    }
    return outline;
}

static bool is_wall_line(const struct outline *outline)
{
    return outline->posts + outline->dashes > 0 && !outline->has_word &&
           outline->posts + outline->bars >= 2 &&
           outline->others <= outline->posts + outline->dashes;
}

/* A line of posts with few gaps, below which a blank line is the end of the drawing. */
static bool is_closing_line(const struct outline *outline)
{
    return is_wall_line(outline) &&
           (outline->posts + outline->dashes) * 4 > (outline->last - outline->first) * 3;
}

/* In a room with no upright walls, a line of cells may have nothing on it but marks. */
static bool may_be_cell_line(const struct outline *outline)
{
    return outline->bars >= 2 || (!outline->has_word && outline->posts + outline->dashes == 0);
}

static char post_of(const struct lines *line)
{
    const char first = line->text[lines_indent(line)];

    return (char)(lattice_is_post(first) ? first : '+');
}

/* Measures the drawing that begins at the current line of a preview, and moves past it. */
static struct drawing_plan measure(struct lines *head)
{
    struct drawing_plan plan = {head->number, .left = SIZE_MAX, .post = post_of(head)};
    const size_t anchor = outline_of(head, plan.post).anchor;
    bool is_closed = false;

    do {
        const struct outline outline = outline_of(head, plan.post);

        if (is_wall_line(&outline))
            plan.cell_height =
                common_step(plan.cell_height, (size_t)plan.first_line, (size_t)head->number);
        else if (!may_be_cell_line(&outline) || (is_closed && head->length == 0))
            break;
        is_closed = plan.has_bars && is_closing_line(&outline);
        plan.last_line = is_closed ? head->number : 0;
        if (outline.posts + outline.bars == 0)
            continue;
        plan.cell_width =
            common_step(common_step(plan.cell_width, 0, outline.spacing), anchor, outline.anchor);
        if (plan.uneven_line == 0 && (plan.cell_width == 1 || plan.cell_height == 1))
            plan.uneven_line = head->number;
        plan.left = MIN(plan.left, outline.first);
        plan.right = MAX(plan.right, outline.last);
        plan.has_cell_lines |= !is_wall_line(&outline);
        plan.has_dashes |= outline.dashes > 0;
        plan.has_bars |= outline.bars > 0;
        plan.has_boxes |= outline.boxes > 0;
    } while (lines_next(head));
    return plan;
}

static bool is_micromouse(const struct drawing_plan *plan)
{
    return plan->post == 'o' && plan->cell_width == DIAGRAM_CELL_WIDTH &&
           plan->cell_height == DIAGRAM_CELL_HEIGHT;
}

static bool is_even(const struct drawing_plan *plan)
{
    return plan->cell_width > 0 &&
           (plan->has_boxes || (plan->cell_width > 1 && plan->cell_height > 1));
}

/* Without bars it must be regular, as a grid too can be made of pluses and dashes. */
static bool is_drawing(const struct drawing_plan *plan)
{
    if (plan->has_bars || plan->has_boxes)
        return plan->cell_height > 0 && (is_even(plan) || strchr("#*", plan->post) == NULL);
    return is_micromouse(plan) ||
           (plan->post == '+' && plan->has_dashes && plan->cell_width > 1 && plan->cell_height > 1);
}

static bool find_plan(const struct source *source, struct drawing_plan *plan)
{
    for (struct lines head = lines_preview(&source->lines); lines_next(&head);) {
        const struct outline top = outline_of(&head, post_of(&head));

        if (!is_wall_line(&top) || top.others > 2 || top.posts == 0)
            continue;
        *plan = measure(&head);
        if (plan->cell_height == 0 && !source->lines.ended && top.dashes > 0 &&
            head.filled > UINT16_MAX && plan->cell_width > 1) {
            plan->cell_height = DIAGRAM_CELL_HEIGHT; /* so wide that only its top has been seen */
            return true;
        }
        if (is_drawing(plan))
            return true;
    }
    return false;
}

static bool claims_drawn(const struct source *source)
{
    return find_plan(source, &(struct drawing_plan){0});
}

/* Whether the current line carries on the drawing. Most show it by their first character. */
static bool continues(const struct lattice *lattice)
{
    const struct lines *const line = &lattice->source->lines;
    const bool wants_posts = lattice->lines % lattice->cell_height == 0;
    const size_t width = lattice->indent + lattice->cols * lattice->cell_width;

    if (line->length >= width && line->text[lattice->indent] == (wants_posts ? lattice->post : '|'))
        return true;

    const struct outline outline = outline_of(line, lattice->post);
    return wants_posts ? is_wall_line(&outline) || (outline.boxes > 0 && !outline.has_word)
                       : may_be_cell_line(&outline) || (outline.bars > 0 && !outline.has_word);
}

/* Reads the drawing, and makes sure that what follows it is only notes. */
static bool read_lines(struct lattice *lattice)
{
    struct source *const source = lattice->source;
    long loose_bars = 0; /* a line of upright walls that no line of posts has closed yet */
    bool more;

    while ((more = lines_next(&source->lines)) && continues(lattice) &&
           !(source->lines.length == 0 && source->lines.number == source->last_line + 1)) {
        if (lattice->lines == 0 && source->lines.length > UINT16_MAX) {
            const size_t right = outline_of(&source->lines, lattice->post).last;
            lattice->cols = MAX(lattice->cols, (right - lattice->indent) / lattice->cell_width);
        }
        if (lattice->lines % lattice->cell_height == 0)
            loose_bars = 0;
        else if (memchr(source->lines.text, '|', source->lines.length) != NULL ||
                 outline_of(&source->lines, lattice->post).bars > 0)
            loose_bars = source->lines.number;
        if (!lattice_add_line(lattice))
            return false;
    }
    for (; more; more = lines_next(&source->lines)) {
        const struct outline outline = outline_of(&source->lines, lattice->post);

        if (is_closing_line(&outline) && outline.dashes > 0 && loose_bars == 0 &&
            source->last_line != 0 && source->lines.number > source->last_line + 1)
            return source_leave_maze(source);
        if (!outline.has_word && outline.posts + outline.bars >= 2 &&
            (outline.bars > 0 || (is_wall_line(&outline) && outline.dashes > 0)))
            return source_fail(
                source, outline.first + 1,
                "these walls do not fit the rows above; a line is missing or mistyped");
        source_skip(source);
    }
    return loose_bars == 0 ||
           fail_at(source->failure, loose_bars, 1, "no line of posts closes this row of cells");
}

static bool read_drawn(struct source *source)
{
    struct drawing_plan plan;

    if (!find_plan(source, &plan))
        return fail(source->failure, "found no walls drawn with posts and bars");
    if (!is_even(&plan))
        return fail_at(source->failure, plan.uneven_line, (long)plan.left + 1,
                       "the walls are not evenly spaced; to read each character as a cell, give "
                       "--wall '%c-|'",
                       plan.post);
    if (plan.has_boxes && plan.cell_height > 1 && !plan.has_cell_lines)
        return fail_at(source->failure, plan.first_line + 1, 1,
                       "this line breaks the upright walls");

    struct lattice lattice = {.source = source,
                              .indent = plan.left,
                              .cols = MAX((plan.right - plan.left) / plan.cell_width, 1),
                              .cell_width = plan.cell_width,
                              .cell_height = plan.cell_height,
                              .post = plan.post,
                              .advice =
                                  plan.has_boxes || plan.post != '+'
                                      ? ""
                                      : "; to read each character as a cell, give --wall '+-|'"};
    const char *const format = source->options->format;
    if (plan.post == 'o' || strcasecmp(source->ending, ".map") == 0 ||
        (format != NULL && strcmp(format, "micromouse") == 0))
        source->convention = CORNER_TO_CENTRE;
    if (is_micromouse(&plan))
        source->reading->written_as = "micromouse";
    source->cells.expected /= plan.cell_width * plan.cell_height;
    source->first_line = plan.first_line;
    source->last_line = plan.last_line;
    source_skip_to(source, plan.first_line);
    return drawing_read(&lattice, read_lines);
}

const struct reader drawn_reader = {"drawn", claims_drawn, read_drawn, .yields_to_wall = true};
