// These examples stop at the first refusal. A game would log it, and go on.

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>

#include "sparring.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

static inline void check(SparringStatus status) {
  if (status != SPARRING_STATUS_OK) {
    fprintf(stderr, "%s\n", sparring_last_error());
    exit(EXIT_FAILURE);
  }
}

#endif
