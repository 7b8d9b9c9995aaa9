#include "platform/log_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include "platform/lock.h"
#include "platform/threads.h"

struct log_file {
    log_file *next;
    dev_t device;
    ino_t inode;
    int descriptor;
    long users;
};

static log_file *open_files;
static platform_mutex mutex = MUTEX_INIT;

static void lock_list(void) {
    lock_mutex(&mutex);
}

static void unlock_list(void) {
    unlock_mutex(&mutex);
}

/* Otherwise a child could inherit the lock from a thread that it does not have. */
static void hold_list_during_forks(void) {
    call_around_forks(lock_list, unlock_list, unlock_list);
}

static log_file *find_open_file(const char *path) {
    struct stat status;
    log_file *file = stat(path, &status) == 0 ? open_files : NULL;
    while (file && (file->device != status.st_dev || file->inode != status.st_ino))
        file = file->next;
    return file;
}

/* On failure, errno says why. */
static log_file *open_new_file(const char *path) {
    struct stat status;
    const int descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC | O_NOCTTY, 0666);
    if (descriptor < 0)
        return NULL;
    log_file *file = fstat(descriptor, &status) == 0 ? malloc(sizeof *file) : NULL;
    if (!file) {
        close(descriptor);
        return NULL;
    }
    *file = (log_file){open_files, status.st_dev, status.st_ino, descriptor, 0};
    open_files = file;
    return file;
}

int blas1_open_log_file(const char *path, size_t length, log_file **file) {
    static platform_once once = ONCE_INIT;
    char *name = strndup(path, length);
    if (!name)
        return ENOMEM;
    run_once(&once, hold_list_during_forks);
    const int cancellation = defer_cancellation();
    lock_list();
    log_file *found = find_open_file(name);
    if (!found)
        found = open_new_file(name);
    const int error = found ? 0 : errno;
    if (found) {
        found->users++;
        *file = found;
    }
    unlock_list();
    allow_cancellation(cancellation);
    free(name);
    return error;
}

void blas1_close_log_file(log_file *file) {
    if (!file)
        return;
    const int cancellation = defer_cancellation();
    lock_list();
    if (--file->users == 0) {
        log_file **link = &open_files;
        while (*link != file)
            link = &(*link)->next;
        *link = file->next;
        close(file->descriptor);
        free(file);
    }
    unlock_list();
    allow_cancellation(cancellation);
}

/* Not fprintf, which takes a lock, and for stderr 8 KiB of stack. */
void blas1_write_line(const log_file *file, const char *text) {
    const struct iovec parts[] = {{(char *)text, strlen(text)}, {"\n", 1}};
    while (writev(file ? file->descriptor : STDERR_FILENO, parts, 2) < 0 && errno == EINTR)
        continue;
}
