#!/bin/bash
# What bench/small-machine.sh runs inside its machine, which powers off afterwards. The table goes to the
# second serial port, and all else to the console.
set -uo pipefail
cd /bench || exit
exec >/dev/ttyS1
source ./measure.sh

SITE=http://127.0.0.1:3000

offprint() {
  sudo -u offprint env -C /var/lib/offprint offprint "$@"
}

wait_until_ready() {
  curl -fs -o /dev/null --retry 150 --retry-delay 2 --retry-all-errors "$SITE/readyz"
}

# As in docs/deploying.md, and offline.
first_start() {
  useradd --system --home-dir /var/lib/offprint offprint
  install -d -o offprint -m 700 /var/lib/offprint
  install -o offprint -m 600 .env.example /var/lib/offprint/.env
  sed -i 's/^# OFFPRINT_DATA_DIR=/OFFPRINT_DATA_DIR=/' /var/lib/offprint/.env
  echo OFFPRINT_OFFLINE=1 >>/var/lib/offprint/.env
  cp offprint.service /etc/systemd/system/
  systemctl enable --now offprint
  wait_until_ready
  until journalctl -u offprint | grep Password >/dev/null; do sleep 2; done
  echo 'Ready, with the password in the journal'
}

visit_site() {
  curl -fsS "$SITE/" | grep '</html>' >/dev/null
  curl -fsS "$SITE/api/v1/topics" | grep rlvr >/dev/null
  echo 'The front page and the API answer'
}

import_readers() {
  offprint subscribers import - --confirmed <readers.csv
}

ingest_day() {
  offprint ingest - <papers.jsonl | tail -n 1
}

send_digests() {
  offprint send --now
}

# The model arrives here, as embedding the whole day would take the emulator most of an hour.
restart() {
  if [[ -d model ]]; then sudo -u offprint cp -rT model /var/lib/offprint/model; fi
  systemctl stop offprint
  expect_clean_exit
  systemctl start offprint
  wait_until_ready
  echo 'Ready'
}

# No command counts vectors, so this asks the embedded database through its socket.
count_vectors() {
  NODE_PATH=/usr/local/lib/node_modules/offprint/node_modules node -e '
    const pool = new (require("pg").Pool)({ host: process.argv[1], user: "postgres" });
    pool.query("select count(*) from paper_vectors")
      .then(({ rows }) => console.log(rows[0].count))
      .finally(() => pool.end());' /var/lib/offprint/lock/offprint-*
}

# Declining for lack of memory passes, and any other trouble with the model fails.
embed_papers() {
  local run vectors=0 problem
  run=$(systemctl show offprint --value -p InvocationID)
  while ((vectors < 24)); do
    sleep 5
    if problem=$(journalctl -o cat "_SYSTEMD_INVOCATION_ID=$run" | grep -o 'Working on words.*'); then
      echo "$problem"
      [[ $problem == *'MB of memory'* ]]
      return
    fi
    vectors=$(count_vectors)
  done
  echo "$vectors papers embedded, and the model carries on"
}

back_up() {
  offprint backup offprint.backup >&2
  gzip -t /var/lib/offprint/offprint.backup
  echo "$(du -h /var/lib/offprint/offprint.backup | cut -f 1)B"
}

# A few of the papers may be merged as duplicates.
check_status() {
  offprint status --json >/run/status.json
  jq -r '"\(.papers) papers, \(.subscribers.active) readers, \(.deliveries.submitted) digests"' /run/status.json
  jq -e '.papers >= 990 and .subscribers.active == 200 and .deliveries.submitted == 200' /run/status.json >&2
}

expect_clean_exit() {
  [[ $(systemctl show offprint --value -p Result) == success ]]
  [[ $(systemctl show offprint --value -p ExecMainStatus) == 0 ]]
}

stop() {
  systemctl stop offprint
  expect_clean_exit
  echo 'Exit status 0'
}

# sudo complains of a host name that it cannot resolve.
echo "127.0.0.1 $HOSTNAME" >>/etc/hosts

print_head
measure 'First start' first_start
((failures == 0)) || exit
measure 'Visit the site' visit_site
measure 'Import 200 readers' import_readers
measure 'Ingest 1,000 papers' ingest_day
measure 'Send to all' send_digests
measure 'Restart' restart
if [[ -d model ]]; then measure 'Embed' embed_papers; fi
measure 'Back up' back_up
measure 'Status' check_status
measure 'Stop' stop
print_verdict
