/* mono-agent depends on a range of cron-parser's versions, and they differ. So an expression is read three
 * times, as the oldest, the newest and the one of mono-agent 0.22's day. As in cron-parser, names, wildcards
 * and H are first rewritten as numbers, which is why the older versions accept oddities such as `5*`. */
#include "jobs/schedule.h"

#include "base/number.h"
#include "base/utf8.h"
#include "findings/quote.h"

enum { LONGEST_EXPRESSION = 1024, NO_NUMBER = -1, HUGE_NUMBER = 100000000, SUNDAY_AGAIN = 7 };

/* In the order in which we prefer their meaning. */
typedef enum { PARSER_5_10, PARSER_5_12, PARSER_5_5, PARSER_COUNT } parser_version;

static const char *const MONTHS[] = {"jan", "feb", "mar", "apr", "may", "jun", "jul",
                                     "aug", "sep", "oct", "nov", "dec", NULL};
static const char *const WEEKDAYS[] = {"sun", "mon", "tue", "wed", "thu", "fri", "sat", NULL};
static const int MOST_DAYS[] = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

typedef struct {
    int least, most;
} range;

static const struct {
    const char *name;
    range allowed;
    uint32_t draw; /* which of the job's random numbers its H takes */
} FIELDS[CRON_FIELD_COUNT] = {
    {"minute", {0, 59}, 2}, {"hour", {0, 23}, 3},   {"day", {1, 31}, 5},
    {"month", {1, 12}, 4},  {"weekday", {0, 7}, 6},
};

typedef struct {
    arena *memory;
    parser_version version;
    str id;
    schedule plan;
    bool one_month;
    cron_field field; /* the one being read; the members below are about it */
    str written;
    uint64_t repeated; /* a bit for each value that is listed twice */
    bool repeats_last; /* an item with an L is */
} reader;

/* Each step returns false once it has set the problem. */
static bool refuse(reader *read, const char *format, ...) PRINTF_LIKE(2);

static bool refuse(reader *read, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    read->plan.problem = arena_vformat(read->memory, format, arguments);
    va_end(arguments);
    return false;
}

static bool refuse_field(reader *read, const char *why) {
    return refuse(read, "the %s field %s %s", FIELDS[read->field].name, quote(read->memory, read->written),
                  why);
}

static bool refuse_form(reader *read) {
    return refuse_field(read, "is not a list of values, ranges and steps");
}

static bool is_strict(const reader *read) {
    return read->version == PARSER_5_12;
}

static bool take(str *rest, char wanted) {
    const bool found = rest->length && rest->data[0] == wanted;
    *rest = str_after(*rest, found);
    return found;
}

static int take_number(str *rest) {
    const size_t digits = number_digits(*rest);
    const uint32_t number = number_of_digits(str_slice(*rest, 0, digits));
    *rest = str_after(*rest, digits);
    if (digits == 0)
        return NO_NUMBER;
    return number < HUGE_NUMBER ? (int)number : HUGE_NUMBER;
}

static int whole_number(str text) {
    const int number = take_number(&text);
    return text.length ? NO_NUMBER : number;
}

/* The older versions ignore what follows the digits of a bound or a step. */
static int read_number(const reader *read, str text) {
    return is_strict(read) ? whole_number(text) : take_number(&text);
}

static bool has_any(str text, const char *bytes) {
    for (; *bytes; bytes++)
        if (str_find(text, *bytes) < text.length)
            return true;
    return false;
}

/* Names of months and weekdays. */

static bool is_letter(char byte) {
    return ascii_is_alnum(byte) && !ascii_is_digit(byte);
}

static int name_value(const reader *read, const char *letters) {
    const char lower[] = {ascii_lower(letters[0]), ascii_lower(letters[1]), ascii_lower(letters[2])};
    const str name = {lower, sizeof lower};
    size_t index;
    if ((read->field == CRON_MONTH || !is_strict(read)) && str_among(name, MONTHS, &index))
        return (int)index + 1;
    if ((read->field == CRON_WEEKDAY || !is_strict(read)) && str_among(name, WEEKDAYS, &index))
        return (int)index;
    return NO_NUMBER;
}

static bool name_stands_alone(str before, str after) {
    take(&after, 'L');
    return !(after.length && ascii_is_alnum(after.data[0])) &&
           !(before.length && (ascii_is_alnum(before.data[before.length - 1]) || str_ends(before, STR("/"))));
}

/* Whether the item so far is a weekday after Sunday and a hyphen. */
static bool opens_range_to_sunday(str before) {
    str item = before;
    for (str rest = before; str_split(&rest, ',', &item);)
        continue;
    const int first = take_number(&item);
    return first >= 1 && first <= SUNDAY_AGAIN && str_is(item, "-");
}

static bool replace_names(reader *read, str *text) {
    buffer out = {.memory = read->memory};
    for (str rest = *text; rest.length;) {
        if (rest.length < 3 || !is_letter(rest.data[0]) || !is_letter(rest.data[1]) ||
            !is_letter(rest.data[2])) {
            buffer_putc(&out, rest.data[0]);
            rest = str_after(rest, 1);
            continue;
        }
        int number = name_value(read, rest.data);
        rest = str_after(rest, 3);
        if (number == NO_NUMBER || (is_strict(read) && !name_stands_alone(buffer_view(&out), rest)))
            return refuse_field(read, read->field == CRON_MONTH ? "has a name that is not one of JAN to DEC"
                                                                : "has a name that is not one of SUN to SAT");
        if (number == 0 && is_strict(read) && opens_range_to_sunday(buffer_view(&out)))
            number = SUNDAY_AGAIN;
        buffer_put_count(&out, (uint64_t)number);
    }
    *text = buffer_view(&out);
    return true;
}

/* H, which stands for a value that is chosen from the job's id. */

/* FNV-1a over UTF-16 code units. */
static uint32_t hash_id(str id) {
    uint32_t hash = 2166136261U;
    while (id.length) {
        utf8_char next = utf8_decode(id);
        id = str_after(id, next.length);
        if (next.code > 0xFFFF) {
            hash = (hash ^ (0xD7C0 + (next.code >> 10))) * 16777619U;
            next.code = 0xDC00 | (next.code & 0x3FF);
        }
        hash = (hash ^ next.code) * 16777619U;
    }
    return hash;
}

/* A number below `count`, from the Mulberry32 generator. */
static int draw_below(const reader *read, int count) {
    uint32_t bits = hash_id(read->id) + FIELDS[read->field].draw * 0x6D2B79F5U;
    bits = (bits ^ (bits >> 15)) * (bits | 1);
    bits ^= bits + (bits ^ (bits >> 7)) * (bits | 61);
    return (int)((uint64_t)(bits ^ (bits >> 14)) * (uint64_t)count >> 32);
}

static int most_days(const schedule *plan, bool with_leap_day) {
    int most = 0;
    for (int month = 1; month <= 12; month++) {
        const int days = MOST_DAYS[month - 1] - (month == 2 && !with_leap_day);
        if (schedule_has(plan, CRON_MONTH, month) && days > most)
            most = days;
    }
    return most;
}

static void put_hashed_values(const reader *read, range among, int step, buffer *out) {
    const size_t start = out->length;
    uint64_t listed = 0;
    for (int number = step > 0 ? among.least / step * step + draw_below(read, step) : among.most + 1;
         number <= among.most; number += step) {
        const bool repeats_sunday = read->field == CRON_WEEKDAY && number == SUNDAY_AGAIN && (listed & 1);
        if (number < among.least || (repeats_sunday && is_strict(read)))
            continue;
        buffer_format(out, "%s%d", out->length > start ? "," : "", number);
        if (number > FIELDS[read->field].allowed.most)
            break;
        listed |= 1ULL << number;
    }
    if (out->length == start && (step == NO_NUMBER || read->version != PARSER_5_5))
        buffer_format(out, "%d", among.least + draw_below(read, among.most - among.least + 1));
}

/* *rest is what follows the H. */
static bool replace_hash(reader *read, str *rest, buffer *out) {
    const range allowed = FIELDS[read->field].allowed;
    range among = allowed;
    const bool bounded = take(rest, '(');
    if (bounded) {
        among.least = take_number(rest);
        among.most = take(rest, '-') ? take_number(rest) : NO_NUMBER;
        if (!take(rest, ')') || among.least == NO_NUMBER || among.most == NO_NUMBER)
            return refuse_form(read);
    }
    const bool stepped = rest->length > 1 && ascii_is_digit(rest->data[1]) && take(rest, '/');
    const int step = stepped ? take_number(rest) : NO_NUMBER;
    if (step == 0)
        return refuse_field(read, "has a step of 0");
    if (read->version != PARSER_5_5 && among.most > allowed.most)
        among.most = allowed.most;
    if (among.least < allowed.least && among.least <= among.most && (read->version != PARSER_5_5 || stepped))
        among.least = allowed.least;
    if (among.least > among.most)
        return refuse_field(read, "leaves H no value to choose");
    if (is_strict(read) && read->field == CRON_DAY && !bounded && !stepped)
        among.most = most_days(&read->plan, false);
    read->plan.hashed = true;
    put_hashed_values(read, among, step, out);
    return true;
}

static bool is_allowed(const reader *read, char byte) {
    if (byte == 'L')
        return read->field == CRON_DAY || read->field == CRON_WEEKDAY;
    if (byte == 'W')
        return read->field == CRON_DAY && is_strict(read);
    return ascii_is_digit(byte) || byte == ',' || byte == '-' || byte == '/';
}

static bool replace_wildcards(reader *read, str *text) {
    const range allowed = FIELDS[read->field].allowed;
    buffer out = {.memory = read->memory};
    for (str rest = *text; rest.length;) {
        const bool starts_item = rest.data == text->data || rest.data[-1] == ',';
        const char byte = rest.data[0];
        rest = str_after(rest, 1);
        if (is_allowed(read, byte)) {
            buffer_putc(&out, byte);
            continue;
        }
        if (byte == '*' || byte == '?') {
            buffer_put_count(&out, (uint64_t)allowed.least);
            buffer_putc(&out, '-');
            buffer_put_count(&out, (uint64_t)allowed.most);
        } else if (byte != 'H') {
            return refuse_field(read, "has a character that is not allowed there");
        } else if (!replace_hash(read, &rest, &out)) {
            return false;
        }
        const bool ends_item = !rest.length || rest.data[0] == ',' || (byte != 'H' && rest.data[0] == '/');
        if (is_strict(read) && !(starts_item && ends_item))
            return refuse_form(read);
    }
    *text = buffer_view(&out);
    return true;
}

/* Lists of numbers, ranges and steps. */

static void add_value(reader *read, int number) {
    read->repeated |= read->plan.values[read->field] & 1ULL << number;
    read->plan.values[read->field] |= 1ULL << number;
}

static bool check_value(reader *read, int number) {
    const range allowed = FIELDS[read->field].allowed;
    if (number == NO_NUMBER)
        return refuse_form(read);
    if (number >= allowed.least && number <= allowed.most)
        return true;
    return refuse_field(read,
                        arena_format(read->memory, "has a value outside %d-%d", allowed.least, allowed.most));
}

/* `L`, `LW`, or a weekday and an `L`. */
static bool read_last(reader *read, str item) {
    schedule *plan = &read->plan;
    const size_t digits = number_digits(item);
    if (is_strict(read) && str_is(item, "LW")) {
        read->repeats_last |= plan->last_working_day;
        plan->last_working_day = true;
        return true;
    }
    if (!str_is(str_after(item, digits), "L") || digits > 2)
        return refuse_form(read);
    if (read->field == CRON_DAY) {
        read->repeats_last |= plan->last_day && !digits;
        plan->last_day |= !digits;
        return !(digits && is_strict(read)) || refuse_form(read);
    }
    if (!digits || (is_strict(read) && (digits > 1 || item.data[0] > '7')))
        return refuse_field(read, "needs one weekday before its L");
    const uint8_t weekday = (uint8_t)(1U << (item.data[0] - '0') % 7);
    read->repeats_last |= (plan->last_weekdays & weekday) && digits == 1 && weekday != 1;
    plan->last_weekdays |= weekday;
    return true;
}

static bool read_single(reader *read, str item) {
    if (has_any(item, "L"))
        return read_last(read, item);
    const int number = item.length ? whole_number(item) : 0;
    if (!check_value(read, number))
        return false;
    add_value(read, read->field == CRON_WEEKDAY ? number % 7 : number);
    return true;
}

static bool add_range(reader *read, range span, int step) {
    if (!check_value(read, span.least) || !check_value(read, span.most))
        return false;
    if (span.least > span.most)
        return refuse_field(read, "has a range that runs backwards");
    if (step <= 0)
        return refuse_field(read, "needs a step of 1 or more after its slash");
    if (step > FIELDS[read->field].allowed.most + 1)
        read->plan.surprise = "a step starts anew in each hour, day or month, so one that is larger than its "
                              "field matches only the first value";
    const bool reaches_end = (span.most - span.least) % step == 0 || read->version == PARSER_5_5;
    if (read->field == CRON_WEEKDAY && span.most == SUNDAY_AGAIN && span.least > 0 && reaches_end)
        add_value(read, 0);
    for (int number = span.least; number <= span.most; number += step)
        add_value(read, number);
    return true;
}

static bool read_item(reader *read, str item) {
    if (!item.length)
        return refuse_field(read, "has an empty item");
    str step_text = item, bounds;
    str_split(&step_text, '/', &bounds);
    if (has_any(step_text, "/"))
        return refuse_form(read);
    const size_t hyphen = str_find(bounds, '-');
    const bool has_end = hyphen < bounds.length;
    if (!has_end && (!step_text.data || (read->version == PARSER_5_5 && !number_digits(bounds))))
        return read_single(read, bounds);
    const range span = {read_number(read, str_slice(bounds, 0, hyphen)),
                        has_end ? read_number(read, str_after(bounds, hyphen + 1))
                                : FIELDS[read->field].allowed.most};
    return add_range(read, span, step_text.data ? read_number(read, step_text) : 1);
}

/* Takes the `#2` off a weekday. */
static bool read_week(reader *read, str *text) {
    const size_t sign = str_find(*text, '#');
    if (sign == text->length)
        return true;
    const int week = whole_number(str_after(*text, sign + 1));
    if (has_any(*text, is_strict(read) ? ",-/L" : ",-/") || week < 1 || week > 5)
        return refuse_field(read, "must be one weekday, a # and a number from 1 to 5");
    read->plan.week = (uint8_t)week;
    text->length = sign;
    return true;
}

static bool read_field(reader *read, cron_field field, str text) {
    read->field = field;
    read->written = text;
    read->repeated = 0;
    read->repeats_last = false;
    if ((field == CRON_WEEKDAY && !read_week(read, &text)) ||
        (field >= CRON_MONTH && !replace_names(read, &text)) || !replace_wildcards(read, &text))
        return false;
    for (str rest = text, item; str_split(&rest, ',', &item);)
        if (!read_item(read, item))
            return false;
    const uint64_t values = read->plan.values[field];
    if (field == CRON_MONTH)
        read->one_month = (values & (values - 1)) == 0;
    if (field == CRON_DAY && !is_strict(read))
        read->plan.last_day |= has_any(text, "L");
    /* Days that the only month lacks are dropped before repeats are looked for. */
    const uint64_t real_days = (2ULL << most_days(&read->plan, true)) - 1;
    if (field == CRON_DAY && read->one_month && read->version != PARSER_5_5 &&
        ((values & real_days) || has_any(text, "L")))
        read->repeated &= real_days;
    /* The older versions overlook every repeat once a zero is repeated. */
    if ((!read->repeated && !read->repeats_last) || ((read->repeated & 1) && !is_strict(read)))
        return true;
    return refuse_field(read, "lists a value twice");
}

static bool check_days_exist(reader *read) {
    const schedule *plan = &read->plan;
    if (plan->last_day || plan->last_working_day ||
        (plan->values[CRON_DAY] & ((2ULL << most_days(plan, true)) - 1)))
        return true;
    const bool refused = read->version == PARSER_5_5 ? read->one_month : plan->any_weekday;
    return !refused || refuse(read, "none of its months has any of its days");
}

static schedule read_as(arena *memory, parser_version version, const str *fields, str id) {
    reader read = {.memory = memory, .version = version, .id = id};
    read.plan.any_day = str_is(fields[CRON_DAY], "*") || str_is(fields[CRON_DAY], "?");
    read.plan.any_weekday = str_is(fields[CRON_WEEKDAY], "*") || str_is(fields[CRON_WEEKDAY], "?");
    static const cron_field order[] = {CRON_MINUTE, CRON_HOUR, CRON_MONTH, CRON_DAY, CRON_WEEKDAY};
    for (size_t i = 0; i < COUNT(order); i++)
        if (!read_field(&read, order[i], fields[order[i]]))
            return read.plan;
    if (check_days_exist(&read) && !read.plan.any_day && !read.plan.any_weekday)
        read.plan.surprise = "it has both a day and a weekday, and runs when either of them matches";
    return read.plan;
}

/* Returns how many there are, which may be more than fit. */
static size_t split_fields(str expression, str fields[CRON_FIELD_COUNT]) {
    size_t count = 0;
    for (str rest = str_trim(expression); rest.length; count++) {
        size_t end = 0;
        while (end < rest.length && !unicode_is_space(utf8_decode(str_after(rest, end)).code))
            end++;
        if (count < CRON_FIELD_COUNT)
            fields[count] = str_slice(rest, 0, end);
        rest = str_trim(str_after(rest, end));
    }
    return count;
}

static schedule invalid(const char *problem) {
    return (schedule){.validity = SCHEDULE_INVALID, .problem = problem};
}

schedule schedule_parse_for(arena *memory, str expression, str id) {
    if (expression.length > LONGEST_EXPRESSION)
        return invalid("it is far too long");
    str fields[CRON_FIELD_COUNT];
    const size_t count = split_fields(expression, fields);
    if (count != CRON_FIELD_COUNT)
        return invalid(arena_format(memory,
                                    "it has %zu field%s where five are needed (minute, hour, day, month and "
                                    "weekday, as in \"0 9 * * *\")",
                                    count, count == 1 ? "" : "s"));
    schedule accepted = {.validity = SCHEDULE_INVALID};
    const char *problem = NULL;
    for (parser_version version = 0; version < PARSER_COUNT; version++) {
        const schedule plan = read_as(memory, version, fields, id);
        if (!problem)
            problem = plan.problem;
        if (!plan.problem && accepted.validity == SCHEDULE_INVALID)
            accepted = plan;
    }
    accepted.problem = problem;
    if (problem && accepted.validity == SCHEDULE_VALID)
        accepted.validity = SCHEDULE_DISPUTED;
    return accepted;
}

bool schedule_matches_day(const schedule *plan, const struct tm *date) {
    const int year = date->tm_year + 1900, weekday = date->tm_wday;
    const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    const int days_left = MOST_DAYS[date->tm_mon] - (date->tm_mon == 1 && !leap) - date->tm_mday;
    const bool is_last_working_day = weekday == 5 ? days_left <= 2 : weekday % 6 != 0 && days_left == 0;
    const bool by_day = schedule_has(plan, CRON_DAY, date->tm_mday) || (plan->last_day && days_left == 0) ||
                        (plan->last_working_day && is_last_working_day);
    const bool in_week = !plan->week || (date->tm_mday + 6) / 7 == plan->week;
    const bool by_weekday = (schedule_has(plan, CRON_WEEKDAY, weekday) && in_week) ||
                            ((plan->last_weekdays >> weekday & 1) && days_left < 7);
    if (plan->any_weekday)
        return by_day;
    return by_weekday || (by_day && !plan->any_day);
}
