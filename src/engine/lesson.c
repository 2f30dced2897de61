#include "engine/lesson.h"

Lesson lesson_read(const Rulebook *book, const Node *list, Reader *reader) {
    Lesson lesson = {.steps = read_room(reader, node_length(list) + 1, sizeof(LessonStep))};
    const char **ids = read_room(reader, book->rule_count + 1, sizeof(char *));
    for (int rule = 0; ids && rule < book->rule_count; rule++)
        ids[rule] = book->rules[rule].id;
    while (ids && lesson.steps && lesson.count < node_length(list)) {
        const Node *step = node_item(list, lesson.count);
        read_mapping(reader, step, WORDS("say", "until"));
        lesson.steps[lesson.count++] =
            (LessonStep){read_text(reader, read_required(reader, step, "say"), ""),
                         read_keyword(reader, node_get(step, "until"), "rule", ids, -1)};
    }
    return lesson;
}

void lesson_write(const Lesson *lesson, const Rulebook *book, json_t *parent) {
    json_t *steps = json_array();
    for (int i = 0; i < lesson->count; i++) {
        const LessonStep *step = &lesson->steps[i];
        append(steps, json_pack("{ss ss*}", "say", step->say, "until",
                                step->until < 0 ? NULL : book->rules[step->until].id));
    }
    put_filled(parent, "lesson", steps);
}
