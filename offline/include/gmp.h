// GMP's own small version stands in for it.
#pragma once

#include <mini-mpq.h>

#define mpq_inits(a, b, end) (mpq_init(a), mpq_init(b))
#define mpq_clears(a, b, end) (mpq_clear(a), mpq_clear(b))
