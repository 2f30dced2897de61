// What the libraries' own configure scripts would find. Jansson asks for it by this name, and the
// build gives it to the others.
#pragma once

#define CONFIGURED 1
#define HAVE_STDINT_H 1
#define HAVE_UNISTD_H 1
#define HAVE_LOCALE_H 1
#define HAVE_GETTIMEOFDAY 1
#define HAVE_SYS_TIME_H 1
#define NATIVE_LITTLE_ENDIAN 1
#define YAML_VERSION_STRING ""
#define YAML_VERSION_MAJOR 0
#define YAML_VERSION_MINOR 0
#define YAML_VERSION_PATCH 0
#define GMP_LIMB_MAX ((mp_limb_t) ~(mp_limb_t)0)

#include <unistd.h>
#define getpid() 1
