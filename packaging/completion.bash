# Completion for bash, and for zsh after `autoload bashcompinit && bashcompinit`. It asks the program
# itself for its commands, flags, battles and switches.
_sandtable() {
    local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} choices
    case $COMP_CWORD,${COMP_WORDS[COMP_CWORD - 1]},$word in
    1,*) choices=$("$program" --help | sed -n 's/^  sandtable \([a-z]*\).*/\1/p') ;;
    *,*,-*) choices="--json $("$program" "${COMP_WORDS[1]}" --help | grep -o -- '--[a-z-]*')" ;;
    *,--on,* | *,--off,* | *,--compare,*)
        choices=$(printf '{"op":"rules","scenario":"%s"}\n' "${COMP_WORDS[2]}" | "$program" engine |
            grep -o '"name":"[^"]*","own"' | cut -d'"' -f4)
        ;;
    *,--players,*) choices="human,quick human,search quick,quick search,quick bot,quick" ;;
    *,--encoding,*) choices="windows-1250 windows-1251 windows-1252 utf-16" ;;
    *,--as,*) choices="scenario roster tables" ;;
    2,rules,* | *,--rules,*) choices=$("$program" scenarios | awk '{ print $2 }') ;;
    2,odds,* | 2,play,* | 2,lab,* | 2,export,* | *,--into,*) choices=$("$program" scenarios | awk '{ print $1 }') ;;
    esac
    # shellcheck disable=SC2207 # none of them holds a space
    COMPREPLY=($(compgen -W "${choices:-}" -- "$word"))
}
complete -o default -F _sandtable sandtable
