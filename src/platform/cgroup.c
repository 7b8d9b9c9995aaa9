/* Reading the CPU quota of Linux's control groups, in version 1 or 2. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/machine.h"
#include "platform/text.h"

static char *join(const char *first, const char *second, const char *third) {
    const size_t size = strlen(first) + strlen(second) + strlen(third) + 1;
    char *text = malloc(size);
    if (text)
        snprintf(text, size, "%s%s%s", first, second, third);
    return text;
}

static FILE *open_in(const char *folder, const char *name) {
    char *path = join(folder, "/", name);
    FILE *file = path ? fopen(path, "re") : NULL;
    free(path);
    return file;
}

/* Whether the file starts with `count` numbers. "max" and "-1", for no quota, are not numbers. */
static bool read_numbers(const char *folder, const char *name, uint64_t *numbers, int count) {
    char line[64];
    FILE *file = open_in(folder, name);
    if (!file)
        return false;
    const char *text = fgets(line, sizeof line, file);
    fclose(file);
    int found = 0;
    while (text && found < count && blas1_parse_digits(&text, UINT64_MAX, &numbers[found])) {
        found++;
        text += *text == ' ';
    }
    return found == count;
}

static uint64_t quota_of_group(const char *folder) {
    uint64_t times[2]; /* the quota, then its period */
    const bool is_limited = read_numbers(folder, "cpu.max", times, 2) ||
                            (read_numbers(folder, "cpu.cfs_quota_us", &times[0], 1) &&
                             read_numbers(folder, "cpu.cfs_period_us", &times[1], 1));
    return is_limited && times[1] > 0 ? times[0] / times[1] : INT_MAX;
}

/* A group is also held to the quota of each group above it. */
static uint64_t least_quota(const char *root, const char *mount_point, const char *group) {
    uint64_t least = INT_MAX;
    char *folder = join(root, mount_point, group);
    for (bool has_more = folder != NULL; has_more;) {
        const uint64_t quota = quota_of_group(folder);
        char *slash = strrchr(folder + strlen(root) + strlen(mount_point), '/');
        least = quota < least ? quota : least;
        has_more = slash != NULL;
        if (slash)
            *slash = '\0';
    }
    free(folder);
    return least;
}

/* Ends the field at *text, and moves on to the next. */
static char *take_field(char **text, const char *separators) {
    char *field = *text;
    *text += strcspn(field, separators);
    if (**text)
        *(*text)++ = '\0';
    return field;
}

static bool lists_cpu(char *list) {
    while (*list)
        if (strcmp(take_field(&list, ","), "cpu") == 0)
            return true;
    return false;
}

/* In version 1, lines are "id:controllers:group". Version 2's has no controllers. */
static char *find_group(const char *root, int *version) {
    FILE *file = open_in(root, "proc/self/cgroup");
    char *line = NULL;
    char *group = NULL;
    size_t size = 0;
    while (file && *version != 1 && getline(&line, &size, file) > 0) {
        char *text = line;
        take_field(&text, ":");
        char *controllers = take_field(&text, ":");
        const int kind = !*controllers ? 2 : lists_cpu(controllers) ? 1 : 0;
        if (kind) {
            free(group);
            group = strdup(take_field(&text, "\n"));
            *version = kind;
        }
    }
    free(line);
    if (file)
        fclose(file);
    return group;
}

/* A mount's line is "id parent device top mount-point ... - type source options". It shows the
 * groups from `top` down; in a container, that is usually the process's own group. */
static uint64_t quota_under_mount(const char *root, char *line, const char *group, int version) {
    char *tail = strstr(line, " - ");
    if (!tail)
        return INT_MAX;
    tail += strlen(" - ");
    const char *type = take_field(&tail, " ");
    take_field(&tail, " ");
    if (strcmp(type, version == 1 ? "cgroup" : "cgroup2") != 0 ||
        (version == 1 && !lists_cpu(take_field(&tail, "\n"))))
        return INT_MAX;
    for (int i = 0; i < 3; i++)
        take_field(&line, " ");
    const char *top = take_field(&line, " ");
    const size_t length = strcmp(top, "/") == 0 ? 0 : strlen(top);
    if (strncmp(group, top, length) != 0 || (group[length] && group[length] != '/'))
        return INT_MAX;
    return least_quota(root, take_field(&line, " "), group + length);
}

int blas1_cpu_quota(const char *root) {
    int version = 0;
    char *group = find_group(root, &version);
    FILE *mounts = group ? open_in(root, "proc/self/mountinfo") : NULL;
    char *line = NULL;
    size_t size = 0;
    uint64_t least = INT_MAX;
    while (mounts && getline(&line, &size, mounts) > 0) {
        const uint64_t quota = quota_under_mount(root, line, group, version);
        least = quota < least ? quota : least;
    }
    if (mounts)
        fclose(mounts);
    free(line);
    free(group);
    return least < 1 ? 1 : (int)least;
}
