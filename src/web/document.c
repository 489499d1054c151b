#include "web/document.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/embedded.h"
#include "base/output.h"
#include "base/text.h"
#include "explain/code.h"
#include "explain/pane_words.h"
#include "web/change_log.h"
#include "web/log_slots.h"
#include "web/styles.h"

enum {
    LINE_SIZE = 1 << 16, /* the rest of a longer line is left out */
    TAB_STOP = 8
};

extern const struct embedded_file player_files[]; /* those of player/, in the order of local.mk */

/* The policy forbids the page to load anything. */
static const char head[] =
    "<!DOCTYPE html>\n"
    "<html lang=\"en\">\n"
    "<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
    "script-src 'unsafe-inline'; style-src 'unsafe-inline'\">\n"
    "<meta name=\"generator\" content=\"" PACKAGE_STRING "\">\n"
    "<link rel=\"icon\" href=\"data:,\">\n";

bool web_is_page_path(const char *path)
{
    const char *const ending = strrchr(path, '.');

    return ending != NULL && (strcasecmp(ending, ".html") == 0 || strcasecmp(ending, ".htm") == 0);
}

static void print_labels(FILE *out)
{
    fputs(",\"labels\":{\"tree\":\"" LABEL_TREE "\",\"variables\":\"" LABEL_VARIABLES "\","
          "\"output\":\"" LABEL_OUTPUT "\",\"results\":\"" LABEL_RESULTS "\","
          "\"bug\":\"" LABEL_BUG "\"},\"languages\":[",
          out);
    for (enum language language = LANGUAGE_PSEUDOCODE; language <= LANGUAGE_JAVA; language++)
        fprintf(out, "%s\"%s\"", language > LANGUAGE_PSEUDOCODE ? "," : "",
                language_name(language));
    putc(']', out);
}

bool web_document_open(struct web_document *document, const struct progress *progress,
                       struct failure *failure)
{
    *document = (struct web_document){.progress = progress};
    document->data = open_memstream(&document->bytes, &document->size);
    if (document->data == NULL)
        return fail_memory(failure);
    fputs("{\"slots\":", document->data);
    slots_print(document->data);
    print_labels(document->data);
    return true;
}

void web_document_close(struct web_document *document)
{
    if (document->data != NULL)
        fclose(document->data);
    free(document->bytes);
    dictionary_free(&document->patterns);
    *document = (struct web_document){0};
}

void web_print_bytes(FILE *out, const char *bytes, size_t size)
{
    const char *const end = bytes + size;
    char line[LINE_SIZE];

    putc('"', out);
    while (bytes < end) {
        text_take_line(&bytes, end, TAB_STOP, line, sizeof line);
        for (const char *at = line; *at != '\0'; at++) {
            if (*at == '"' || *at == '\\')
                putc('\\', out);
            putc(*at, out);
        }
        if (bytes[-1] == '\n')
            fputs("\\n", out);
    }
    putc('"', out);
}

void web_print_text(FILE *out, const char *text)
{
    web_print_bytes(out, text, strlen(text));
}

void web_document_print_text(struct web_document *document, const char *name, const char *text)
{
    fprintf(document->data, ",\"%s\":", name);
    web_print_text(document->data, text != NULL ? text : "");
}

static void print_files(FILE *out, const char *ending)
{
    for (const struct embedded_file *file = player_files; file->name != NULL; file++)
        if (strcmp(strrchr(file->name, '.'), ending) == 0)
            fwrite(file->bytes, 1, file->size, out);
}

static void print_title(FILE *out, const char *title)
{
    const char *const end = title + strlen(title);

    fputs("<title>", out);
    while (title < end) {
        const wchar_t character = text_next(&title, end);

        if (text_is_control(character))
            putc('?', out);
        else if (character > TEXT_LAST_ASCII || character == '<' || character == '&')
            fprintf(out, "&#%u;", (unsigned)character);
        else
            putc(character, out);
    }
    fputs("</title>\n", out);
}

/* Only a '<' can end a script element, and JSON has one only inside a string. */
static void print_data(FILE *out, const char *json)
{
    fputs("<script id=\"data\" type=\"application/json\">", out);
    for (const char *less; (less = strchr(json, '<')) != NULL; json = less + 1) {
        fwrite(json, 1, (size_t)(less - json), out);
        fputs("\\u003c", out);
    }
    fprintf(out, "%s</script>\n", json);
}

bool web_document_save(struct web_document *document, const char *path, const char *title,
                       struct failure *failure)
{
    struct output output;

    web_document_print_text(document, "title", title);
    fputs(",\"patterns\":", document->data);
    change_log_print_patterns(document->data, &document->patterns);
    putc('}', document->data);
    if (fflush(document->data) != 0 || ferror(document->data))
        return fail_memory(failure);
    if (!output_open(&output, path, failure))
        return false;

    FILE *const out = output.stream;
    fputs(head, out);
    print_title(out, title);
    fputs("<style>\n", out);
    styles_print_palette(out);
    print_files(out, ".css");
    fputs("</style>\n", out);
    print_files(out, ".html");
    print_data(out, document->bytes);
    fputs("<script>\n\"use strict\";\n", out);
    print_files(out, ".js");
    fputs("</script>\n</html>\n", out);
    return output_commit(&output, failure);
}
