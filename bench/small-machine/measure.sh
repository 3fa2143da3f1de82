# Runs steps, and prints a Markdown table of what each did to the machine's memory.

SERVICE_GROUP=/sys/fs/cgroup/system.slice/offprint.service
STEP_LIMIT_SECONDS=900
failures=0

# Nothing writes to this pipe. A read that times out is a sleep that starts no process.
mkfifo /run/silence
exec {silence}<>/run/silence

# Sets $value to the number after the key $2 in the file $1, or to 0 if there is no such file.
read_value() {
  local key
  value=0
  [[ -e $1 ]] || return 0
  while read -r key value _; do
    [[ $key == "$2" ]] && return
  done <"$1"
}

print_head() {
  read_value /proc/meminfo MemTotal:
  echo "Linux $(uname -r) with $((value / 1024)) MB to use and no swap, and Node $(node -v)."
  echo "Memory is sampled ten times a second. The service's is anonymous memory, its children's included."
  echo
  echo "| Step | Seconds | Least available (MB) | Service's peak (MB) | OOM kills | Outcome |"
  echo '| --- | ---: | ---: | ---: | ---: | --- |'
}

# Sets $least_kilobytes and $peak_bytes, over the life of the process $1. Ends it if it takes too long.
watch_memory() {
  local deadline=$((SECONDS + STEP_LIMIT_SECONDS))
  least_kilobytes=$((2 ** 40))
  peak_bytes=0
  while
    read_value /proc/meminfo MemAvailable:
    ((value < least_kilobytes)) && least_kilobytes=$value
    read_value "$SERVICE_GROUP/memory.stat" anon
    ((value > peak_bytes)) && peak_bytes=$value
    [[ -e /proc/$1 ]]
  do
    ((SECONDS > deadline)) && kill "$1"
    read -r -t 0.1 -u "$silence"
  done
}

# Runs the function $2, whose output is its outcome, and prints a row named $1. A step also fails if
# the kernel killed a process for memory, or systemd had to restart the service.
measure() {
  local began=$SECONDS step status oom_kills outcome
  read_value /proc/vmstat oom_kill
  oom_kills=$value
  (set -e && "$2") >/run/outcome &
  step=$!
  watch_memory "$step"
  wait "$step"
  status=$?
  read_value /proc/vmstat oom_kill
  oom_kills=$((value - oom_kills))

  outcome=$(paste -s -d ' ' /run/outcome)
  if ((status != 0 || oom_kills > 0 || $(systemctl show offprint --value -p NRestarts) > 0)); then
    outcome="**Failed.** $outcome"
    ((++failures))
  fi
  echo "| $1 | $((SECONDS - began)) | $((least_kilobytes / 1024)) | $((peak_bytes / 2 ** 20)) | $oom_kills | $outcome |"
}

print_verdict() {
  echo
  if ((failures == 0)); then echo 'Every step passed.'; else echo "Steps that failed: $failures."; fi
}
