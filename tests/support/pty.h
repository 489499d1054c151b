/* Declares forkpty and openpty, which each system has in a header of another name. */
#ifndef MAZEWALK_TESTS_PTY_H
#define MAZEWALK_TESTS_PTY_H

#include <sys/ioctl.h>
#include <sys/types.h>
#include <termios.h>

#if defined HAVE_PTY_H
#include <pty.h>
#elif defined HAVE_LIBUTIL_H
#include <libutil.h>
#else
#include <util.h>
#endif

#endif
