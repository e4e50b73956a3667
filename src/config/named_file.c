#include "config/named_file.h"

#include "base/path.h"
#include "base/utf8.h"
#include "document/file.h"
#include "findings/quote.h"
#include "os/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SMALL_FILE = 16 * 1024, ALL_FILES_LIMIT = 128 * 1024 * 1024 };

const char *agent_path(monocfg *config, str name) {
    return path_tidy(&config->memory, path_join(&config->memory, config->folder, name));
}

static named_file failed(named_file file, int error) {
    file.state = error == ENOENT || error == ENOTDIR ? NAMED_ABSENT : NAMED_UNREADABLE;
    file.error = error;
    return file;
}

static named_file holding(named_file file, str text) {
    const bool is_text = utf8_valid_length(text) == text.length && str_find(text, '\0') == text.length;
    file.state = is_text ? NAMED_TEXT : NAMED_BINARY;
    file.text = text;
    return file;
}

/* Whether the listing of the config's folder shows that the path cannot exist. Some disks ignore case and the
 * form of accents, and a name that is too long has an error of its own. */
static bool is_unlisted(const monocfg *config, str name) {
    str first;
    if (!config->folder_names || config->overrides.count || name.length > NAME_MAX ||
        path_is_absolute(name) || !path_next(&name, &first) || str_is(first, "..") ||
        utf8_count(first) != first.length)
        return false;
    for (size_t i = 0; i < config->folder_names->count; i++)
        if (str_equal_nocase(first, str_from(config->folder_names->items[i])))
            return false;
    return true;
}

/* The state is NAMED_TEXT if the path is still to be looked at. */
static named_file locate(monocfg *config, str name) {
    named_file file = {.path = agent_path(config, name)};
    if (str_find(name, '\0') < name.length)
        return failed(file, EINVAL);
    if (config->files_only && path_is_absolute(name))
        file.state = NAMED_ELSEWHERE;
    return is_unlisted(config, name) ? failed(file, ENOENT) : file;
}

static named_file read_carefully(arena *memory, named_file file) {
    struct stat status;
    file.is_link = lstat(file.path, &status) == 0 && S_ISLNK(status.st_mode);
    if (stat(file.path, &status) != 0)
        return failed(file, errno);
    if (!S_ISREG(status.st_mode)) {
        file.state = S_ISDIR(status.st_mode) ? NAMED_FOLDER : NAMED_SPECIAL;
        return file;
    }
    str text = {0};
    const int error = status.st_size > FILE_SIZE_LIMIT ? 0 : file_read(memory, file.path, FILE_FOUND, &text);
    if (error)
        return failed(file, error);
    if (text.data && text.length <= FILE_SIZE_LIMIT)
        return holding(file, text);
    file.state = NAMED_HUGE;
    return file;
}

static named_file read_located(monocfg *config, named_file file) {
    const file_override *other = config_override(config, file.path);
    if (other)
        return other->text.data ? holding(file, other->text) : failed(file, ENOENT);
    /* musl's open follows O_CLOEXEC with a second system call, and its openat does not. */
    const int descriptor =
        openat(AT_FDCWD, file.path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK | O_NOFOLLOW);
    if (descriptor < 0)
        return errno == ENOENT ? failed(file, ENOENT) : read_carefully(&config->memory, file);
    /* pread fails on a folder or a pipe, so a short read means a small regular file. */
    char start[SMALL_FILE];
    const ssize_t count = pread(descriptor, start, sizeof start, 0);
    close(descriptor);
    if (count <= 0 || count == SMALL_FILE)
        return read_carefully(&config->memory, file);
    return holding(file, arena_copy(&config->memory, (str){start, (size_t)count}));
}

named_file named_file_read(monocfg *config, str name) {
    named_file file = locate(config, name);
    if (file.state != NAMED_TEXT)
        return file;
    /* Many settings and links can name one large file. */
    if (config->named_bytes > ALL_FILES_LIMIT) {
        file.state = NAMED_HUGE;
        file.error = EFBIG;
        return file;
    }
    file = read_located(config, file);
    config->named_bytes += file.text.length;
    return file;
}

typedef struct {
    arena *memory;
    DIR *folder;
    string_list *names;
} listing;

static void list_names(void *context) {
    const listing *job = context;
    for (const struct dirent *entry; (entry = readdir(job->folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            LIST_PUSH(job->memory, job->names, arena_string(job->memory, entry->d_name));
}

/* Adds the files that only an override gives. */
static void add_overrides(monocfg *config, named_file *folder) {
    arena *memory = &config->memory;
    for (size_t i = 0; i < config->overrides.count; i++) {
        const file_override *other = &config->overrides.items[i];
        if (other->text.data && strcmp(path_parent(memory, other->path), folder->path) == 0 &&
            access(other->path, F_OK) != 0)
            LIST_PUSH(memory, &folder->names, path_name(str_from(other->path)).data);
    }
}

named_file named_folder_list(monocfg *config, str name) {
    named_file file = locate(config, name);
    if (file.state != NAMED_TEXT)
        return file;
    listing job = {&config->memory, opendir(file.path), &file.names};
    const int error = job.folder ? 0 : errno;
    if (job.folder) {
        const bool had_memory = arena_run(job.memory, list_names, &job);
        closedir(job.folder);
        if (!had_memory)
            arena_fail(job.memory);
    }
    add_overrides(config, &file);
    if (error && !file.names.count) {
        file = failed(file, error);
        if (error == ENOTDIR)
            file.state = NAMED_SPECIAL;
        return file;
    }
    string_list_sort(&file.names);
    file.state = NAMED_FOLDER;
    return file;
}

const node *named_file_json(arena *memory, const named_file *file) {
    return file->state == NAMED_TEXT ? document_parse(memory, NULL, file->text, FORMAT_JSON)->root : NULL;
}

const char *named_file_problem(arena *memory, const named_file *file) {
    switch (file->state) {
    case NAMED_BINARY:
        return "is not UTF-8 text";
    case NAMED_HUGE:
        return file->error == EFBIG ? "takes the agent's files past 128 MiB in all" : "is larger than 4 MiB";
    case NAMED_FOLDER:
        return "is a folder";
    case NAMED_SPECIAL:
        return file->error == ENOTDIR ? "is not a folder" : "is not a regular file";
    case NAMED_ABSENT:
        return file->is_link ? "is a link to nothing" : "does not exist";
    case NAMED_UNREADABLE:
        return arena_format(memory, "cannot be read (%s)", os_error_text(file->error));
    default:
        return "is blank";
    }
}

finding named_file_finding(arena *memory, rule_id id, const named_file *file) {
    return (finding){.rule = id, .place = {.file = source_new(memory, file->path, STR(""))}};
}

finding *named_file_report(monocfg *config, const value *naming, const named_file *file, outcome result,
                           const char *advice) {
    if (file->state == NAMED_ELSEWHERE)
        return NULL;
    arena *memory = &config->memory;
    const rule_id id = file->state == NAMED_ABSENT ? RULE_MISSING_FILE : RULE_UNUSABLE_FILE;
    const char *name = quote(memory, str_from(file->path)), *problem = named_file_problem(memory, file);
    finding draft = naming ? value_finding(memory, id, naming) : named_file_finding(memory, id, file);
    if (file->state == NAMED_ABSENT)
        draft.absent_file = file->path;
    if (!naming)
        return outcome_report(config, result, draft, advice, "%s %s", name, problem);
    return outcome_report(config, result, draft, advice, "%s names %s, which %s",
                          value_subject(memory, naming), name, problem);
}
