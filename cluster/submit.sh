#!/usr/bin/env bash
# Splits a survey or a simulation over a Slurm job array, and queues a job that merges the shards.
# Submitting the same command again resumes it. See docs/clusters.md.
set -euo pipefail

usage() {
  cat >&2 <<'END'
Usage: submit.sh [--SBATCH-OPTION=VALUE...] SHARDS OUT survey|simulate GAME --deals SET|--boards FILE [FLAG...]
Example:
  submit.sh --cpus-per-task=4 --time=2:00:00 50 results/big survey klondike --deals 1-1000000
END
  exit 2
}

refuse() {
  echo "submit.sh: $*" >&2
  exit 2
}

# The array is the shards' alone: the merge is one job. sbatch also takes it from the environment.
tasks=${SBATCH_ARRAY_INX-}
unset SBATCH_ARRAY_INX
options=()
while [[ ${1-} == -* ]]; do
  case $1 in
    -h | --help) usage ;;
    --ar=* | --arr=* | --arra=* | --array=*) tasks=${1#*=} ;;
    -a?*) tasks=${1#-a} ;;
    -a | --array) refuse "give $1 and its value as one word, such as --array=1-50%10" ;;
    *) options+=("$1") ;;
  esac
  shift
done
[[ $# -ge 4 && $1 =~ ^[1-9][0-9]{0,8}$ && $2 != -* && $3 =~ ^(survey|simulate)$ ]] || usage
shards=$1 out=$2
shift 2
for flag in "$@"; do
  if [[ $flag =~ ^--(out|shard|workers)(=|$) ]]; then
    refuse "leave out ${flag%%=*}: each job sets it for itself"
  fi
  [[ $flag =~ ^(--dry-run|--help|-h)$ ]] && refuse "leave out $flag: the jobs would do no work"
done

tasks=${tasks:-1-$shards}
number='[1-9][0-9]{0,8}'
range="$number(-$number(:$number)?)?"
misfit="--array must name shards from 1 to $shards, such as --array=1-$shards%10"
[[ $tasks =~ ^$range(,$range)*(%$number)?$ ]] || refuse "$misfit"
IFS=, read -ra ranges <<<"${tasks%\%*}"
for each in "${ranges[@]%:*}"; do
  ((${each%-*} <= ${each#*-} && ${each#*-} <= shards)) || refuse "$misfit"
done

# A task's number must be below MaxArraySize.
size=$(scontrol show config 2>/dev/null | sed -n 's/^MaxArraySize *= *\([0-9]*\).*/\1/p') || true
if [[ -n $size ]] && ((shards >= size)); then
  refuse "this cluster's MaxArraySize is $size: give at most $((size - 1)) shards, not $shards"
fi

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
program=$here/../bin/solitaire.js
# This refuses bad arguments now, and not in every job. In a checkout it also builds, once.
node "$program" "$@" --shard "1/$shards" --dry-run
mkdir -p -- "$out/logs"
# Slurm reads % in a log's name as the start of a pattern.
logs=${out//%/%%}/logs

array=$(sbatch --parsable --output="$logs/shard-%a.log" "${options[@]}" --array="$tasks" \
  "$here/shard.sbatch" "$program" "$shards" "$out" "$@")
array=${array%%;*}
# After any end, not only a good one: a failed shard must not leave the merge waiting for ever.
merge=$(sbatch --parsable "${options[@]}" --cpus-per-task=1 --dependency="afterany:$array" \
  --output="$logs/merge.log" "$here/merge.sbatch" "$program" "$shards" "$out")

echo "Shards: job array $array"
echo "Merge: job ${merge%%;*}, which logs to $out/logs/merge.log"
