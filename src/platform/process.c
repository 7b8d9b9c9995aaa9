#define _GNU_SOURCE /* syscall */
#include "platform/process.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#if defined(__linux__)
#include <sys/syscall.h>
#endif

#include "platform/lock.h"
#include "platform/text.h"

static pid_t marked_process;

static void clear_mark(void) {
    marked_process = 0;
}

/* The handler is for a child that has its parent's id, as it can in a new namespace. */
void blas1_mark_process(void) {
    marked_process = getpid();
    call_around_forks(NULL, NULL, clear_mark);
}

bool blas1_has_forked_since_mark(void) {
    return getpid() != marked_process;
}

/* Fields are numbered as in proc(5). The second is a name in parentheses, which may hold anything.
 */
static bool read_stat_field(const char *path, int field, uint64_t *value) {
    char line[256];
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    line[fread(line, 1, sizeof line - 1, file)] = '\0';
    fclose(file);
    const char *text = strrchr(line, ')');
    for (int i = 2; text && i < field; i++)
        text = strchr(text + 1, ' ');
    if (!text)
        return false;
    text++;
    return blas1_parse_digits(&text, UINT64_MAX, value);
}

bool blas1_may_be_forked_copy(void) {
    enum { FLAGS_FIELD = 9, FORKED_WITHOUT_EXEC = 0x40 };
    uint64_t flags = 0;
    /* An emulator that does not keep the flags shows none at all. */
    return !read_stat_field("/proc/self/stat", FLAGS_FIELD, &flags) || flags == 0 ||
           (flags & FORKED_WITHOUT_EXEC);
}

long blas1_launcher_id(void) {
    enum { PARENT_FIELD = 4 };
    char path[40];
    uint64_t parent = 0;
    snprintf(path, sizeof path, "/proc/%ld/stat", (long)getpgrp());
    return read_stat_field(path, PARENT_FIELD, &parent) ? (long)parent : 0;
}

int blas1_list_threads(long *ids, int room) {
    DIR *folder = opendir("/proc/self/task");
    int count = 0;
    if (!folder)
        return 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        const char *name = entry->d_name;
        uint64_t id = 0;
        if (!blas1_parse_digits(&name, INT32_MAX, &id))
            continue;
        if (count < room)
            ids[count] = (long)id;
        count++;
    }
    closedir(folder);
    return count;
}

long blas1_thread_id(void) {
#if defined(__linux__)
    return syscall(SYS_gettid);
#else
    return 0;
#endif
}
