// FNV-1a, to tell things apart that differ by accident.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START 0xCBF29CE484222325U

static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    return (hash ^ value) * 0x100000001B3U;
}

static inline uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        hash = hash_add(hash, (unsigned char)bytes[i]);
    return hash;
}
