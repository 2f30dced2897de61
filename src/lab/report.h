// The lab's report. The core gives its data, and web/js/lab/report.js draws it.
#pragma once

#include "lab/study.h"

// What a report shows beyond the findings. web/js/lab/report.js has its shape.
json_t *report_data(const Study *study, const json_t *tally, const json_t *findings,
                    const SandtableHost *host);

// report_page.c. One HTML document that carries the data, and the pages' code to draw it. NULL if
// memory has run out, or that code imports a file that is not in `embedded_report`.
json_t *report_page(const json_t *data);
