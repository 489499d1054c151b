#include "explain/programs/whole_program.h"

#include <string.h>

#include "explain/programs/skeleton.h"

enum {
    LINE_SIZE = 128
};

static void print_heading(FILE *out, const struct run_options *options, const char *comment)
{
    char settings[LINE_SIZE];

    run_options_describe(options, settings, sizeof settings);
    fprintf(out, "%s Solves a maze by %s", comment, options->algorithm->title);
    if (settings[0] != '\0')
        fprintf(out, "\n%s (%s)", comment, settings);
    fprintf(out, ".\n%s Its argument is a text file: # is a wall, S the start and G a goal.\n",
            comment);
}

static void print_paragraphs(FILE *out, const struct code_line *rows,
                             const struct run_options *options)
{
    for (const struct code_line *row = rows; row->text != NULL; row++)
        if (code_line_is_shown(row, options))
            fputs(row->text, out);
}

/* The pane indents by two to save room, and the program by four. */
static void print_solve(FILE *out, const struct run_options *options, enum language language,
                        int indent)
{
    for (const struct code_line *line = options->algorithm->code[language]; line->text != NULL;
         line++) {
        char text[LINE_SIZE];

        if (!code_line_is_shown(line, options))
            continue;
        code_line_fill_in(line, options, language, text, sizeof text);
        fprintf(out, "%*s%s\n", indent + (int)strspn(text, " "), "", text);
    }
}

void whole_program_print(FILE *out, const struct run_options *options, enum language language)
{
    static const struct skeleton *const skeletons[LANGUAGES] = {
        [LANGUAGE_C] = &c_skeleton,
        [LANGUAGE_PYTHON] = &python_skeleton,
        [LANGUAGE_JAVA] = &java_skeleton,
    };
    const struct skeleton *const skeleton = skeletons[language];
    const struct run_options effect = run_options_in_effect(options);

    print_heading(out, &effect, skeleton->comment);
    print_paragraphs(out, skeleton->before_solve, &effect);
    print_solve(out, &effect, language, skeleton->indent);
    print_paragraphs(out, skeleton->after_solve, &effect);
}
