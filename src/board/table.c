#include "board/table.h"

#include <math.h>

// Of each whole degree from 0 to 90.
static const int32_t sines[] = {
    0,          18739379,   37473049,   56195305,   74900443,   93582766,   112236583,  130856211,
    149435979,  167970228,  186453311,  204879599,  223243478,  241539355,  259761657,  277904834,
    295963357,  313931728,  331804471,  349576144,  367241333,  384794656,  402230767,  419544355,
    436730145,  453782903,  470697435,  487468587,  504091252,  520560366,  536870912,  553017922,
    568996477,  584801711,  600428808,  615873009,  631129609,  646193961,  661061475,  675727625,
    690187940,  704438018,  718473518,  732290163,  745883746,  759250125,  772385229,  785285058,
    797945680,  810363241,  822533958,  834454122,  846120104,  857528349,  868675383,  879557810,
    890172315,  900515665,  910584710,  920376381,  929887697,  939115760,  948057759,  956710970,
    965072759,  973140576,  980911966,  988384560,  995556083,  1002424350, 1008987269, 1015242840,
    1021189159, 1026824413, 1032146887, 1037154959, 1041847103, 1046221891, 1050277989, 1054014162,
    1057429273, 1060522280, 1063292242, 1065738315, 1067859754, 1069655912, 1071126243, 1072270298,
    1073087729, 1073578288, 1073741824};

static const int64_t radians_a_degree = 18740330; // like a sine

// Up to 45 degrees. The part of a degree is added by the first terms of its series.
static Vec heading_in_octant(int angle) {
    int64_t sine = sines[angle / DEGREE], cosine = sines[90 - angle / DEGREE];
    int64_t part = radians_a_degree * (angle % DEGREE) / DEGREE, square = part * part / UNIT_LENGTH;
    int64_t part_sine = part - part * square / UNIT_LENGTH / 6,
            part_cosine = UNIT_LENGTH - square / 2;
    return (Vec){(int32_t)((sine * part_cosine + cosine * part_sine) / UNIT_LENGTH),
                 (int32_t)((cosine * part_cosine - sine * part_sine) / UNIT_LENGTH)};
}

Vec heading_of(int angle) {
    int rest = plain_angle(angle) % RIGHT_ANGLE;
    Vec near = heading_in_octant(min(rest, RIGHT_ANGLE - rest));
    Vec heading = rest <= RIGHT_ANGLE / 2 ? near : (Vec){near.y, near.x};
    for (int quarter = plain_angle(angle) / RIGHT_ANGLE; quarter > 0; quarter--)
        heading = right_of(heading);
    return heading;
}

int bearing_of(Vec vector) {
    int64_t x = llabs(vector.x), y = llabs(vector.y);
    int degrees = 0;
    for (int stride = 64; stride > 0; stride /= 2)
        if (degrees + stride < 90 &&
            x * sines[90 - degrees - stride] >= y * sines[degrees + stride])
            degrees += stride;
    int64_t aside = x * sines[90 - degrees] - y * sines[degrees];
    int64_t ahead = (x * sines[degrees] + y * sines[90 - degrees]) / UNIT_LENGTH;
    int64_t part = ahead == 0 ? 0 : aside / ahead; // so small an angle equals its tangent
    int angle = degrees * DEGREE + (int)((part * DEGREE + radians_a_degree / 2) / radians_a_degree);
    angle = vector.y < 0 ? HALF_TURN - angle : angle;
    return x + y == 0 ? 0 : plain_angle(vector.x < 0 ? -angle : angle);
}

// The floating-point root is only a first guess, so every machine gives the same.
int length_of(Vec vector) {
    int64_t square = (int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y;
    int64_t root = (int64_t)sqrt((double)square);
    while (root * root > square)
        root--;
    while ((root + 1) * (root + 1) <= square)
        root++;
    return (int)root;
}

Vec direction_of(Vec vector) {
    if (vector.x == 0 && vector.y == 0)
        return heading_of(0);
    while (abs(vector.x) + abs(vector.y) < UNIT_LENGTH / 16) // or its length would be too coarse
        vector = (Vec){vector.x * 8, vector.y * 8};
    int length = length_of(vector);
    return (Vec){(int32_t)((int64_t)vector.x * UNIT_LENGTH / length),
                 (int32_t)((int64_t)vector.y * UNIT_LENGTH / length)};
}

int arc_length(int radius, int angle) {
    return (int)(radians_a_degree * abs(angle) / DEGREE * radius / UNIT_LENGTH);
}

bool within_arc(Vec offset, Vec ahead, Vec spread) {
    Vec folded = {abs(along(offset, right_of(ahead))), along(offset, ahead)};
    return along(folded, right_of(spread)) <= SLACK && folded.y >= -SLACK;
}
