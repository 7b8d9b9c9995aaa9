/* The CPU engine's memory: one region for the device, and ordinary blocks for pinned memory. */
#include <sanitizer/asan_interface.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "cpu.h"

enum { ALIGNMENT = 256, PAGE = 4096 };
static const size_t region_bytes = (size_t)8 << 30;

typedef struct allocation {
    struct allocation *next;
    char *start;
    size_t size;
    bool is_managed;
    int device;
    uint32_t id;
} allocation;

static char *region;
static size_t used_bytes;
static allocation *on_device; /* by rising address */
static allocation *on_host;
static allocation *registered; /* by the device's addresses, which are the host's plus this: */
static const uintptr_t alias_offset = (uintptr_t)1 << 48;

void expose_device_memory(bool exposed) {
    if (used_bytes)
        mprotect(region, used_bytes, exposed ? PROT_READ | PROT_WRITE : PROT_NONE);
}

static allocation *find(allocation *list, const void *address) {
    while (list && (uintptr_t)address - (uintptr_t)list->start >= list->size)
        list = list->next;
    return list;
}

static allocation *find_anywhere(const void *address) {
    allocation *found = find(on_device, address);
    found = found ? found : find(on_host, address);
    return found ? found : find(registered, address);
}

static void *alias_of(const void *address) {
    return (void *)((uintptr_t)address + alias_offset);
}

void *without_alias(const void *address) {
    return (void *)((uintptr_t)address - (find(registered, address) ? alias_offset : 0));
}

bool is_mapped(const void *address, size_t size) {
    const allocation *a = find_anywhere(address);
    return a && size <= a->size - (size_t)((const char *)address - a->start);
}

/* Within the region, AddressSanitizer checks the bounds, and does it faster than a search. */
void *device_address(const void *address, size_t size) {
    static __attribute__((aligned(16))) char harmless[256];
    const bool in_region = (uintptr_t)address - (uintptr_t)region < used_bytes;
    if ((uintptr_t)address % size == 0 && (in_region || is_mapped(address, size)))
        return in_region ? (void *)address : without_alias(address);
    has_faulted = true;
    return harmless;
}

static hipError_t record(allocation **link, char *start, size_t size, bool is_managed,
                         void **pointer) {
    allocation *a = malloc(sizeof *a);
    if (!a)
        return hipErrorOutOfMemory;
    *a = (allocation){*link, start, size, is_managed, current_device, (uint32_t)allocations + 1};
    *link = a;
    *pointer = start;
    live_objects++;
    allocations++;
    return hipSuccess;
}

static size_t padded(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT + ALIGNMENT;
}

static hipError_t allocate_on_device(void **pointer, size_t size) {
    if (!region)
        region = mmap(nullptr, region_bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE,
                      -1, 0);
    if (region == MAP_FAILED || size > region_bytes / 4 * 3)
        return hipErrorOutOfMemory;
    allocation **link = &on_device;
    char *start = region + ALIGNMENT;
    for (; *link && start + padded(size) > (*link)->start; link = &(*link)->next)
        start = (*link)->start + padded((*link)->size);
    const size_t end = ((size_t)(start - region) + padded(size) + PAGE - 1) / PAGE * PAGE;
    if (end > region_bytes)
        return hipErrorOutOfMemory;
    if (end > used_bytes) {
        ASAN_POISON_MEMORY_REGION(region + used_bytes, end - used_bytes);
        used_bytes = end;
    }
    ASAN_UNPOISON_MEMORY_REGION(start, size);
    /* Fresh memory is not zeros. */
    expose_device_memory(true);
    memset(start, 0xa5, size < 1 << 20 ? size : 1 << 20);
    expose_device_memory(false);
    return record(link, start, size, false, pointer);
}

static hipError_t allocate_on_host(void **pointer, size_t size, bool is_managed) {
    void *start = nullptr;
    if (posix_memalign(&start, ALIGNMENT, size))
        return hipErrorOutOfMemory;
    const hipError_t code = record(&on_host, start, size, is_managed, pointer);
    if (code)
        free(start);
    return code;
}

static hipError_t forget(allocation **list, void *pointer) {
    allocation **link = list;
    while (*link && (*link)->start != pointer)
        link = &(*link)->next;
    allocation *a = *link;
    if (!a)
        return hipErrorInvalidValue;
    if (list == &on_host)
        free(pointer);
    else if (list == &on_device)
        ASAN_POISON_MEMORY_REGION(pointer, a->size);
    *link = a->next;
    free(a);
    live_objects--;
    return hipSuccess;
}

static hipError_t release(void *pointer) {
    if (check_capture_safety())
        return hipErrorStreamCaptureUnsupported;
    if (is_rocm_before(5, 3))
        drain_legacy_stream();
    else
        drain_all();
    return forget(find(on_device, pointer) ? &on_device : &on_host, pointer);
}

static void forget_devices_memory(allocation **list) {
    for (allocation *a = *list, *next; a; a = next) {
        next = a->next;
        if (a->device == current_device)
            forget(list, a->start);
    }
}

hipError_t hipDeviceReset(void) {
    SERVE((drain_all(), forget_devices_memory(&on_device), forget_devices_memory(&on_host),
           hipSuccess));
}

hipError_t hipHostRegister(void *pointer, size_t size, [[maybe_unused]] unsigned flags) {
    SERVE(record(&registered, alias_of(pointer), size, false, &pointer));
}

hipError_t hipHostUnregister(void *pointer) {
    SERVE_ALWAYS(forget(&registered, alias_of(pointer)));
}

hipError_t hipHostGetDevicePointer(void **alias, void *pointer, [[maybe_unused]] unsigned flags) {
    SERVE(find(registered, *alias = alias_of(pointer)) ? hipSuccess : hipErrorInvalidValue);
}

hipError_t hipMalloc(void **pointer, size_t size) {
    SERVE(check_capture_safety() ? hipErrorStreamCaptureUnsupported
                                 : allocate_on_device(pointer, size));
}

/* Without coherence, the host need not see a kernel's stores until the stream is waited for. */
hipError_t hipHostMalloc(void **pointer, size_t size, unsigned flags) {
    SERVE(check_capture_safety()          ? hipErrorStreamCaptureUnsupported
          : flags & hipHostMallocCoherent ? allocate_on_host(pointer, size, false)
                                          : hipErrorInvalidValue);
}

hipError_t hipMallocManaged(void **pointer, size_t size, unsigned flags) {
    (void)flags;
    SERVE(allocate_on_host(pointer, size, true));
}

hipError_t hipFree(void *pointer) {
    SERVE_ALWAYS(release(pointer));
}

hipError_t hipHostFree(void *pointer) {
    SERVE_ALWAYS(release(pointer));
}

static hipError_t get_attributes(hipPointerAttribute_t *attributes, const void *pointer) {
    if (find(registered, alias_of(pointer)))
        pointer = alias_of(pointer);
    const allocation *a = find_anywhere(pointer);
    const bool is_devices = find(on_device, pointer) != nullptr;
    const hipError_t code =
        describe_pointer(attributes, a != nullptr, is_devices, a && a->is_managed);
    if (a) {
        attributes->device = a->device;
        attributes->devicePointer = (void *)pointer;
        attributes->hostPointer = is_devices ? nullptr : without_alias(pointer);
    }
    return code;
}

static hipError_t get_id(uint32_t *id, const void *pointer) {
    const allocation *a = find_anywhere(pointer);
    *id = a ? a->id : 0;
    return a ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipPointerGetAttribute(void *value, hipPointer_attribute attribute,
                                  hipDeviceptr_t pointer) {
    SERVE(attribute == HIP_POINTER_ATTRIBUTE_BUFFER_ID ? get_id(value, pointer)
                                                       : hipErrorNotSupported);
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *pointer) {
    SERVE(get_attributes(attributes, pointer));
}

static hipError_t get_range(hipDeviceptr_t *start, size_t *size, const void *pointer) {
    const allocation *a = find_anywhere(pointer);
    if (!a)
        return hipErrorNotFound;
    *start = a->start;
    *size = a->size;
    return hipSuccess;
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t *start, size_t *size, hipDeviceptr_t pointer) {
    SERVE(get_range(start, size, pointer));
}

hipError_t hipMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
    const operation op = {.kind = COPY,
                          .to = without_alias(to),
                          .to_pitch = to_pitch,
                          .from = without_alias(from),
                          .from_pitch = from_pitch,
                          .width = width,
                          .height = height};
    SERVE(kind != hipMemcpyDefault || width > to_pitch || width > from_pitch
              ? hipErrorInvalidValue
              : enqueue(stream, &op));
}

hipError_t hipMemcpyAsync(void *to, const void *from, size_t size, hipMemcpyKind kind,
                          hipStream_t stream) {
    return hipMemcpy2DAsync(to, size, from, size, size, 1, kind, stream);
}

hipError_t hipMemsetD8Async(hipDeviceptr_t to, unsigned char value, size_t size,
                            hipStream_t stream) {
    const operation op = {.kind = SET, .to = to, .width = size, .argument = {value}};
    SERVE(is_mapped(to, size) ? enqueue(stream, &op) : hipErrorInvalidValue);
}
