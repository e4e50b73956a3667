/* The keyword scan against Hyperscan. Fails only if the two disagree; a missed goal is reported. */
#include "monocfg.h"
#include "timing.h"

#include <hs/hs.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* ---- Generated text ---- */

/* Words are parted by '|', the common ones first. */
static const char english[] =
    "the |of |and |to |a |in |I |is |that |it |you |for |was |with |on |this |as |have |be |at |not |we |"
    "but |they |his |from |by |or |which |an |there |what |can |all |if |would |about |when |your |will |"
    "one |so |it. |them, |out |up |like |time |just |know |people |into |make |could |some |other |than |"
    "then |look |only |over |also |back |after |work |first |well, |way |even |because |these |most |The |"
    "This |Please |We |However, |here.\n\n|again. |today? |take |through |should |while |where |before |"
    "something |nothing |within |behind |child |high |history |machine |week |ask |talk |check |quickly |"
    "link |book |risk |break |change |report |meeting |customer |question |summary |schedule |number |"
    "different |important |example, |problem. |morning |project |answer |letter |water |house |world |"
    "night |thought |though |third |together |another |everything |extra |drink |track |market |2024 |"
    "don't |it's |(see |below) |\"yes\" |team's |message |explain |between |without |already ";

static const char code[] =
    "    | = |(|);\n|, |.|) {\n|}\n|        |if (|return |const |this|value|i|0|;\n|name|[|]|result|->|: |"
    "\"|1|data|length|error|for (|int |let | + | == |null|index|config|self.|options|string|function |"
    "else |true|false|item|key|path|size_t |static |void |await |async |import |export |from |// |/* | */\n|"
    "the |buffer|count|node|next|request|response| => | && | < |++|while (|break;\n|case |struct |char *|"
    "callback|token|check|stack|block|chunk|link|click|child|hash|width|height|throw new |catch (|"
    "lookup|mask|0xFF|push|shift|join|map|filter|assert|#include <|.h>\n|TODO: |user_id|getElementById|"
    "max_tokens|timeout_ms|extra_args|unlink|worker|something";

static const char cjk[] =
    "的|是|，|了|在|我们|。|这个|请|问题|配置|文件|可以|需要|一下|思考|模型|结果|の|は|を|に|、|です|ます|"
    "設定|確認|してください|考える|ファイル|\u3000|이|는|설정|파일을 |확인해 |주세요|생각|합니다|\n";

/* Each comes once in 2,500 words. More would flatter us, since they cost Hyperscan more. */
static const char *const near_misses[] = {"thing ", "things ", "thank ", "Thanks, ", "thinking "};
enum { WORDS_PER_NEAR_MISS = 2500 };

typedef struct {
    const char *name;
    const char *words;
    bool has_near_misses;
    double goal;
} text_kind;

static const text_kind kinds[] = {
    {"English", english, true, 2},
    {"code", code, true, 2},
    {"CJK", cjk, false, 1},
    {"all \"thinking\"", "thinking ", false, 1},
    {"all \"thank\"", "thank ", false, 1},
    {"all \"think_\"", "think_", false, 1},
    {"near misses mixed", "thinking |thank |think_ ", false, 1},
    {"all \"think\"", "think ", false, 1},
};

/* Enough messages that the processor cannot learn their branches. */
typedef struct {
    const char *name;
    size_t length, count;
} message_size;

static const message_size sizes[] = {{"200 B", 200, 1024}, {"4 KiB", 4096, 64}, {"256 KiB", 262144, 4}};

static double random_fraction(uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (double)(*seed >> 11) * 0x1p-53;
}

/* Cubing favours the first words, as language does. */
static const char *random_word(uint64_t *seed, const char *const *words, size_t count) {
    double fraction = random_fraction(seed);
    return words[(size_t)(fraction * fraction * fraction * (double)count)];
}

/* Whole words and then spaces, since a cut "thinking" could be a trigger. */
static void write_message(uint64_t *seed, const text_kind *kind, char *text, size_t length) {
    const char *words[256] = {kind->words};
    size_t count = 1;
    for (const char *bar = strchr(kind->words, '|'); bar && count < COUNT(words); bar = strchr(bar + 1, '|'))
        words[count++] = bar + 1;
    memset(text, ' ', length);
    for (size_t used = 0;;) {
        size_t draw = (size_t)(random_fraction(seed) * WORDS_PER_NEAR_MISS);
        bool near_miss = kind->has_near_misses && draw < COUNT(near_misses);
        const char *word = near_miss ? near_misses[draw] : random_word(seed, words, count);
        size_t size = strcspn(word, "|");
        if (size > length - used)
            return;
        memcpy(text + used, word, size);
        used += size;
    }
}

/* ---- Hyperscan: block mode, compiled for this processor, scratch reused, each pattern reported once ---- */

#define GAP                                                                                                  \
    "(?:\\r\\n|[\\t-\\r ]|\\xC2\\xA0|\\xE1\\x9A\\x80|\\xE2\\x80[\\x80-\\x8A\\xA8\\xA9\\xAF]|"                \
    "\\xE2\\x81\\x9F|\\xE3\\x80\\x80|\\xEF\\xBB\\xBF)?"

typedef struct {
    hs_database_t *database;
    hs_scratch_t *scratch;
} peer_scanner;

static _Noreturn void die(const char *message) {
    fprintf(stderr, "scan: %s\n", message);
    exit(EXIT_FAILURE);
}

static peer_scanner peer_compile(void) {
    enum { FLAGS = HS_FLAG_CASELESS | HS_FLAG_SINGLEMATCH };
    const char *const patterns[] = {"\\bultra" GAP "think\\b", "\\bextra" GAP "think\\b", "\\bthink\\b"};
    const unsigned efforts[] = {MONOCFG_EFFORT_MAX, MONOCFG_EFFORT_XHIGH, MONOCFG_EFFORT_HIGH};
    const unsigned flags[] = {FLAGS, FLAGS, FLAGS};
    peer_scanner peer = {NULL, NULL};
    hs_compile_error_t *error = NULL;
    if (hs_compile_multi(patterns, flags, efforts, COUNT(patterns), HS_MODE_BLOCK, NULL, &peer.database,
                         &error) != HS_SUCCESS)
        die(error->message);
    if (hs_alloc_scratch(peer.database, &peer.scratch) != HS_SUCCESS)
        die("Hyperscan has no scratch space");
    return peer;
}

/* NOLINTNEXTLINE(bugprone-easily-swappable-parameters): Hyperscan sets the signature */
static int peer_on_match(unsigned id, unsigned long long from, unsigned long long to, unsigned flags,
                         void *context) {
    (void)from, (void)to, (void)flags;
    monocfg_effort *strongest = context;
    if ((monocfg_effort)id > *strongest)
        *strongest = (monocfg_effort)id;
    return *strongest == MONOCFG_EFFORT_MAX;
}

static monocfg_effort peer_effort(const peer_scanner *peer, const char *text, size_t length) {
    monocfg_effort strongest = MONOCFG_EFFORT_UNSET;
    hs_error_t status =
        hs_scan(peer->database, text, (unsigned)length, 0, peer->scratch, peer_on_match, &strongest);
    if (status != HS_SUCCESS && status != HS_SCAN_TERMINATED)
        die("Hyperscan failed to scan");
    return strongest;
}

/* ---- The comparison ---- */

typedef struct {
    const peer_scanner *peer;
    char *text;
    message_size size;
} message_set;

/* The odd spacing varies the alignment. */
static char *message_at(const message_set *set, size_t index) {
    return set->text + index * (set->size.length + 13);
}

static message_set messages_generate(const peer_scanner *peer, const text_kind *kind, message_size size) {
    message_set set = {peer, malloc(size.count * (size.length + 13)), size};
    if (!set.text)
        die("out of memory");
    uint64_t seed = 1;
    for (size_t i = 0; i < size.count; i++) {
        char *text = message_at(&set, i);
        write_message(&seed, kind, text, size.length);
        if (monocfg_keyword_effort(text, size.length) != peer_effort(peer, text, size.length))
            die("monocfg and Hyperscan disagree");
    }
    return set;
}

static void scan_with_monocfg(const void *context) {
    const message_set *set = context;
    for (size_t i = 0; i < set->size.count; i++) {
        volatile monocfg_effort kept = monocfg_keyword_effort(message_at(set, i), set->size.length);
        (void)kept;
    }
}

static void scan_with_peer(const void *context) {
    const message_set *set = context;
    for (size_t i = 0; i < set->size.count; i++)
        peer_effort(set->peer, message_at(set, i), set->size.length);
}

static void compare(const peer_scanner *peer, const text_kind *kind, message_size size) {
    message_set set = messages_generate(peer, kind, size);
    char work[64];
    snprintf(work, sizeof work, "keyword scan, %s, %s", kind->name, size.name);
    timing_report(work, timing_compare(scan_with_monocfg, scan_with_peer, &set, size.count), kind->goal);
    free(set.text);
}

/* Most timed text holds no trigger, so agreeing on that alone would say little. */
static void check_agreement_on_triggers(const peer_scanner *peer) {
    const text_kind pieces = {.words =
                                  " |think|ultra|EXTRA|\r\n|\u00A0|\u2003|\u200B|\u3000|\t|Think|_|ing|."};
    free(messages_generate(peer, &pieces, (message_size){.length = 80, .count = 20000}).text);
}

int main(void) {
    peer_scanner peer = peer_compile();
    check_agreement_on_triggers(&peer);
    for (size_t kind = 0; kind < COUNT(kinds); kind++)
        for (size_t size = 0; size < COUNT(sizes); size++)
            compare(&peer, &kinds[kind], sizes[size]);
    hs_free_scratch(peer.scratch);
    hs_free_database(peer.database);
    return EXIT_SUCCESS;
}
