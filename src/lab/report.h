// The findings as a page: the <main> of an HTML document, with its plots as SVG. Its style is
// web/css/report.css, and its buttons are worked by web/js/lab/keepsakes.js.
#pragma once

#include "lab/study.h"

json_t *report_from(const Study *study, const json_t *tally, const SandtableHost *host);

// markup.c. As text_format, but each %s is escaped. It takes %s, %d and %.Nf, also with a sign.
void markup(Text *out, const char *format, ...) FORMATS(2, 3);

// plots.c
void plot_effects(Text *out, const json_t *effects, const char *axis, const char *caption);
void plot_lengths(Text *out, const Scenario *scenario, const json_t *arm, json_int_t games);
void plot_firings(Text *out, const Scenario *scenario, const json_t *by_side, json_int_t games);
// loss_map.c. `most` is the loss a game that is drawn largest.
void plot_losses(Text *out, const Scenario *scenario, const json_t *arm, double most);
double heaviest_loss(const json_t *arm);

extern const char *const plot_colours[];
