#include "engine/random.h"

// SplitMix64 (Steele, Lea and Flood, 2014).
static uint64_t next(Random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

Random random_keyed(uint64_t seed, uint64_t game, Actor stream, uint64_t index) {
    Random random = {seed};
    random.state = next(&random) ^ game;
    random.state = next(&random) ^ (index * ACTOR_COUNT + stream);
    random.state = next(&random);
    return random;
}

int random_below(Random *random, int limit) {
    return (int)(next(random) % (uint64_t)limit); // the bias is under 2^-32
}
