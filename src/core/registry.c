#include "core/registry.h"

#include <stddef.h>
#include <string.h>

#include "core/environment.h"
#include "core/handle.h"

/* What a plug-in that was compiled against each version of <blas1/backend.h> has. */
static const struct {
    size_t vtable_size;
    int kernel_count;
} versions[BLAS1_BACKEND_VERSION + 1] = {
    [1] = {offsetof(blas1_backend_vtable, transfer_async), BLAS1_KERNEL_ROTMG + 1},
    [BLAS1_BACKEND_VERSION] = {sizeof(blas1_backend_vtable), BLAS1_KERNEL_COUNT},
};

typedef struct plugin {
    backend_entry entry;
    blas1_backend_vtable vtable; /* a copy, with null in the slots that it did not know of */
} plugin;

static plugin plugins[MAX_BACKENDS];
static int plugin_count;

static int backend_count(void) {
    return plugin_count + blas1_builtin_backend_count;
}

/* Plug-ins come first. */
static const backend_entry *nth_backend(int nth) {
    return nth < plugin_count ? &plugins[nth].entry : &blas1_builtin_backends[nth - plugin_count];
}

static const backend_entry *entry_of(blas1_backend backend) {
    for (int i = 0; i < backend_count(); i++)
        if (nth_backend(i)->id == backend)
            return nth_backend(i);
    return NULL;
}

const char *blas1_backend_string(blas1_backend backend) {
    const backend_entry *entry = entry_of(backend);
    return entry ? entry->name : backend == BLAS1_BACKEND_AUTO ? "auto" : "an unknown backend";
}

blas1_status blas1_find_backend(blas1_context *context, blas1_backend backend,
                                const backend_entry **entry) {
    const backend_entry *found = entry_of(backend);
    if (!found)
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "backend is %d, which names no single backend", (int)backend);
    if (!found->vtable)
        return blas1_fail(context, BLAS1_ERROR_UNAVAILABLE,
                          "this build has no %s backend; configure it with -D%s=enabled",
                          found->name, found->name);
    *entry = found;
    return BLAS1_SUCCESS;
}

static blas1_status read_backend_variable(blas1_context *context, blas1_backend *backend) {
    const char *names[MAX_BACKENDS + 1];
    int named = BLAS1_BACKEND_AUTO;
    for (int id = 0; id <= backend_count(); id++)
        names[id] = blas1_backend_string((blas1_backend)id);
    const blas1_status status =
        blas1_env_choice(context, "BLAS1_BACKEND", names, backend_count() + 1, &named);
    *backend = (blas1_backend)named;
    return status;
}

blas1_status blas1_backend_candidates(blas1_context *context, blas1_backend request,
                                      blas1_backend candidates[MAX_BACKENDS], int *count) {
    const blas1_status status =
        request == BLAS1_BACKEND_AUTO ? read_backend_variable(context, &request) : BLAS1_SUCCESS;
    *count = 0;
    if (status)
        return status;
    if (request != BLAS1_BACKEND_AUTO) {
        candidates[(*count)++] = request;
        return BLAS1_SUCCESS;
    }
    /* Those whose runtime the process already uses, then the other built-in ones. */
    bool in_use[MAX_BACKENDS] = {false};
    for (int i = 0; i < backend_count(); i++) {
        const blas1_backend_vtable *vtable = nth_backend(i)->vtable;
        in_use[i] = vtable && vtable->in_use && vtable->in_use();
        if (in_use[i])
            candidates[(*count)++] = nth_backend(i)->id;
    }
    for (int i = plugin_count; i < backend_count(); i++)
        if (!in_use[i])
            candidates[(*count)++] = nth_backend(i)->id;
    return BLAS1_SUCCESS;
}

static blas1_status check_vtable(blas1_context *context, const blas1_backend_vtable *vtable) {
    if (!vtable->name || !vtable->run)
        return blas1_fail(context, BLAS1_ERROR_INVALID_POINTER, "vtable->%s is null",
                          vtable->name ? "run" : "name");
    if (!vtable->allocate != !vtable->release || !vtable->allocate != !vtable->transfer)
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "vtable needs all of allocate, release and transfer, or none");
    if (!*vtable->name ||
        vtable->name[strspn(vtable->name, "abcdefghijklmnopqrstuvwxyz0123456789_-")])
        return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE,
                          "vtable->name \"%.80s\" is not one word in lower case", vtable->name);
    for (int id = 0; id <= backend_count(); id++)
        if (strcmp(blas1_backend_string((blas1_backend)id), vtable->name) == 0)
            return blas1_fail(context, BLAS1_ERROR_INVALID_VALUE, "vtable->name \"%s\" is taken",
                              vtable->name);
    return BLAS1_SUCCESS;
}

static blas1_status add_backend(blas1_context *context, const blas1_backend_vtable *vtable,
                                blas1_backend *backend) {
    if (!vtable || !backend)
        return blas1_fail(context, BLAS1_ERROR_INVALID_POINTER, "%s is null",
                          vtable ? "backend" : "vtable");
    const int version = vtable->version;
    if (version < 1 || version > BLAS1_BACKEND_VERSION)
        return blas1_fail(context, BLAS1_ERROR_UNSUPPORTED,
                          "vtable has version %d, but this library takes versions 1 to %d", version,
                          BLAS1_BACKEND_VERSION);
    if (backend_count() == MAX_BACKENDS)
        return blas1_fail(context, BLAS1_ERROR_OUT_OF_MEMORY, "the table of backends is full");
    plugin *added = &plugins[plugin_count];
    added->vtable = (blas1_backend_vtable){0};
    memcpy(&added->vtable, vtable, versions[version].vtable_size);
    const blas1_status status = check_vtable(context, &added->vtable);
    if (status)
        return status;
    *backend = (blas1_backend)(backend_count() + 1);
    added->entry =
        (backend_entry){*backend, vtable->name, &added->vtable, versions[version].kernel_count};
    plugin_count++;
    return BLAS1_SUCCESS;
}

blas1_status blas1_register_backend(const blas1_backend_vtable *vtable, blas1_backend *backend) {
    blas1_context context = {0};
    return blas1_report_to_thread(&context, __func__, add_backend(&context, vtable, backend));
}
