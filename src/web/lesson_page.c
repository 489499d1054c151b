#include "web/lesson_page.h"

#include <string.h>

#include "explain/narration.h"
#include "web/page_part.h"

static void print_caption(struct web_document *document, const struct caption *caption,
                          enum language asked)
{
    const struct lesson_setup *const setup = &caption->setup;
    const char *const question = caption->question != NULL ? caption->question : "";
    FILE *const out = document->data;

    fprintf(out, "{\"part\":%d,\"step\":%ju,\"lines\":[", caption->part, (uintmax_t)caption->step);
    for (int language = 0; language < LANGUAGES; language++)
        fprintf(out, "%s%d", language > 0 ? "," : "", caption->substeps[language]);
    fprintf(out, "],\"list\":%u,\"code\":%u,\"tree\":%u,\"overlay\":%d,\"language\":%d,\"text\":",
            setup->panes & LESSON_PANE_CALLS, setup->panes & LESSON_PANE_CODE,
            setup->panes & LESSON_PANE_TREE, setup->overlay, setup_language(setup, asked));
    web_print_bytes(out, caption->text, strlen(caption->text) - strlen(question));
    web_document_print_text(document, "question", question);
    putc('}', out);
}

/* The captions from `first` up to `end` are those of one part, which must serve them all. */
static bool print_part(struct web_document *document, const struct maze *maze,
                       const struct caption *first, const struct caption *end,
                       enum language language, struct failure *failure)
{
    struct web_part part = {maze, .runs = first->setup.runs, .run_count = first->setup.run_count,
                            .is_race = first->setup.is_race,
                            .language = setup_language(&first->setup, language)};

    for (const struct caption *caption = first; caption < end; caption++) {
        part.languages |= 1U << setup_language(&caption->setup, language);
        part.overlays |= 1U << caption->setup.overlay;
        part.has_tree |= (caption->setup.panes & LESSON_PANE_TREE) != 0;
    }
    return web_part_print(document, &part, failure);
}

static bool print_lesson(struct web_document *document, const struct lesson_file *file,
                         enum language language, struct failure *failure)
{
    const struct caption *const captions = file->lesson.captions;
    const struct caption *const end = captions + file->lesson.count;
    FILE *const out = document->data;
    char heading[SENTENCE_SIZE];

    fputs("{\"captions\":[", out);
    for (const struct caption *caption = captions; caption < end; caption++) {
        fputs(caption > captions ? "," : "", out);
        print_caption(document, caption, language);
    }
    fputs("],\"parts\":[", out);
    for (const struct caption *first = captions, *next = first; first < end; first = next) {
        while (next < end && next->part == first->part)
            next++;
        fputs(first > captions ? "," : "", out);
        if (!print_part(document, &file->maze, first, next, language, failure))
            return false;
    }
    putc(']', out);
    lesson_file_heading(file, heading, sizeof heading);
    web_document_print_text(document, "heading", heading);
    web_document_print_text(document, "name", file->name);
    putc('}', out);
    return true;
}

static bool print_course(struct web_document *document, const struct course *course,
                         enum language language, struct failure *failure)
{
    fputs(",\"lessons\":[", document->data);
    for (size_t i = 0; i < course->count; i++) {
        fputs(i > 0 ? "," : "", document->data);
        if (!print_lesson(document, &course->files[i], language, failure))
            return false;
    }
    putc(']', document->data);
    return true;
}

bool lesson_page_save(const char *path, const struct course *course, enum language language,
                      struct failure *failure)
{
    struct web_document document;
    char title[SENTENCE_SIZE] = "Lessons";

    if (course->count == 0)
        return fail(failure, "there are no lessons to save");
    if (course->count == 1)
        lesson_file_heading(&course->files[0], title, sizeof title);

    const bool saved = web_document_open(&document, NULL, failure) &&
                       print_course(&document, course, language, failure) &&
                       web_document_save(&document, path, title, failure);
    web_document_close(&document);
    return saved;
}
