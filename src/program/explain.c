/* A run's passes, as text. */
#include <inttypes.h>

#include "platform/text.h"
#include "program/binding.h"

typedef struct writer {
    char *next;
    size_t room;
} writer;

PRINTF_LIKE(2, 3) static void write_text(writer *w, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    blas1_vformat(w->next, w->room, format, arguments);
    va_end(arguments);
    const size_t length = strlen(w->next);
    w->next += length;
    w->room -= length;
}

/* An array counts once in a pass. An indexed one counts an element for each place in the pass. */
static double bytes_of(const binding *b, const pass_summary *pass, uint32_t parameters,
                       bool is_indexed) {
    double bytes = 0;
    for (int i = 0; i < b->syntax.parameter_count; i++)
        if (has_bit(parameters, i))
            bytes +=
                (double)(is_indexed ? count_along(b->extents, pass->axes) : b->arguments[i].count) *
                type_size(b->arguments[i].type);
    return bytes;
}

static double bytes_moved(const binding *b, const pass_summary *pass) {
    return bytes_of(b, pass, pass->reads, false) + bytes_of(b, pass, pass->writes, false) +
           bytes_of(b, pass, pass->gathers | pass->scatters, true);
}

static void write_names(writer *w, const binding *b, const char *verb, uint32_t parameters) {
    const char *separator = verb;
    for (int i = 0; i < b->syntax.parameter_count; i++)
        if (has_bit(parameters, i)) {
            write_text(w, "%s%.*s", separator, NAME_OF(b->syntax.variables[i]));
            separator = ", ";
        }
}

static void write_pass(writer *w, const binding *b, int number) {
    const pass_summary *summary = &b->plans->passes[number];
    const program_pass *pass = &passes_of(b->plans->image)[number];
    const int sweeps = pass->end_sweep - pass->first_sweep;
    write_text(w, "pass %d: %.0f bytes; ", number + 1, bytes_moved(b, summary));
    if (summary->inner != summary->axes)
        write_text(w, "%" PRId64 " rows of ", pass->rows);
    write_text(w, "%" PRId64 " elements", pass->inner);
    if (sweeps > 1)
        write_text(w, ", each swept %d times", sweeps);
    write_names(w, b, "; reads ", summary->reads);
    write_names(w, b, "; gathers from ", summary->gathers);
    write_names(w, b, "; writes ", summary->writes);
    write_names(w, b, "; scatters to ", summary->scatters);
    if (summary->reductions > 0)
        write_text(w, "; %d reduction%s", summary->reductions, summary->reductions > 1 ? "s" : "");
    write_text(w, "%s\n", pass->guard == NO_REGISTER ? "" : "; skipped if its condition is false");
}

void blas1_explain_binding(const binding *b, char *buffer, size_t size) {
    const plan *p = b->plans;
    const int passes = p->image->passes;
    writer w = {buffer, size};
    double bytes = 0;
    for (int i = 0; i < passes; i++)
        bytes += bytes_moved(b, &p->passes[i]);
    write_text(&w, "%.*s: %d pass%s, %.0f bytes; %s arithmetic in %d-bit lanes\n",
               NAME_OF(b->syntax.name), passes, passes == 1 ? "" : "es", bytes,
               p->in_double ? "double" : "float", p->image->is_wide ? 64 : 32);
    for (int i = 0; i < passes; i++)
        write_pass(&w, b, i);
}
