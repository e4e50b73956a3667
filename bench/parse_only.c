/* parse_only json|lines|yaml: the peers that do nothing but parse standard input. */
#include <json-c/json.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

/* One tokener serves every line. A delimiter of NUL reads the whole input as one. */
static bool parse_json(int delimiter) {
    json_tokener *tokener = json_tokener_new();
    char *text = NULL;
    size_t capacity = 0;
    bool fine = tokener != NULL;
    for (ssize_t length; fine && (length = getdelim(&text, &capacity, delimiter, stdin)) > 0;) {
        json_object *value = json_tokener_parse_ex(tokener, text, (int)length);
        fine = value != NULL;
        json_object_put(value);
    }
    free(text);
    json_tokener_free(tokener);
    return fine;
}

/* Events alone: no tree is built. */
static bool parse_yaml(void) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return false;
    yaml_parser_set_input_file(&parser, stdin);
    bool ended = false;
    for (yaml_event_t event; !ended && yaml_parser_parse(&parser, &event); yaml_event_delete(&event))
        ended = event.type == YAML_STREAM_END_EVENT;
    yaml_parser_delete(&parser);
    return ended;
}

int main(int count, char **arguments) {
    if (count != 2)
        return EXIT_FAILURE;
    const bool fine = strcmp(arguments[1], "yaml") == 0
                          ? parse_yaml()
                          : parse_json(strcmp(arguments[1], "lines") == 0 ? '\n' : '\0');
    return fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
