/* The table or CSV, and the summary after it. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"

constexpr int WORST_SHOWN = 5;

/* The peer that was fastest in a cell, or -1. */
static int best_peer(const measurement *m) {
    int best = -1;
    for (int i = 0; i < MAX_PEERS; i++)
        if (m->peer_seconds[i] > 0 && (best < 0 || m->peer_seconds[i] < m->peer_seconds[best]))
            best = i;
    return best;
}

/* Against one peer, or with -1 the cell's fastest. 0 if there is no comparison. */
static double speedup(const measurement *m, int against) {
    const int i = against < 0 ? best_peer(m) : against;
    return i < 0 || m->seconds == 0 ? 0 : m->peer_seconds[i] / m->seconds;
}

static const char *mode_name(const measurement *m) {
    return m->mode == BLAS1_POINTER_MODE_HOST ? "host" : "device";
}

static FILE *prose(const session *s) {
    return s->options.csv ? stderr : stdout;
}

void report_heading(const session *s) {
    blas1_backend backend = BLAS1_BACKEND_HOST;
    int device = 0;
    char name[128] = "";
    blas1_get_backend(s->handle, &backend);
    blas1_get_device(s->handle, &device);
    blas1_get_device_name(backend, device, name, sizeof name);
    fprintf(prose(s), "%s backend on %s", blas1_backend_string(backend), name);
    if (!s->on_gpu)
        fprintf(prose(s), ", %d thread%s", s->options.threads, s->options.threads == 1 ? "" : "s");
    fprintf(prose(s), "; ceiling %.0f GB/s, %s\n", s->ceiling / 1e9,
            s->options.ceiling > 0 ? "as given" : "the best of dot, axpy and copy in memory");
    if (s->options.csv)
        puts("routine,types,n,count,inc,pointer_mode,us,gb_per_s,ceiling_share,peer,peer_us,"
             "speedup,error");
    else
        printf("%-28s %10s %8s %4s %-6s %11s %8s %7s  %-9s %11s %7s %7s\n", "routine", "n", "count",
               "inc", "mode", "us", "GB/s", "ceiling", "peer", "peer us", "speedup", "error");
}

void report_row(const session *s, const measurement *m) {
    const int best = best_peer(m);
    const double rate = m->seconds > 0 ? m->bytes / m->seconds : 0;
    char error[16] = "";
    if (m->failed)
        snprintf(error, sizeof error, "WRONG");
    else if (m->error >= 0)
        snprintf(error, sizeof error, "%.3f%s", m->error,
                 m->is_partly_checked && !s->options.csv ? "*" : "");
    if (s->options.csv) {
        printf("%s,%s,%" PRId64 ",%" PRId64 ",%" PRId64 ",%s,%.6g,%.6g,%.4f,", m->name, m->types,
               m->n, m->count, m->inc, mode_name(m), 1e6 * m->seconds, rate / 1e9,
               rate / s->ceiling);
        if (best >= 0)
            printf("%s,%.6g,%.4f,%s\n", s->peers[best].name, 1e6 * m->peer_seconds[best],
                   speedup(m, -1), error);
        else
            printf(",,,%s\n", error);
    } else {
        char label[64];
        snprintf(label, sizeof label, "%s %s", m->name, m->types);
        printf("%-28s %10" PRId64 " %8" PRId64 " %4" PRId64 " %-6s %11.4f %8.1f %6.0f%%  ", label,
               m->n, m->count, m->inc, mode_name(m), 1e6 * m->seconds, rate / 1e9,
               100 * rate / s->ceiling);
        if (best >= 0)
            printf("%-9s %11.4f %6.2fx %7s\n", s->peers[best].name, 1e6 * m->peer_seconds[best],
                   speedup(m, -1), error);
        else
            printf("%-9s %11s %7s %7s\n", "-", "", "", error);
    }
    fflush(stdout);
}

/* Over the cells in one pointer mode, or with -1 in any. */
static void report_mean(const session *s, const measurement *rows, int count, int against,
                        int mode) {
    double log_sum = 0;
    int cells = 0;
    for (int i = 0; i < count; i++)
        if (speedup(&rows[i], against) > 0 && (mode < 0 || (int)rows[i].mode == mode)) {
            log_sum += log(speedup(&rows[i], against));
            cells++;
        }
    if (cells)
        fprintf(prose(s), "geometric mean: %.2fx %s over %d cells%s\n", exp(log_sum / cells),
                against < 0 ? "the fastest peer" : s->peers[against].name, cells,
                mode < 0 ? ""
                : mode   ? " in device pointer mode"
                         : " in host pointer mode");
}

static int worst_first(const void *a, const void *b) {
    const double first = speedup(a, -1) > 0 ? speedup(a, -1) : INFINITY;
    const double second = speedup(b, -1) > 0 ? speedup(b, -1) : INFINITY;
    return (first > second) - (first < second);
}

void report_summary(const session *s, measurement *rows, int count) {
    bool any_partly = false;
    for (int i = 0; i < count; i++)
        any_partly |= rows[i].is_partly_checked;
    if (!s->options.csv)
        printf("\nerror: the largest, as a share of what the contract allows%s\n",
               any_partly ? "; * checked at a smaller size" : "");
    for (int i = 0; i < s->peer_count; i++)
        report_mean(s, rows, count, i, -1);
    if (s->peer_count > 1)
        report_mean(s, rows, count, -1, -1);
    for (int mode = 0; s->options.modes[0] && s->options.modes[1] && mode < 2; mode++)
        report_mean(s, rows, count, s->peer_count > 1 ? -1 : 0, mode);
    qsort(rows, (size_t)count, sizeof *rows, worst_first);
    for (int i = 0; count > 1 && i < count && i < WORST_SHOWN && speedup(&rows[i], -1) > 0; i++)
        fprintf(prose(s), "%s %.2fx %s%s%s n=%" PRId64 " inc=%" PRId64 " %s pointers\n",
                i ? "      " : "worst:", speedup(&rows[i], -1), rows[i].name,
                rows[i].types[0] ? " " : "", rows[i].types, rows[i].n, rows[i].inc,
                mode_name(&rows[i]));
}
