#include "ui/files/open_dialog.h"

#include <dirent.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>

#include "lessons/catalogue.h"
#include "ui/dialog.h"

/* These come first, so that a name typed at the list, and Enter, open no file by accident. */
enum extra {
    EXTRA_TYPED,
    EXTRA_SHIPPED,
    EXTRA_PARENT,
    EXTRAS
};

static const char *const extras[EXTRAS] = {"(type a name)", "(the mazes that come with mazewalk)",
                                           "../"};

bool browse_expand_home(char path[PATH_MAX])
{
    const char *const home = getenv("HOME");
    char expanded[PATH_MAX];

    if (home == NULL || strncmp(path, "~/", 2) != 0)
        return true;
    if (snprintf(expanded, sizeof expanded, "%s%s", home, path + 1) >= PATH_MAX)
        return false;
    memcpy(path, expanded, PATH_MAX);
    return true;
}

static void join(char path[PATH_MAX], const char *folder, const char *name)
{
    const bool is_plain = strcmp(folder, ".") == 0 && strcmp(name, "-") != 0;
    const bool has_slash = is_plain || folder[strlen(folder) - 1] == '/';

    snprintf(path, PATH_MAX, "%s%s%s", is_plain ? "" : folder, has_slash ? "" : "/", name);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* Returns how many names it has added: those of files, or of folders with a '/'. */
static int add_names(char **names, const char *folder, struct dirent **entries, int count,
                     mode_t type)
{
    char path[PATH_MAX];
    int added = 0;

    for (int i = 0; i < count; i++) {
        join(path, folder, entries[i]->d_name);
        if (file_info_of(path).type != type)
            continue;
        snprintf(path, sizeof path, "%s%s", entries[i]->d_name, type == S_IFDIR ? "/" : "");
        names[added] = strdup(path);
        added += names[added] != NULL;
    }
    return added;
}

/* Sets `path` to what was picked in the folder. */
static bool follow(struct app *app, const char *folder, const char *name, char path[PATH_MAX])
{
    char lessons[PATH_MAX], winding[PATH_MAX];
    struct failure failure;

    if (name == extras[EXTRA_TYPED]) {
        path[0] = '\0';
        return dialog_text(app, "Open", "Name", path, PATH_MAX) && path[0] != '\0' &&
               strcmp(path, "-") != 0 && browse_expand_home(path);
    }
    if (name == extras[EXTRA_SHIPPED]) {
        if (!catalogue_find_folder(lessons, &failure)) {
            app_complain(app, NULL, &failure);
            return false;
        }
        join(winding, lessons, "../mazes");
    } else {
        join(winding, folder, name);
    }
    if (strstr(winding, "../") == NULL || realpath(winding, path) == NULL)
        memcpy(path, winding, PATH_MAX);
    return true;
}

static bool pick_in_folder(struct app *app, const char *folder, char path[PATH_MAX])
{
    struct dirent **entries = NULL;
    const int found = scandir(folder, &entries, is_visible, alphasort), count = MAX(found, 0);
    char **const names = calloc((size_t)count + EXTRAS, sizeof *names);
    char title[64];
    bool picked = false;

    if (names != NULL) {
        int listed = EXTRAS + add_names(names + EXTRAS, folder, entries, count, S_IFREG);

        listed += add_names(names + listed, folder, entries, count, S_IFDIR);
        memcpy(names, extras, sizeof extras);
        snprintf(title, sizeof title, "Open%s%s", strcmp(folder, ".") == 0 ? "" : " from ",
                 strcmp(folder, ".") == 0 ? "" : folder + MAX((int)strlen(folder) - 40, 0));

        const int index = dialog_list(app, title, (const char *const *)names, listed, 0);
        picked = index != DIALOG_CANCELLED && follow(app, folder, names[index], path);
        while (listed > EXTRAS)
            free(names[--listed]);
    } else {
        app_notify(app, "out of memory");
    }
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    free(names);
    return picked;
}

bool browse_for_file(struct app *app, char path[PATH_MAX])
{
    char folder[PATH_MAX];

    memcpy(path, app->document.path, PATH_MAX);
    snprintf(folder, sizeof folder, "%s", dirname(path));
    while (pick_in_folder(app, folder, path)) {
        if (file_info_of(path).type != S_IFDIR)
            return true;
        memcpy(folder, path, sizeof folder);
    }
    return false;
}
