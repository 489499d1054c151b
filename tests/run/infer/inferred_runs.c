#include "run/infer/inferred_runs.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "run/record/recorded.h"
#include "support/suite.h"

static enum source_language language_of(const char *name)
{
    if (strstr(name, ".py") != NULL)
        return SOURCE_PYTHON;
    if (strstr(name, ".java") != NULL)
        return SOURCE_JAVA;
    return strstr(name, ".cpp") != NULL ? SOURCE_CPP : SOURCE_C;
}

static void copy_changed(const char *name, const char *old, const char *new)
{
    char path[256];

    snprintf(path, sizeof path, "tests/run/programs/%s", name);

    char *const text = read_file(source_path(path), NULL);
    const char *const at = old != NULL ? strstr(text, old) : text;
    FILE *const copy = fopen(name, "w");

    ck_assert_msg(at != NULL, "%s has no %s", name, old);
    if (old != NULL)
        fprintf(copy, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    else
        fputs(text, copy);
    ck_assert_int_eq(fclose(copy), 0);
    free(text);
}

bool prepare_solver(const char *name, const char *old, const char *new)
{
    copy_changed("maze.txt", NULL, NULL);
    copy_changed(name, old, new);
    return has_language(language_of(name));
}

struct result run_solver(const char *name, const char *options)
{
    char command[256];

    snprintf(command, sizeof command, "mazewalk run %s %s <maze.txt", name, options);
    return run(command);
}

const char *json_values(const char *json, const char *keys)
{
    static char values[512];
    char key[32];

    values[0] = '\0';
    for (int length; (length = (int)strcspn(keys, " ")) > 0; keys += length + !!keys[length]) {
        snprintf(key, sizeof key, "\"%.*s\":", length, keys);
        assert_contains(json, key);

        const char *value = strstr(json, key) + strlen(key);
        const char *const ends = *value == '"' ? "\"" : *value == '[' ? "]" : ",}";

        value += *value == '"' || *value == '[';
        text_append(values, sizeof values, "%.*s ", (int)strcspn(value, ends), value);
    }
    return values;
}
