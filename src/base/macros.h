/* The few macros that every part uses. */
#ifndef MAZEWALK_BASE_MACROS_H
#define MAZEWALK_BASE_MACROS_H

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MAX(low, MIN(value, high))

/* Has the compiler check a function's arguments against its format string. */
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* Always inlined. For code that runs at every step, where a call would cost more than the work. */
#define HOT static inline __attribute__((always_inline))

/* Tells the compiler which way a test nearly always goes, in code that runs at every step. */
#define RARELY(condition) __builtin_expect((condition), 0)

#endif
