/*
 * Runs another program. It and its children have a process group of their own, which ends when we
 * say so or when we end, even by SIGKILL. They write no core file.
 */
#ifndef MAZEWALK_BASE_PROCESS_H
#define MAZEWALK_BASE_PROCESS_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#include "base/failure.h"
#include "base/progress.h"

/* A shell that waits for us to close a pipe, as the system does when we die, and then cleans up. */
struct process_guard {
    pid_t id;
    int pipe;
};

struct process_request {
    const char *const *command; /* ended by NULL; the first is looked for in PATH */
    int input;                  /* a descriptor, or -1 for an empty input */
    int output;                 /* a descriptor, for both standard output and error */
    unsigned cpu_seconds;       /* after which each process gets SIGXCPU; 0 for no limit */
};

struct process {
    pid_t id;
    struct process_guard guard; /* its id is the group's */
    bool ended;
    int status; /* once it has ended: its exit status, if `signal` is 0 */
    int signal; /* what killed it; or stopped it, as using the terminal does */
};

/* On failure, errno tells why: ENOENT if there is no such program. */
bool process_start(struct process *process, const struct process_request *request,
                   struct failure *failure);

/* Does not wait. */
bool process_has_ended(struct process *process);

/* Kills all that is left of the group. Every started process needs this once. */
void process_finish(struct process *process);

enum process_end {
    PROCESS_EXITED,    /* `status` is the exit status */
    PROCESS_SIGNALLED, /* `status` is the signal */
    PROCESS_TIMED_OUT,
    PROCESS_FLOODED, /* it printed more than the most allowed */
    PROCESS_STOPPED  /* by the progress callback */
};

struct process_limits {
    int64_t time;                    /* in nanoseconds, or NEVER */
    size_t output;                   /* in bytes */
    const struct progress *progress; /* may be NULL */
};

struct process_result {
    enum process_end end;
    int status;
    char *output; /* standard output and error together, and a NUL; the caller frees it */
    size_t output_size;
};

/* Runs a command to its end, with a file as its input, or none for NULL. Fails as process_start. */
bool process_run(const char *const *command, const char *input_path,
                 const struct process_limits *limits, struct process_result *result,
                 struct failure *failure);

/* A pipe that no other program inherits, unless it is given one end. */
bool process_pipe(int ends[2]);

/* A private folder for a program's files, which is removed when we close it or when we end. */
struct process_folder {
    char path[PATH_MAX];
    struct process_guard guard;
};

bool process_folder_open(struct process_folder *folder, struct failure *failure);
void process_folder_close(struct process_folder *folder);

#endif
