# shellcheck shell=bash
# Bash completion for puzzlelab. Problems and options come from the program itself.

_puzzlelab() {
    local program=${COMP_WORDS[0]} verb=${COMP_WORDS[1]} word=${COMP_WORDS[COMP_CWORD]} choices=
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --lang) choices="en ko" ;;
    --format) choices="oj domjudge" ;;
    *)
        if ((COMP_CWORD == 1)); then
            choices="list solve explain check export --help --version"
        elif [[ $word == -* ]]; then
            choices=$("$program" "$verb" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u)
        elif ((COMP_CWORD == 2)) && [[ $verb != list ]]; then
            choices=$("$program" list | awk 'NR > 1 && NR < 7 { print $1 } NR > 8' | grep -oE '^[a-z-]+$|[0-9]{4,}')
            # The problem may be left out.
            [[ $verb != check ]] || compopt -o plusdirs 2>/dev/null
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _puzzlelab puzzlelab
