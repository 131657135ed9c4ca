// Replaces glibc's allocator with one that counts. A program that includes this cannot use AddressSanitizer.

#ifndef HEAP_H
#define HEAP_H

#include <errno.h>
#include <malloc.h>

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);
void *__libc_memalign(size_t, size_t), __libc_free(void *);

// Only exact while one thread allocates.
static volatile long allocations, live_bytes, peak_bytes;

static void *counted(void *block) {
    allocations++;
    live_bytes += (long)malloc_usable_size(block);
    if (live_bytes > peak_bytes) peak_bytes = live_bytes;
    return block;
}

void *malloc(size_t size) {
    return counted(__libc_malloc(size));
}

void *calloc(size_t count, size_t size) {
    return counted(__libc_calloc(count, size));
}

void *realloc(void *block, size_t size) {
    live_bytes -= (long)malloc_usable_size(block);
    return counted(__libc_realloc(block, size));
}

int posix_memalign(void **out, size_t alignment, size_t size) {
    *out = counted(__libc_memalign(alignment, size));
    return *out ? 0 : ENOMEM;
}

void free(void *block) {
    live_bytes -= (long)malloc_usable_size(block);
    __libc_free(block);
}

#endif
