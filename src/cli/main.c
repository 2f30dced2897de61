#include "base/arena.h"
#include "base/words.h"
#include "cli/cli.h"
#include "host/bots.h"
#include "host/machine.h"

#include <errno.h>
#include <locale.h>
#include <sodium.h>
#include <string.h>

#define CHOICES "on", "off", "set", "json"
#define SOURCE CHOICES, "encoding"

typedef struct {
    const char *name, *usage, *purpose;
    size_t min_arguments, max_arguments;
    const char *const *flags;
    Subcommand *run;
} Command;

static const Command commands[] = {
    {"serve",
     "[--port N] [--host ADDR] [--data DIR] [--no-browser]\n"
     "      [--name HOST]... [--max-games N] [--max-connections N]",
     "play in the browser, and host games", 0, 0,
     WORDS("port", "host", "data", "no-browser", "name", "max-games", "max-connections"),
     run_serve},
    {"backup", "FILE [--data DIR]", "copy the hosted games to a new file that only you can read", 1,
     1, WORDS("data"), run_backup},
    {"scenarios", "", "list the bundled battles", 0, 0, WORDS("json"), run_scenarios},
    {"rules", "RULESET", "print a rulebook", 1, 1, WORDS(CHOICES), run_rules},
    {"check", "FILE...", "find the faults in scenarios or records", 1, SIZE_MAX, WORDS(SOURCE),
     run_check},
    {"odds", "SCENARIO \"ACTION\"", "give a ruling and its exact odds", 2, SIZE_MAX, WORDS(SOURCE),
     run_odds},
    {"play",
     "SCENARIO|RECORD [--players P,Q] [--seed N] [--dice manual] [--save FILE] [--bot COMMAND]",
     "play in the terminal; the players are human, random, quick, search, search:N and bot", 1, 1,
     WORDS(SOURCE, "players", "seed", "dice", "save", "bot"), run_play},
    {"replay", "RECORD", "check and tell a saved game", 1, 1, WORDS("json", "encoding"),
     run_replay},
    {"lab",
     "SCENARIO... [--compare SWITCH | --rank | --sweep NAME=A,B | --arm \"NAME: CHANGES\"...]\n"
     "      [--players P,Q] [--confirm PLAYER] [--games N] [--precision POINTS] [--seed N]\n"
     "      [--threads N] [--shard I/N] [--resume FILE] [--report FILE] [--csv FILE] [--bot COMMAND]",
     "play many games, and measure what a house rule does", 1, SIZE_MAX,
     WORDS(SOURCE, "compare", "rank", "sweep", "arm", "players", "confirm", "games", "precision",
           "seed", "threads", "shard", "resume", "report", "csv", "bot"),
     run_lab},
    {"merge", "FILE... [--report FILE]", "join the JSON of a lab's shards", 1, SIZE_MAX,
     WORDS("json", "report", "encoding"), run_merge},
    {"import",
     "FILE --rules RULESET [--into SCENARIO] [--tile NUMBER=GROUND]... [--output FILE]\n"
     "      [--encoding NAME]",
     "print a scenario made from a Tiled or GeoJSON map, or with a roster or tables from CSV", 1, 1,
     WORDS("json", "rules", "into", "tile", "output", "encoding"), run_import},
    {"export", "SCENARIO [--as scenario|roster|tables] [--output FILE]",
     "print a tidy scenario, or its roster or tables as CSV to fill in", 1, 1,
     WORDS(SOURCE, "as", "output"), run_export},
    {"bench", "[--signature]", "measure the program's speed", 0, 0, WORDS("json", "signature"),
     run_bench},
    {"engine", "", "answer JSON requests, one a line", 0, 0, WORDS("json"), run_engine},
};

static void say_usage(FILE *out, const Command *command) {
    say(out, "  sandtable %s %s\n      %s\n", command->name, command->usage, command->purpose);
}

static void say_help(FILE *out) {
    say(out, "Sandtable: a referee, an opponent and a playtest lab for horse-and-musket "
             "wargames.\n\n");
    for (int i = 0; i < COUNT_OF(commands); i++)
        say_usage(out, &commands[i]);
    say(out, "\nSCENARIO is a bundled id or a file. With it go --on SWITCH, --off SWITCH and\n"
             "--set NAME=VALUE, each as often as needed. --json gives output for programs.\n"
             "A file that is not UTF-8 needs --encoding NAME, such as windows-1252.\n");
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static bool has_its_bots(const Invocation *call) {
    json_t *player = NULL;
    EACH_JSON(player, json_object_get(call->flags, "players"))
        if (word_is(json_string_value(player), "bot") && !json_object_get(call->flags, "bot"))
            return !complain("say how to start the bot, as in --bot \"python3 bot.py\"");
    return true;
}

static int run_parsed(const Command *command, const Invocation *call) {
    if (true_at(call->flags, "help")) {
        say_usage(stdout, command);
        return EXIT_DONE;
    }
    if (!has_its_bots(call))
        return EXIT_BAD_INPUT;
    size_t count = json_array_size(call->words);
    return count >= command->min_arguments && count <= command->max_arguments
               ? command->run(call)
               : complain("usage: sandtable %s %s", command->name, command->usage);
}

static int run(const Command *command, char **arguments) {
    SandtableReadFile *read = command->run == run_engine ? read_file : read_file_once;
    Invocation call = {sandtable_open(read), json_array(), json_object()};
    int status = EXIT_BAD_INPUT;
    Bots bots = {0};
    SandtableHost host = machine_host(NULL, &bots);
    host.consult = bots_consult;
    if (call.session)
        sandtable_lend(call.session, host);
    if (parse_arguments(arguments, command->flags, &call)) {
        bots.commands = json_object_get(call.flags, "bot");
        status = run_parsed(command, &call);
    }
    bots_dismiss(&bots);
    json_decref(call.words);
    json_decref(call.flags);
    sandtable_close(call.session);
    return status;
}

static int dispatch(char **arguments) {
    const char *name = arguments[0], *names[COUNT_OF(commands) + 1] = {0};
    if (!name || asks_for_help(name) || strcmp(name, "help") == 0) {
        say_help(name ? stdout : stderr);
        return name ? EXIT_DONE : EXIT_BAD_INPUT;
    }
    if (strcmp(name, "--version") == 0) {
        say(stdout, "sandtable %s\n", SANDTABLE_VERSION);
        return EXIT_DONE;
    }
    for (int i = 0; i < COUNT_OF(commands); i++)
        names[i] = commands[i].name;
    int index = word_find(name, names);
    return index < 0 ? complain_unknown("command", name, names) : run(&commands[index], arguments);
}

int main(int count, char **arguments) {
    setlocale(LC_CTYPE, ""); // for line editing; numbers stay the same in every locale
    if (count < 1 || sodium_init() < 0)
        return complain("the system has no source of randomness");
    int status = dispatch(arguments + 1);
    if (fflush(stdout) != 0 || ferror(stdout))
        return complain("cannot write the output: %s", strerror(errno));
    return status;
}
