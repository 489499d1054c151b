#include "pictures/handout.h"

#include <string.h>

#include "base/text.h"
#include "explain/narration.h"
#include "pictures/page.h"
#include "pictures/vector.h"

/* Lengths are in points. */
enum {
    LARGEST_CELL = 34,
    ROOMY_CELL = 18, /* over 6 mm: no layout is worth smaller cells than this */
    GUTTER = 18,     /* for the row numbers */
    LABEL_ROOM = 16, /* for the column numbers */
    LABEL_SIZE = 8,
    COLUMN_GAP = 14,
    HEADING_HEIGHT = 24,
    TASK_HEIGHT = 16,
    BOX_HEIGHT = 26,
    GAP = 9,
    UNITS_PER_CELL = 40, /* a maze is painted at this size, then scaled */
    MOVES_PER_GROUP = 5
};

enum task {
    TASK_PATH = 1 << 0,
    TASK_ORDER = 1 << 1
};

static const struct type title_type = {16, true, ALIGN_LEFT}, heading_type = {11, true, ALIGN_LEFT},
                         body_type = {9.5, false, ALIGN_LEFT}, bold_type = {9.5, true, ALIGN_LEFT};

struct handout {
    const struct worksheet *worksheet;
    struct page page;
    bool is_key;
    double cell;
    bool has_two_copies; /* of each maze, side by side: one for each task */
    struct failure *failure;
};

static void write_blank(struct page *page, const char *label, double from, double to)
{
    const double y = page->top + title_type.size * 0.8;
    const double width = lettering_show(page->cr, body_type, from, y, label);

    page_rule(page, from + width + 4, to, y + body_type.size / 2);
}

static void write_head(struct handout *handout)
{
    const struct worksheet *const worksheet = handout->worksheet;
    struct page *const page = &handout->page;
    char text[SENTENCE_SIZE];

    page_write(page, title_type, handout->is_key ? "Answer key" : "Maze worksheet");
    if (!handout->is_key) {
        write_blank(page, "Name", page->right - 340, page->right - 120);
        write_blank(page, "Date", page->right - 108, page->right);
    }
    page->y += GAP;
    snprintf(text, sizeof text, "The solver: %s", worksheet->run.algorithm->title);
    page_write(page, bold_type, text);
    if (!handout->is_key) {
        page_write(page, body_type, worksheet->rule->method);
        page->y += GAP / 2.0;
    }
    rule_describe_order(&worksheet->run, text, sizeof text);
    page_write(page, handout->is_key ? body_type : bold_type, text);
    if (!handout->is_key)
        page_write(page, body_type,
                   "North is up. Write a cell as row,column: 2,0 is row 2, column 0. Some boxes "
                   "will stay empty.");
    page->y += GAP;
}

static double exercise_height(const struct handout *handout, double cell)
{
    const int task_lines = handout->has_two_copies ? 2 : 3;

    return HEADING_HEIGHT + task_lines * TASK_HEIGHT + LABEL_ROOM +
           cell * handout->worksheet->recipe.rows + BOX_HEIGHT + 2 * GAP;
}

/* Puts two copies across and two mazes on the first page, as far as the cells stay roomy. */
static void choose_layout(struct handout *handout)
{
    const struct page *const page = &handout->page;
    const int rows = handout->worksheet->recipe.rows, cols = handout->worksheet->recipe.cols;
    const double width = page->right - page->left, height = page->bottom - page->y - 1;
    const double across_half = ((width - COLUMN_GAP) / 2 - GUTTER) / cols;

    handout->has_two_copies = across_half >= ROOMY_CELL;

    const double across = handout->has_two_copies ? across_half : (width - GUTTER) / cols;
    const double down_half = (height / 2 - exercise_height(handout, 0)) / rows;
    const double down = down_half >= MIN(across, ROOMY_CELL)
                            ? down_half
                            : (height - exercise_height(handout, 0)) / rows;
    handout->cell = MIN(MIN(across, down), LARGEST_CELL);
}

static bool paint_copy(struct handout *handout, const struct exercise *exercise, unsigned tasks,
                       double x)
{
    cairo_t *const cr = handout->page.cr;
    const double scale = handout->cell / UNITS_PER_CELL;
    struct colour inks[INKS];
    struct painting painting = {
        .subject = {&exercise->maze, .options = {.coordinates = true}},
        .inks = inks,
        .cell = UNITS_PER_CELL,
        .path_only = true,
        .for_digits = tasks & TASK_ORDER,
        .star = (tasks & TASK_ORDER) ? exercise->star : NO_CELL,
    };

    memcpy(inks, print_inks, sizeof inks);
    if (exercise->maze.style == STYLE_BLOCK)
        inks[INK_WALL] = (struct colour){120, 120, 120}; /* spares the toner */
    if (handout->is_key && (tasks & TASK_PATH))
        painting.subject.scene = &exercise->numbering.scene;
    if (handout->is_key && (tasks & TASK_ORDER))
        painting.subject.options.numbering = &exercise->numbering;

    cairo_save(cr);
    cairo_translate(cr, x + GUTTER, handout->page.y + LABEL_ROOM);
    cairo_scale(cr, scale, scale);
    paint_coordinates(cr, &painting, LABEL_SIZE / scale);

    const bool painted = paint_maze(cr, &painting, NULL, handout->failure);
    cairo_restore(cr);
    return painted;
}

static void write_task(struct page *page, double x, const char *letter, const char *text)
{
    cairo_set_source_rgb(page->cr, 0, 0, 0);
    lettering_show(page->cr, bold_type, x, page->y + TASK_HEIGHT / 2.0 - 1, letter);
    lettering_show(page->cr, body_type, x + 14, page->y + TASK_HEIGHT / 2.0 - 1, text);
}

static bool write_copies(struct handout *handout, const struct exercise *exercise)
{
    struct page *const page = &handout->page;
    const bool two = handout->has_two_copies;
    const double second = two ? (page->left + page->right + COLUMN_GAP) / 2 : page->left;

    write_task(page, page->left, "a.", "Draw the path that the solver finds, S to G.");
    page->y += two ? 0 : TASK_HEIGHT;
    write_task(page, second, "b.", "Number the cells in the order visited; S is 1.");
    page->y += TASK_HEIGHT;

    const bool painted = two ? paint_copy(handout, exercise, TASK_PATH, page->left) &&
                                   paint_copy(handout, exercise, TASK_ORDER, second)
                             : paint_copy(handout, exercise, TASK_PATH | TASK_ORDER, page->left);
    page->y += LABEL_ROOM + handout->cell * exercise->maze.rows + GAP;
    return painted;
}

static void write_list(struct handout *handout, const struct exercise *exercise)
{
    const struct rule *const rule = handout->worksheet->rule;
    struct page *const page = &handout->page;
    const double width = (page->right - page->left - GUTTER) / LIST_BOXES;
    char text[SENTENCE_SIZE];

    snprintf(text, sizeof text, "Write the %s, %s first, when %s.", rule->list, rule->first,
             rule->moment);
    write_task(page, page->left, "c.", text);
    page->y += TASK_HEIGHT;
    cairo_set_line_width(page->cr, 0.5);
    for (int i = 0; i < LIST_BOXES; i++) {
        const double x = page->left + GUTTER + i * width;

        cairo_rectangle(page->cr, x, page->y, width, BOX_HEIGHT);
        cairo_stroke(page->cr);
        if (handout->is_key && i < exercise->list_size)
            lettering_show(page->cr, (struct type){11, false, ALIGN_CENTRE}, x + width / 2,
                           page->y + BOX_HEIGHT / 2.0,
                           cell_name(&exercise->maze, exercise->list[i]).text);
    }
    page->y += BOX_HEIGHT + GAP;
}

static void write_summary(struct page *page, const struct exercise *exercise)
{
    char text[2 * WORKSHEET_MOST_ROWS * WORKSHEET_MOST_COLS];

    snprintf(text, sizeof text, "Visited: %ju cells. Path: %zu moves,",
             (uintmax_t)exercise->numbering.scene.now.visited, exercise->path.moves);
    for (size_t i = 0; i < exercise->path.moves; i++)
        text_append(text, sizeof text, "%s%c", i % MOVES_PER_GROUP == 0 ? " " : "",
                    direction_letter(path_move(&exercise->path, i)));
    page_write(page, body_type, text);
    page->y += GAP / 2.0;
}

static void write_heading(struct page *page, const struct exercise *exercise, int number)
{
    const struct maze *const maze = &exercise->maze;
    const double y = page->y + HEADING_HEIGHT - heading_type.size * 0.7;
    char text[SENTENCE_SIZE];

    page_rule(page, page->left, page->right, page->y + 2);
    snprintf(text, sizeof text, "Maze %d", number);
    lettering_show(page->cr, heading_type, page->left, y, text);
    snprintf(text, sizeof text, "S is at %s    G is at %s    the star is at %s",
             cell_name(maze, maze->start).text,
             cell_name(maze, exercise->numbering.scene.now.goal).text,
             cell_name(maze, exercise->star).text);
    lettering_show(page->cr, (struct type){body_type.size, false, ALIGN_RIGHT}, page->right, y,
                   text);
    page->y += HEADING_HEIGHT;
}

static bool write_exercise(struct handout *handout, int index)
{
    const struct exercise *const exercise = &handout->worksheet->exercises[index];
    struct page *const page = &handout->page;
    const double summary = handout->is_key ? body_type.size * LINE_SPACING : 0;

    page_reserve(page, exercise_height(handout, handout->cell) + summary);
    write_heading(page, exercise, index + 1);
    if (!write_copies(handout, exercise))
        return false;
    write_list(handout, exercise);
    if (handout->is_key)
        write_summary(page, exercise);
    return true;
}

static bool write_part(struct handout *handout, bool is_key, const struct progress *progress)
{
    const int count = handout->worksheet->count;

    handout->is_key = is_key;
    write_head(handout);
    if (!is_key)
        choose_layout(handout);
    for (int i = 0; i < count; i++) {
        if (!progress_continues(progress, (uint64_t)is_key * count + i, 2 * (uint64_t)count))
            return fail(handout->failure, "interrupted");
        if (!write_exercise(handout, i))
            return false;
    }
    page_turn(&handout->page);
    return true;
}

bool handout_write(FILE *out, const struct worksheet *worksheet, const struct paper *paper,
                   const struct progress *progress, struct failure *failure)
{
    struct vector_sink sink = {out, progress, 0};
    cairo_t *const cr = vector_begin_pdf(&sink, paper->width, paper->height);
    char footer[SENTENCE_SIZE];
    struct handout handout = {worksheet, page_begin(cr, paper->width, paper->height, footer),
                              .failure = failure};

    snprintf(footer, sizeof footer, "mazewalk worksheet, seed %ju",
             (uintmax_t)worksheet->recipe.seed);
    return vector_finish(
        cr, &sink, write_part(&handout, false, progress) && write_part(&handout, true, progress),
        failure);
}
