# shellcheck shell=bash
# Times the stages of a run, and ends the run with those times and its slowest tests.

stage_times=()
test_results=()

announce() {
    printf '\n== [%d:%02d] %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$*"
}

# stage NAME COMMAND...
stage() {
    announce "$1"
    stage_name=$1 stage_start=$SECONDS
    "${@:2}"
    end_stage
}

end_stage() {
    stage_times+=("$((SECONDS - stage_start))" "$stage_name")
    stage_name=''
}

# begin_early COMMAND...
# Starts a later stage's work on whatever time the stages before it leave idle. That stage's command is then finish_early.
begin_early() {
    early_log=$(mktemp)
    # In a process group of its own, so that all of it can be stopped.
    set -m
    chrt --idle 0 "$@" >"$early_log" 2>&1 </dev/null &
    early_job=$!
    set +m
}

finish_early() {
    local status=0
    wait "$early_job" || status=$?
    early_job=''
    cat "$early_log"
    rm "$early_log"
    return $status
}

stop_early() {
    [[ -n ${early_job:-} ]] || return 0
    kill -- "-$early_job" 2>/dev/null || true
    wait "$early_job" || true
    rm "$early_log"
}

# For the EXIT trap, so that a run that fails reports too.
report_times() {
    if [[ -n ${stage_name:-} ]]; then
        stage_name+=" (failed)"
        end_stage
    fi
    ((${#stage_times[@]} > 0)) || return 0
    local staged=0 index
    for ((index = 0; index < ${#stage_times[@]}; index += 2)); do
        staged=$((staged + stage_times[index]))
    done
    printf '\nStages\n'
    printf '%6d s  %s\n' "${stage_times[@]}" $((SECONDS - staged)) "Installing tools" "$SECONDS" "In all"
    ((${#test_results[@]} == 0)) || python3 packaging/lib/slowest_tests.py "${test_results[@]}"
}
