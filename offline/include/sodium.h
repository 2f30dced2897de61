// The only parts of libsodium that the core uses.
#pragma once

#include <crypto_hash_sha256.h>
#include <utils.h>
