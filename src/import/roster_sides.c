// The sides of a new battle, taken from its roster.
#include "base/numbers.h"
#include "import/sheet.h"

// The side with the most rows, but for `taken`. Of two with as many, one of the scenario's own.
static const char *commonest_side(const Import *import, const Node *units, const char *taken) {
    const char *best = NULL;
    int count = min(units->count, UNIT_LIMIT), best_weight = 0;
    for (int i = 0; i < count; i++) {
        const Node *side = node_get(units->items[i], "side");
        if (!side || (taken && word_is(side->text, taken)))
            continue;
        int weight = word_find(side->text, import->base->sides) >= 0;
        for (int other = i; other < count; other++) {
            const Node *same = node_get(units->items[other], "side");
            weight += same && word_is(same->text, side->text) ? 2 : 0;
        }
        best = weight > best_weight ? side->text : best;
        best_weight = max(best_weight, weight);
    }
    return best;
}

// Keys and values alike, such as those of `flags` and `first`.
static void rename_within(Node *node, const char *old, const char *new) {
    if (!node)
        return;
    if (node->kind == NODE_SCALAR && word_is(node->text, old))
        node->text = new;
    for (int i = 0; i < (node->kind == NODE_MAPPING ? 2 : 1) * node->count; i++)
        rename_within((Node *)node->items[i], old, new);
}

// A side whose name is not among the new ones takes the first that is not among the old.
static void rename_sides(const Import *import, const char *const *names) {
    const char *const *sides = import->base->sides;
    for (int side = 0, next = 0; side < SIDE_COUNT; side++) {
        if (word_find(sides[side], names) >= 0)
            continue;
        next += word_find(names[next], sides) >= 0;
        for (int i = 0; i < import->root->count; i++)
            if (word_find(node_key(import->root, i)->text,
                          WORDS("name", "briefing", "map", "units")) < 0)
                rename_within((Node *)node_value(import->root, i), sides[side], names[next]);
        next++;
    }
}

// A scenario with no units yet takes the roster's sides, if they are others than its own. They are
// the two commonest, so that a misspelt one is the fault, and in the order that they first come.
void roster_adopt_sides(const Import *import, const Node *units) {
    const char *commonest = commonest_side(import, units, NULL), *found[SIDE_COUNT + 1] = {0};
    const char *chosen[] = {commonest, commonest_side(import, units, commonest), NULL};
    for (int i = 0, count = 0; i < units->count && count < SIDE_COUNT; i++) {
        const Node *side = node_get(units->items[i], "side");
        if (side && word_find(side->text, chosen) >= 0 && word_find(side->text, found) < 0)
            found[count++] = side->text;
    }
    const char *const *sides = import->base->sides;
    if (import->base->piece_count > 0 || !found[0] ||
        (word_find(found[0], sides) >= 0 && (!found[1] || word_find(found[1], sides) >= 0)))
        return;
    found[1] = found[1] ? found[1] : sides[SIDE_SECOND];
    rename_sides(import, found);
    json_t *named = json_pack("[ss]", found[0], found[1]);
    node_put(import->reader, import->root, "sides",
             node_from_json(import->reader, named, units->items[0]->location));
    node_put(import->reader, import->root, "attacker", NULL);
    json_decref(named);
}
