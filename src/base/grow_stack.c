#include "base/grow_stack.h"

__attribute__((noinline)) void grow_stack(void)
{
    char room[384 << 10];
    /* Through a volatile pointer, or the compiler keeps only the one byte that is used. */
    volatile char *volatile const deepest = room;

    *deepest = 0;
}
