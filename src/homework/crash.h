/* Lines that report an error: of a compiler, an interpreter, the system or the program itself. */
#ifndef MAZEWALK_HOMEWORK_CRASH_H
#define MAZEWALK_HOMEWORK_CRASH_H

enum error_report {
    ERROR_NONE,
    ERROR_POSSIBLE,  /* "Error: no such file", after which a program may yet go on */
    ERROR_TRACEBACK, /* the heading of Python's report, whose cause comes last */
    ERROR_FATAL      /* from a compiler, an interpreter or the system */
};

enum error_report crash_of_line(const char *line);

#endif
