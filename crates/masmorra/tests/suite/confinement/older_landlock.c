// Preloaded into masmorra, this makes the kernel's Landlock seem to be of the version VERSION. 0 is none.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdarg.h>

enum { CREATE_RULESET = 444, ASK_VERSION = 1 };

long syscall(long number, ...) {
    long args[6];
    va_list list;
    va_start(list, number);
    for (int index = 0; index < 6; index++) args[index] = va_arg(list, long);
    va_end(list);
    if (number == CREATE_RULESET && VERSION == 0) {
        errno = ENOSYS;
        return -1;
    }
    long (*real)(long, ...) = dlsym(RTLD_NEXT, "syscall");
    long result = real(number, args[0], args[1], args[2], args[3], args[4], args[5]);
    return number == CREATE_RULESET && (int)args[2] == ASK_VERSION && result > VERSION ? VERSION : result;
}
