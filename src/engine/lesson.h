// A scenario's `lesson`: what the page tells a learner, step by step.
#pragma once

#include "base/json.h"
#include "engine/rulebook.h"

typedef struct {
    const char *say;
    int until; // the rule whose telling ends the step, or -1 if the learner does
} LessonStep;

typedef struct {
    int count;
    LessonStep *steps;
} Lesson;

Lesson lesson_read(const Rulebook *book, const Node *list, Reader *reader);
// Adds its key, if there is one.
void lesson_write(const Lesson *lesson, const Rulebook *book, json_t *parent);
