// Preloaded into a confined child, this does by permitted means what the filters refuse. It grants nothing: a
// program that goes around it meets the filters.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

// The socket on which each byte is answered with a connection to the display. The gate opens it.
enum { BROKER = 9 };
static const char X_SOCKETS[] = "/tmp/.X11-unix/X";

// Where a Unix socket is refused, one of a pair stands in until `connect` replaces it.
int socket(int domain, int type, int protocol) {
    int made = syscall(SYS_socket, domain, type, protocol);
    int pair[2];
    if (made >= 0 || domain != AF_UNIX || socketpair(domain, type, protocol, pair) < 0) return made;
    close(pair[1]);
    return pair[0];
}

static int is_display(const struct sockaddr_un *address, socklen_t length) {
    if (length < offsetof(struct sockaddr_un, sun_path) + sizeof X_SOCKETS) return 0;
    if (address->sun_family != AF_UNIX) return 0;
    // An abstract name begins with a NUL.
    const char *name = address->sun_path + (address->sun_path[0] == '\0');
    return memcmp(name, X_SOCKETS, sizeof X_SOCKETS - 1) == 0;
}

static int ask_broker(void) {
    char byte = 0;
    struct iovec data = {&byte, 1};
    union {
        struct cmsghdr header;
        char space[CMSG_SPACE(sizeof(int))];
    } control = {0};
    struct msghdr message = {
        .msg_iov = &data, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
    if (TEMP_FAILURE_RETRY(send(BROKER, &byte, 1, MSG_NOSIGNAL)) != 1) return -1;
    if (TEMP_FAILURE_RETRY(recvmsg(BROKER, &message, MSG_CMSG_CLOEXEC)) != 1) return -1;
    int connection = -1;
    if (CMSG_FIRSTHDR(&message)) memcpy(&connection, CMSG_DATA(&control.header), sizeof connection);
    return connection;
}

// glibc declares `connect` with a union of pointers, which this name avoids.
int connect_by_broker(int file, const struct sockaddr_un *address, socklen_t length) __asm__("connect");
int connect_by_broker(int file, const struct sockaddr_un *address, socklen_t length) {
    if (!address || !is_display(address, length)) return syscall(SYS_connect, file, address, length);
    int connection = ask_broker();
    if (connection < 0) {
        errno = ECONNREFUSED;
        return -1;
    }
    int replaced = dup3(connection, file, fcntl(file, F_GETFD) & FD_CLOEXEC ? O_CLOEXEC : 0);
    close(connection);
    return replaced < 0 ? -1 : 0;
}

// A signal that the filter refuses is asked of the watch, which sends it only to the child's own processes.
int kill(pid_t process, int number) {
    if (syscall(SYS_kill, process, number) == 0) return 0;
    const char *folder = getenv("MASMORRA_SIGNAL_REQUESTS");
    if (errno != EPERM || !folder || process <= 0 || getpgid(process) != getpgrp()) return -1;
    char request[PATH_MAX];
    snprintf(request, sizeof request, "%s/.signal-%d-%d", folder, process, number);
    return mknod(request, S_IFREG | 0600, 0);
}

// A file gets a mode only as it is made, so one whose owner is to gain a permission is replaced by a copy.
static void replace_with_mode(int file, mode_t mode) {
    struct stat status;
    if (fstat(file, &status) < 0 || !S_ISREG(status.st_mode) || !(mode & ~status.st_mode & S_IRWXU)) return;
    char link[32], path[PATH_MAX] = "", copy_path[PATH_MAX + 32];
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    if (readlink(link, path, sizeof path - 1) < 0) return;
    snprintf(copy_path, sizeof copy_path, "%s.mode-%d", path, getpid());
    int copy = open(copy_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, (mode & 0777) | S_IRUSR);
    if (copy < 0) return;
    ssize_t sent;
    do sent = sendfile(copy, file, NULL, 1 << 30);
    while (sent > 0);
    close(copy);
    if (sent < 0 || rename(copy_path, path) < 0) unlink(copy_path);
}

int fchmodat(int folder, const char *path, mode_t mode, int flags) {
    int no_follow = flags & AT_SYMLINK_NOFOLLOW ? O_NOFOLLOW : 0;
    int file = openat(folder, path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | no_follow);
    if (file < 0) return errno == ENOENT ? -1 : 0;
    replace_with_mode(file, mode);
    close(file);
    return 0;
}

int chmod(const char *path, mode_t mode) {
    return fchmodat(AT_FDCWD, path, mode, 0);
}

static int is_now(const struct timespec times[2]) {
    return !times || times[1].tv_nsec == UTIME_NOW;
}

// Truncating a file to its own length marks it as modified now. No other time can be set.
int futimens(int file, const struct timespec times[2]) {
    struct stat status;
    if (fstat(file, &status) < 0) return -1;
    if (is_now(times) && S_ISREG(status.st_mode)) (void)!ftruncate(file, status.st_size);
    return 0;
}

int utimensat(int folder, const char *path, const struct timespec times[2], int flags) {
    int no_follow = flags & AT_SYMLINK_NOFOLLOW ? O_NOFOLLOW : 0;
    int file = openat(folder, path, O_WRONLY | O_NONBLOCK | O_CLOEXEC | no_follow);
    if (file < 0) return errno == ENOENT ? -1 : 0;
    futimens(file, times);
    close(file);
    return 0;
}
