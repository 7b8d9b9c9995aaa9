/* The default thread count follows the limits that the process runs under. */
#include <limits.h>
#include <sched.h>
#include <sys/stat.h>

#include "logged_handle.h"
#include "platform/machine.h"

static int usable_cpus(void) {
    cpu_set_t cpus;
    REQUIRE(sched_getaffinity(0, sizeof cpus, &cpus) == 0);
    if (CPU_COUNT(&cpus) < 2 || blas1_cpu_quota("") < CPU_COUNT(&cpus))
        skip_because("this needs two CPUs, and no quota");
    return CPU_COUNT(&cpus);
}

SCENARIO(affinity_and_variables_set_the_default) {
    cpu_set_t one;
    unsetenv("OMP_NUM_THREADS");
    REQUIRE(default_threads() == usable_cpus());
    CPU_ZERO(&one);
    CPU_SET((unsigned)sched_getcpu(), &one);
    REQUIRE(sched_setaffinity(0, sizeof one, &one) == 0 && default_threads() == 1);
    REQUIRE(!setenv("OMP_NUM_THREADS", "many", 1) && default_threads() == 1);
    REQUIRE(!setenv("OMP_NUM_THREADS", " 7,2", 1) && default_threads() == 7);
    REQUIRE(!setenv("OMP_THREAD_LIMIT", "6", 1) && default_threads() == 6);
    REQUIRE(!setenv("BLAS1_NUM_THREADS", "9", 1) && default_threads() == 9);
}

/* The argument is a launcher's variable. */
SCENARIO(ranks_divide_the_cpus) {
    char ranks[32];
    double *ones = filled(large, 1);
    usable_cpus();
    snprintf(ranks, sizeof ranks, "%ld%s", sysconf(_SC_NPROCESSORS_ONLN),
             strstr(argument, "SLURM") ? "(x2),1" : "");
    REQUIRE(!unsetenv("OMP_NUM_THREADS") && !setenv(argument, ranks, 1));
    blas1_handle h = logged_handle(0);
    REQUIRE(dot_logs(h, ones, "threads=1 reason=limit") && !blas1_destroy(h));
    free(ones);
}

static char root[PATH_MAX];

static void write_file(const char *name, const char *text) {
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
    FILE *file = fopen(path, "we");
    REQUIRE(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

/* On made-up trees, under the folder that the argument names. */
SCENARIO(quotas_are_read) {
    snprintf(root, sizeof root, "%s/version2", argument);
    write_file("proc/self/cgroup", "0::/pod/job\n");
    write_file("proc/self/mountinfo", "22 1 8:1 / / rw - ext4 /dev/sda1 rw\n"
                                      "30 22 0:26 / /cg rw shared:4 - cgroup2 cgroup2 rw\n");
    write_file("cg/pod/job/cpu.max", "max 100000\n");
    write_file("cg/pod/cpu.max", "max 100000\n");
    REQUIRE(blas1_cpu_quota(root) == INT_MAX);
    write_file("cg/pod/cpu.max", "450000 100000\n");
    REQUIRE(blas1_cpu_quota(root) == 4);
    write_file("cg/pod/job/cpu.max", "20000 100000\n");
    REQUIRE(blas1_cpu_quota(root) == 1);

    snprintf(root, sizeof root, "%s/namespace", argument);
    write_file("proc/self/cgroup", "0::/\n");
    write_file("proc/self/mountinfo", "30 22 0:26 / /cg rw - cgroup2 cgroup2 rw\n");
    write_file("cg/cpu.max", "100000 50000\n");
    REQUIRE(blas1_cpu_quota(root) == 2);

    snprintf(root, sizeof root, "%s/version1", argument);
    write_file("proc/self/cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/docker/1f\n0::/\n");
    write_file("proc/self/mountinfo",
               "31 22 0:27 /docker/1f /cg/set ro - cgroup cgroup rw,cpuset\n"
               "32 22 0:28 /docker/1f /cg/cpu ro - cgroup cgroup rw,cpu,cpuacct\n");
    write_file("cg/cpu/cpu.cfs_period_us", "100000\n");
    write_file("cg/cpu/cpu.cfs_quota_us", "-1\n");
    REQUIRE(blas1_cpu_quota(root) == INT_MAX);
    write_file("cg/cpu/cpu.cfs_quota_us", "300000\n");
    REQUIRE(blas1_cpu_quota(root) == 3);

    snprintf(root, sizeof root, "%s/absent", argument);
    REQUIRE(blas1_cpu_quota(root) == INT_MAX);
}

RUN_SCENARIO(NAMED(affinity_and_variables_set_the_default), NAMED(ranks_divide_the_cpus),
             NAMED(quotas_are_read))
