// Holds a request against the fields that its operation declares.
#include "api/api.h"

#include <string.h>

static const char *const type_names[] = {
    [AS_TEXT] = "a string",
    [AS_COUNT] = "a whole number from 0 to 2147483647",
    [AS_FLAG] = "true or false",
    [AS_TEXTS] = "a list of strings",
    [AS_LIST] = "a list",
    [AS_OBJECT] = "an object",
    [AS_SOURCE] = "a string or an object",
};

static bool is_text_list(const json_t *value) {
    json_t *item = NULL;
    EACH_JSON(item, value) {
        if (!json_is_string(item))
            return false;
    }
    return json_is_array(value);
}

static bool has_type(const json_t *value, RequestType type) {
    switch (type) {
    case AS_TEXT:
        return json_is_string(value);
    case AS_COUNT:
        return json_is_integer(value) && json_integer_value(value) >= 0 &&
               json_integer_value(value) <= INT32_MAX;
    case AS_FLAG:
        return json_is_boolean(value);
    case AS_TEXTS:
        return is_text_list(value);
    case AS_LIST:
        return json_is_array(value);
    case AS_OBJECT:
        return json_is_object(value);
    case AS_SOURCE:
        return json_is_string(value) || json_is_object(value);
    case AS_SEED:
        break;
    }
    return true;
}

static const RequestField *find_field(const RequestField *fields, const char *name) {
    for (; fields && fields->name; fields++)
        if (strcmp(fields->name, name) == 0)
            return fields;
    return NULL;
}

// A misspelt field must not pass unnoticed, but a caller may add its own, such as an id.
json_t *request_sort_fields(const RequestField *fields, json_t *request, json_t *taken,
                            json_t *ignored) {
    const RequestField *wrong = NULL;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(request, key, value) {
        const RequestField *field = find_field(fields, key);
        if (!field && strcmp(key, "op") != 0)
            append(ignored, json_string(key));
        if (!field || json_is_null(value))
            continue;
        if (!wrong && !has_type(value, field->type))
            wrong = field;
        if (json_object_set(taken, key, value) != 0)
            return failure("out of memory");
    }
    return wrong ? failure("\"%s\" must be %s", wrong->name, type_names[wrong->type]) : NULL;
}

json_t *reply_ignoring(json_t *reply, const json_t *request, const RequestField *fields) {
    json_t *ignored = json_array();
    for (; fields->name; fields++)
        if (json_object_get(request, fields->name))
            append(ignored, json_string(fields->name));
    put_filled(reply, "ignored", ignored);
    return reply;
}
