/* .env is read as Node reads it, and what Node would misread is reported. */
#include "document/dotenv.h"
#include "support/configs.h"

typedef struct {
    const char *name, *text;
    const char *entries; /* each as <name=value> */
} grammar_row;

static const grammar_row grammar[] = {
    {"no final line end", "HOST=db\nPORT=5432", "<HOST=db><PORT=5432>"},
    {"spaces and tabs are trimmed", "\t CITY \t=\t New York \t\n", "<CITY=New York>"},
    {"export", "export X=on\nexport   Y=off\n", "<X=on><Y=off>"},
    {"export needs a space", "export\tX=on\nexported=y\n", "<export\tX=on><exported=y>"},
    {"a hash starts a comment", "X=red # warm\nY=blue#cold\nZ= # unset\n", "<X=red><Y=blue><Z=>"},
    {"comment lines", "#X=1\nY=2\n \t# Z=3\n", "<Y=2>"},
    {"quotes keep hashes and spaces", "X=\" #1 \"\nY='#2'\nZ=  `#3`\n", "<X= #1 ><Y=#2><Z=#3>"},
    {"only double quotes expand a line break", "X=\"1\\n2\"\nY='1\\n2'\nZ=1\\n2\n",
     "<X=1\n2><Y=1\\n2><Z=1\\n2>"},
    {"no other escape is expanded", "X=\"1\\t2\"\n", "<X=1\\t2>"},
    {"a quote cannot be escaped", "X=\"say \\\"hi\\\"\"\n", "<X=say \\>"},
    {"JSON survives bare or in single quotes", "X={\"k\":1}\nY='{\"k\":1}'\nZ=\"{\"k\":1}\"\n",
     "<X={\"k\":1}><Y={\"k\":1}><Z={>"},
    {"quotes span lines", "X=\"1\nW=2\"\nY='3\n4'\nZ=5\n", "<X=1\nW=2><Y=3\n4><Z=5>"},
    {"an open quote is text", "X='open\nY=\"ajar", "<X='open><Y=\"ajar>"},
    {"text after a quote is dropped", "X='in' out\nY=2\n", "<X=in><Y=2>"},
    {"empty values", "X=\nY=  \nZ=3\n", "<X=><Y=><Z=3>"},
    {"lines that assign nothing", "words\n=orphan\nX: 1\nY=2\n", "<Y=2>"},
    {"carriage returns vanish", "X=o\rn\r\nY='off'\r\n", "<X=on><Y=off>"},
    {"nothing is interpolated", "X=1\nY=$X${X}\n", "<X=1><Y=$X${X}>"},
    {"the first equals sign splits", "X=k=v==\n", "<X=k=v==>"},
};

static void entries_are_read(void **state) {
    const grammar_row *row = *state;
    const dotenv parsed = dotenv_parse(scratch, source_new(scratch, ".env", str_from(row->text)));
    buffer entries = {.memory = scratch};
    for (size_t i = 0; i < parsed.entries.count; i++) {
        const dotenv_entry *entry = &parsed.entries.items[i];
        buffer_format(&entries, "<%.*s=%s>", (int)entry->name.length, entry->name.data, entry->value.data);
    }
    assert_string_equal(buffer_string(&entries), row->entries);
}

#define LOW_FROM_DOTENV "runtime.effort = low from dotenv"

static const config_case loads[] = {
    {"the later of two wins", .dotenv = "MONO_AGENT_EFFORT=bad\nMONO_AGENT_EFFORT=^low\n",
     .value = LOW_FROM_DOTENV},
    {"a later blank unsets", .dotenv = "MONO_AGENT_EFFORT=low\nMONO_AGENT_EFFORT=\n",
     .value = "runtime.effort = unset from default"},
    {"byte order mark", .dotenv = "^\uFEFFMONO_AGENT_EFFORT=low\n", .finds = "byte-order-mark",
     .value = LOW_FROM_DOTENV},
    {"spaces that would swallow a line", .dotenv = "^OTHER=  \nMONO_AGENT_EFFORT=low\n",
     .finds = "ignored-value $OTHER", .says = "next line", .value = LOW_FROM_DOTENV},
    {"spaces on the last line", .dotenv = "MONO_AGENT_EFFORT=low\nOTHER=  \n", .value = LOW_FROM_DOTENV},
    {"an empty value before CRLF", .dotenv = "OTHER=\r\nMONO_AGENT_EFFORT=low\r\n", .value = LOW_FROM_DOTENV},
    {"a skipped line that names ours", .dotenv = "X=1\n^MONO_AGENT_EFFORT: low\n",
     .finds = "ignored-value(note)"},
    {"export and a tab before ours", .dotenv = "^export\tMONO_AGENT_EFFORT=low\n",
     .finds = "ignored-value(note)"},
    {"a skipped line of someone else's", .dotenv = "words\nMONO_AGENT_EFFORT=low", .value = LOW_FROM_DOTENV},
    {"carriage returns alone", .dotenv = "X=1\rMONO_AGENT_EFFORT=low\r", .finds = "ignored-value",
     .says = "carriage return"},
    {"a bad value has a position", .dotenv = "\n# \u00E9\nMONO_AGENT_EFFORT = ^hihg\n",
     .finds = "invalid-value runtime.effort $EFFORT > high"},
    {"a mistyped name is pointed at", .dotenv = "export ^MONO_AGENT_EFORT=low\n",
     .finds = "unknown-variable $EFORT > MONO_AGENT_EFFORT"},
    {"JSON in double quotes", .dotenv = "MONO_AGENT_FALLBACKS_JSON=^\"[{\"model\":\"" GPT "\"}]\"\n",
     .finds = "invalid-value runtime.fallbacks $FALLBACKS_JSON", .says = "single quotes"},
    {"JSON over several lines", .dotenv = "MONO_AGENT_FALLBACKS_JSON='[\n{\"model\":\"" GPT "\"}\n]'\n",
     .value = "runtime.fallbacks[0].model = " GPT " from dotenv"},
    {"Latin-1 in a comment and in another's variable",
     .dotenv = "# caf\xE9\nCITY=Z\xFCrich\nMONO_AGENT_EFFORT=^low\n",
     .value = "runtime.effort = low from dotenv"},
    {"Latin-1 in one of our variables", .dotenv = "MONO_AGENT_NAME=Zo^\xEB\n", .finds = "syntax",
     .says = "not UTF-8"},
    {"UTF-16", .dotenv = "^\xFF\xFEM", .finds = "syntax", .says = "UTF-16"},
};

int main(void) {
    ADD_ROWS(entries_are_read, grammar);
    ADD_ROWS(config_case_holds, loads);
    return run_added_tests("dotenv");
}
