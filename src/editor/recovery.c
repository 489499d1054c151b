#include "editor/recovery.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/clock.h"
#include "editor/document.h"
#include "editor/logbook.h"

enum {
    KEY_SIZE = 24,
    LARGE_MAZE = 1 << 20, /* in bytes: writing a smaller one takes no time that can be felt */
    RETRY_SECONDS = 5
};

static bool fail_to_keep(struct failure *failure, const char *path)
{
    return fail(failure, "no recovery file can be kept in %.200s: %s", path, strerror(errno));
}

static bool find_folder(char folder[PATH_MAX], struct failure *failure)
{
    const char *const state = getenv("XDG_STATE_HOME"), *const home = getenv("HOME");
    int length;

    if (state != NULL && state[0] == '/')
        length = snprintf(folder, PATH_MAX, "%s/mazewalk", state);
    else if (home != NULL && home[0] != '\0')
        length = snprintf(folder, PATH_MAX, "%s/.local/state/mazewalk", home);
    else
        return fail(failure, "no recovery file can be kept, as HOME is not set");
    errno = ENAMETOOLONG;
    return length < PATH_MAX - 2 * KEY_SIZE || fail_to_keep(failure, folder);
}

/* With the folders above it. After a failure, errno is from the one that could not be made. */
static bool make_folder(char *folder)
{
    char *const slash = strrchr(folder, '/');

    if (access(folder, F_OK) == 0)
        return true;
    if (slash != NULL && slash != folder) {
        *slash = '\0';
        const bool has_parent = make_folder(folder);
        *slash = '/';
        if (!has_parent)
            return false;
    }
    return mkdir(folder, S_IRWXU) == 0 || errno == EEXIST;
}

/* FNV-1a. */
static uint64_t hash_on(uint64_t hash, const char *text)
{
    for (; *text != '\0'; text++)
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    return hash;
}

/* How the names of a document's recovery files begin. Its own file need not exist yet. */
static void make_key(const struct document *document, char key[KEY_SIZE])
{
    char real[PATH_MAX], copy[PATH_MAX];
    uint64_t hash = UINT64_C(0xcbf29ce484222325);

    memcpy(copy, document->path, sizeof copy);
    if (realpath(document->path, real) != NULL)
        hash = hash_on(hash, real);
    else if (realpath(dirname(copy), real) != NULL)
        hash = hash_on(hash_on(hash_on(hash, real), "/"), document_name(document));
    else
        hash = hash_on(hash, document->path);
    if (document->path[0] == '\0')
        snprintf(key, KEY_SIZE, "unnamed-");
    else
        snprintf(key, KEY_SIZE, "%016" PRIx64 "-", hash);
}

void recovery_close(struct recovery *recovery)
{
    if (recovery->file != NULL)
        fclose(recovery->file);
    *recovery = (struct recovery){0};
}

void recovery_discard(struct recovery *recovery)
{
    if (recovery->file != NULL)
        unlink(recovery->path);
    recovery_close(recovery);
}

/* Writing */

static bool create_file(struct recovery *recovery, const struct document *document, char *folder)
{
    char key[KEY_SIZE];

    if (!make_folder(folder))
        return false;
    make_key(document, key);
    snprintf(recovery->path, sizeof recovery->path, "%s/%sXXXXXX", folder, key);

    const int descriptor = mkstemp(recovery->path);
    if (descriptor < 0)
        return false;
    flock(descriptor, LOCK_EX);
    recovery->file = fdopen(descriptor, "r+b");
    if (recovery->file == NULL) {
        unlink(recovery->path);
        close(descriptor);
    }
    return recovery->file != NULL;
}

static bool add_entry(struct recovery *recovery, const struct document *document,
                      struct script script)
{
    logbook_add(recovery->file, script, document_is_modified(document));
    recovery->logged += script.count;
    return fflush(recovery->file) == 0 && !ferror(recovery->file);
}

static void note_trouble(struct recovery *recovery, const char *path)
{
    fail_to_keep(&recovery->trouble, path);
    recovery->retry_at = clock_now() + RETRY_SECONDS * SECOND;
}

static bool is_in_trouble(const struct recovery *recovery)
{
    return recovery->trouble.cause[0] != '\0';
}

/* The old file goes only once the new one is whole. */
static void take_snapshot(struct document *document)
{
    struct recovery fresh = {0};
    char folder[PATH_MAX];

    if (!find_folder(folder, &document->recovery.trouble))
        return;
    if (create_file(&fresh, document, folder))
        logbook_begin(fresh.file, &document->maze, document->stamp);
    if (fresh.file != NULL && add_entry(&fresh, document, (struct script){0})) {
        recovery_discard(&document->recovery);
        document->recovery = fresh;
    } else {
        note_trouble(&document->recovery, folder);
        recovery_discard(&fresh);
    }
}

void recovery_record(struct document *document, struct script script)
{
    struct recovery *const recovery = &document->recovery;
    const size_t log_bytes = (recovery->logged + script.count) * sizeof(struct operation);

    if (is_in_trouble(recovery)) {
        if (clock_now() >= recovery->retry_at)
            take_snapshot(document);
    } else if (recovery->file == NULL || log_bytes > maze_bytes(&document->maze) / 2 + LARGE_MAZE) {
        take_snapshot(document);
    } else if (!add_entry(recovery, document, script)) {
        note_trouble(recovery, recovery->path);
    }
}

void recovery_prepare(struct document *document)
{
    if (document->recovery.file == NULL && !is_in_trouble(&document->recovery) &&
        maze_bytes(&document->maze) >= LARGE_MAZE)
        take_snapshot(document);
}

bool recovery_secure(struct document *document)
{
    struct recovery *const recovery = &document->recovery;

    if (!document_is_modified(document)) {
        recovery_discard(recovery);
        return false;
    }
    if (recovery->file == NULL || is_in_trouble(recovery))
        take_snapshot(document);
    /* The machine may be shutting down. */
    return !is_in_trouble(recovery) && fsync(fileno(recovery->file)) == 0;
}

/* Reading */

/* Fails for the file of a running program. One that is still empty is about to be locked. */
static bool open_abandoned(struct offer *offer)
{
    struct recovery *const recovery = &offer->recovery;
    struct stat status;

    recovery->file = fopen(recovery->path, "r+b");
    if (recovery->file == NULL || flock(fileno(recovery->file), LOCK_EX | LOCK_NB) != 0 ||
        fstat(fileno(recovery->file), &status) != 0 || status.st_size == 0 || status.st_nlink == 0)
        return false;
    offer->when = status.st_mtime;
    return true;
}

static bool is_later(struct stamp a, struct stamp b)
{
    return a.seconds != b.seconds ? a.seconds > b.seconds : a.nanoseconds > b.nanoseconds;
}

/* Takes this file in place of the best so far if it has later work. One with none is removed. */
static void consider(struct offer *best, const char *folder, const char *name)
{
    struct offer offer = {0};
    struct recovery *const recovery = &offer.recovery;

    snprintf(recovery->path, sizeof recovery->path, "%s/%s", folder, name);
    if (!open_abandoned(&offer) ||
        (best->recovery.file != NULL &&
         !is_later(stamp_of(recovery->path), stamp_of(best->recovery.path)))) {
        offer_put_off(&offer);
    } else if (logbook_read(recovery->file, &offer.maze, &offer.stamp, &recovery->trouble) ==
               LOGBOOK_NOTHING) {
        offer_discard(&offer);
    } else {
        offer_put_off(best);
        *best = offer;
    }
}

bool offer_find(struct offer *offer, const struct document *document)
{
    char folder[PATH_MAX], key[KEY_SIZE];
    struct failure unused;
    DIR *const files = find_folder(folder, &unused) ? opendir(folder) : NULL;

    *offer = (struct offer){0};
    if (files == NULL)
        return false;
    make_key(document, key);
    for (const struct dirent *file; (file = readdir(files)) != NULL;)
        if (strncmp(file->d_name, key, strlen(key)) == 0)
            consider(offer, folder, file->d_name);
    closedir(files);
    return offer->recovery.file != NULL;
}

bool offer_accept(struct offer *offer, struct document *document, struct failure *failure)
{
    if (offer->maze.cells == NULL) {
        *failure = offer->recovery.trouble;
        offer_put_off(offer);
        return false;
    }
    document_adopt(document, &offer->maze, document->path, &document->reading);
    document->history.saved = NO_REVISION;
    document->is_recovered = true;
    document_note_change(document);
    document->stamp = offer->stamp;
    document->recovery = offer->recovery;

    FILE *const file = document->recovery.file;
    if (ftruncate(fileno(file), ftello(file)) != 0)
        note_trouble(&document->recovery, document->recovery.path);
    *offer = (struct offer){0};
    return true;
}

void offer_discard(struct offer *offer)
{
    recovery_discard(&offer->recovery);
    maze_free(&offer->maze);
}

void offer_put_off(struct offer *offer)
{
    recovery_close(&offer->recovery);
    maze_free(&offer->maze);
}
