#include "web/run_page.h"

static void print_findings(struct web_document *document, const struct run_page *page)
{
    fputs(",\"findings\":[", document->data);
    for (size_t i = 0; i < page->finding_count; i++) {
        const struct web_finding *const finding = &page->findings[i];

        fprintf(document->data, "%s{\"step\":%ju,\"line\":%d", i > 0 ? "," : "",
                (uintmax_t)finding->step, finding->substep);
        web_document_print_text(document, "heading", finding->heading);
        web_document_print_text(document, "why", finding->why);
        putc('}', document->data);
    }
    putc(']', document->data);
}

/* How the page looks when it opens. */
static void print_opening(FILE *out, const struct run_page *page)
{
    enum lesson_overlay overlay = LESSON_OVERLAY_NONE;

    if (page->part.overlays & 1U << LESSON_OVERLAY_ORDER)
        overlay = LESSON_OVERLAY_ORDER;
    else if (page->part.overlays & 1U << LESSON_OVERLAY_DISTANCE)
        overlay = LESSON_OVERLAY_DISTANCE;
    fprintf(out, "\"step\":%ju,\"line\":%d,\"overlay\":%d,\"hidesMaze\":%d", (uintmax_t)page->step,
            page->substep, overlay, page->hides_maze);
}

static bool print_page(struct web_document *document, const struct run_page *page,
                       struct failure *failure)
{
    fputs(",\"run\":{", document->data);
    print_opening(document->data, page);
    web_document_print_text(document, "note", page->note);
    print_findings(document, page);
    fputs(",\"part\":", document->data);
    if (!web_part_print(document, &page->part, failure))
        return false;
    putc('}', document->data);
    return true;
}

bool run_page_save(const char *path, const struct run_page *page, const struct progress *progress,
                   struct failure *failure)
{
    struct web_document document;
    const bool saved = web_document_open(&document, progress, failure) &&
                       print_page(&document, page, failure) &&
                       web_document_save(&document, path, page->title, failure);

    web_document_close(&document);
    return saved;
}
