#include "base/words.h"

#include "base/numbers.h"

#include <limits.h>
#include <string.h>

enum { CHOICES_SHOWN = 16 };

static void respell(char *word, const char *from, const char *to) {
    for (char *at = strstr(word, from); at; at = strstr(at + 1, from))
        for (size_t i = 0; to[i]; i++)
            at[i] = to[i];
}

// The Latin, Greek and Cyrillic capitals that take two bytes in UTF-8. The C library's own
// function depends on the locale.
static unsigned lower_case(unsigned code) {
    static const struct {
        unsigned first, last, stride, shift;
    } capitals[] = {{0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},   {0x100, 0x12E, 2, 1},
                    {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x179, 0x17D, 2, 1},
                    {0x391, 0x3AB, 1, 32}, {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32}};
    for (size_t i = 0; i < sizeof capitals / sizeof *capitals; i++)
        if (code >= capitals[i].first && code <= capitals[i].last &&
            (code - capitals[i].first) % capitals[i].stride == 0)
            return code + capitals[i].shift;
    return code;
}

void word_fold(char *word) {
    for (unsigned char *at = (unsigned char *)word; *at; at++) {
        if (*at >= 'A' && *at <= 'Z') {
            *at += 'a' - 'A';
        } else if (*at == ' ' || *at == '_') {
            *at = '-';
        } else if ((*at & 0xE0) == 0xC0 && (at[1] & 0xC0) == 0x80) {
            unsigned code = lower_case((*at & 0x1FU) << 6 | (at[1] & 0x3FU));
            at[0] = (unsigned char)(0xC0 | code >> 6);
            at[1] = (unsigned char)(0x80 | (code & 0x3F));
        }
    }
    respell(word, "centre", "center");
    respell(word, "defence", "defense");
}

static bool fold_into(char folded[WORD_LIMIT + 1], const char *word) {
    size_t length = strlen(word);
    if (length > WORD_LIMIT)
        return false;
    memcpy(folded, word, length + 1);
    word_fold(folded);
    return true;
}

bool word_is(const char *a, const char *b) {
    char first[WORD_LIMIT + 1], second[WORD_LIMIT + 1];
    return strlen(a) == strlen(b) && fold_into(first, a) && fold_into(second, b) &&
           strcmp(first, second) == 0;
}

int word_find(const char *word, const char *const *words) {
    for (int i = 0; words[i]; i++)
        if (word_is(word, words[i]))
            return i;
    return -1;
}

static int edits_between(const char *a, const char *b) {
    char first[WORD_LIMIT + 1], second[WORD_LIMIT + 1];
    if (!fold_into(first, a) || !fold_into(second, b))
        return INT_MAX;
    int length = (int)strlen(second), row[WORD_LIMIT + 1] = {0};
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; first[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replaced = diagonal + (first[i] != second[j - 1]);
            diagonal = row[j];
            row[j] = min(replaced, min(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

void word_unknown(Text *out, const char *what, const char *word, const char *const *words) {
    const char *nearest = NULL;
    int fewest = INT_MAX, count = 0;
    for (; words[count]; count++) {
        int edits = edits_between(word, words[count]);
        if (edits < fewest) {
            fewest = edits;
            nearest = words[count];
        }
    }
    text_format(out, "unknown %s \"%s\"", what, word);
    if (nearest && (fewest <= (int)strlen(word) / 2 || count > CHOICES_SHOWN)) {
        text_format(out, "; did you mean \"%s\"?", nearest);
        return;
    }
    for (int i = 0; i < count && count <= CHOICES_SHOWN; i++)
        text_format(out, "%s%s", i == 0 ? "; use " : i + 1 < count ? ", " : " or ", words[i]);
}

// Where the digits end, or NULL if there are none or they pass the limit.
static const char *read_digits(const char *at, uint64_t limit, uint64_t *value) {
    const char *start = at;
    for (*value = 0; *at >= '0' && *at <= '9'; at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        if (*value > (limit - digit) / 10)
            return NULL;
        *value = *value * 10 + digit;
    }
    return at == start ? NULL : at;
}

bool word_number(const char *word, int *number) {
    uint64_t value = 0;
    word += strspn(word, " ");
    const char *end = read_digits(word + (*word == '-' || *word == '+'), INT_MAX, &value);
    if (!end)
        return false;
    if (*end == '.' && end[1] == '0' && strspn(end + 1, "0") < 3) // 1.000 may be a thousand
        end += 1 + strspn(end + 1, "0");
    *number = *word == '-' ? -(int)value : (int)value;
    return end[strspn(end, " ")] == '\0';
}

bool word_hundredths(const char *word, int *hundredths) {
    uint64_t whole = 0, part = 0;
    const char *point = *word == '.' ? word : read_digits(word, INT_MAX / 200, &whole);
    const char *end = point && *point == '.' ? read_digits(point + 1, 99, &part) : point;
    if (!end || *end != '\0' || end - point > 3)
        return false;
    *hundredths = (int)(100 * whole + (end - point == 2 ? 10 * part : part));
    return true;
}

void say_hundredths(int hundredths, Text *out) {
    int part = hundredths % 100;
    text_format(out, "%d", hundredths / 100);
    if (part != 0)
        text_format(out, part % 10 == 0 ? ".%d" : ".%02d", part % 10 == 0 ? part / 10 : part);
}

bool word_seed(const char *word, uint64_t *seed) {
    const char *end = read_digits(word, UINT64_MAX, seed);
    return end && *end == '\0';
}

bool word_flag(const char *word, bool *flag) {
    int found = word_find(word, WORDS("no", "yes", "off", "on", "false", "true"));
    *flag = found % 2 == 1;
    return found >= 0;
}

char *word_next(char **rest, const char *separators) {
    char *word = *rest + strspn(*rest, separators);
    if (*word == '\0')
        return NULL;
    *rest = word + strcspn(word, separators);
    if (**rest != '\0')
        *(*rest)++ = '\0';
    return word;
}
