#include "base/words.h"

#include "base/numbers.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { CHOICES_SHOWN = 16 };

static void respell(char *word, const char *from, const char *to) {
    for (char *at = strstr(word, from); at; at = strstr(at + 1, from))
        for (size_t i = 0; to[i]; i++)
            at[i] = to[i];
}

static char fold_ascii(char letter) {
    if (letter == ' ' || letter == '_')
        return '-';
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

// The file format fixes the letters whose case cannot tell two ids apart, since stored files may
// hold ids that differ in the case of any other. Both cases of these take two bytes.
static bool is_caseless_in_ids(int32_t code) {
    return code < 0x130 || (code > 0x138 && code < 0x180 && code != 0x178) ||
           (code >= 0x391 && code <= 0x3AB) || (code >= 0x400 && code < 0x430);
}

void word_fold(char *word) {
    for (char *at = word; *at; at++) {
        int32_t code = 0;
        if (!(*at & 0x80))
            *at = fold_ascii(*at);
        else if (utf8proc_iterate((const uint8_t *)at, -1, &code) == 2 && is_caseless_in_ids(code))
            utf8proc_encode_char(utf8proc_tolower(code), (uint8_t *)at);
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

// Nearly all words differ in their first letter, and so are never folded.
static bool start_apart(const char *a, const char *b) {
    return !((*a | *b) & 0x80) && fold_ascii(*a) != fold_ascii(*b);
}

bool word_is(const char *a, const char *b) {
    char first[WORD_LIMIT + 1], second[WORD_LIMIT + 1];
    return !start_apart(a, b) && strlen(a) == strlen(b) && fold_into(first, a) &&
           fold_into(second, b) && strcmp(first, second) == 0;
}

// Going through the capital also joins a letter's two small forms, such as those of sigma.
static int32_t next_letter(const char **at) {
    int32_t code = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*at, -1, &code);
    *at += length > 0 ? length : 1;
    return length == 1 ? fold_ascii((char)code) : utf8proc_tolower(utf8proc_toupper(code));
}

bool word_is_like(const char *a, const char *b) {
    while (*a == ' ')
        a++;
    if (start_apart(a, b))
        return false;
    while (*a && *b)
        if (next_letter(&a) != next_letter(&b))
            return false;
    return *b == '\0' && a[strspn(a, " ")] == '\0';
}

int word_find_same(const char *word, const char *const *words) {
    for (int i = 0; words[i]; i++)
        if (word_is(word, words[i]))
            return i;
    return -1;
}

int word_find(const char *word, const char *const *words) {
    int found = word_find_same(word, words);
    for (int i = 0; found < 0 && words[i]; i++)
        if (word_is_like(word, words[i]))
            found = i;
    return found;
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
    if (nearest && fewest <= (int)strlen(word) / 2) {
        text_format(out, "; did you mean \"%s\"?", nearest);
        return;
    }
    for (int i = 0; i < count && count <= CHOICES_SHOWN; i++)
        text_format(out, "%s%s", i == 0 ? "; use " : i + 1 < count ? ", " : " or ", words[i]);
}

const char *scan_real(const char *text, double *number) {
    // A program that uses the library may have set a locale with decimal commas.
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        return NULL;
    locale_t before = uselocale(plain);
    char *end = NULL;
    *number = strtod(text, &end);
    uselocale(before);
    freelocale(plain);
    bool decimal = end > text && end <= text + strspn(text, " +-.0123456789eE");
    return decimal && isfinite(*number) ? end : NULL;
}

bool word_number(const char *word, int *number) {
    char *end = NULL;
    long long value = strtoll(word, &end, 10);
    if (end == word || value < -INT_MAX || value > INT_MAX)
        return false;
    if (*end == '.' && end[1] == '0' && strspn(end + 1, "0") < 3) // 1.000 may be a thousand
        end += 1 + strspn(end + 1, "0");
    *number = (int)value;
    return end[strspn(end, " ")] == '\0';
}

bool word_hundredths(const char *word, int *hundredths) {
    double number = 0;
    const char *end = scan_real(word, &number), *point = strchr(word, '.');
    if (!end || *end != '\0' || word[strspn(word, ".0123456789")] != '\0' ||
        (point && end - point > 3) || 200 * number > INT_MAX)
        return false;
    *hundredths = (int)lround(100 * number);
    return true;
}

void say_hundredths(int hundredths, Text *out) {
    int part = hundredths % 100;
    text_format(out, "%d", hundredths / 100);
    if (part != 0)
        text_format(out, part % 10 == 0 ? ".%d" : ".%02d", part % 10 == 0 ? part / 10 : part);
}

bool word_seed(const char *word, uint64_t *seed) {
    char *end = NULL;
    errno = 0;
    *seed = strtoull(word, &end, 10);
    return isdigit((unsigned char)*word) && *end == '\0' && errno == 0;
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
