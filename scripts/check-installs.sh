#!/usr/bin/env bash
# Installs the committed tree outside the checkout, from a tarball and from git, and uses each install.
set -euo pipefail
checkout="$(cd "$(dirname "$0")/.." && pwd)"
scratch="$(mktemp -d)"
service=''
trap '[ -z "$service" ] || kill "$service" 2>/dev/null; rm -rf "$scratch"' EXIT
export OFFPRINT_OFFLINE=1 PORT=0 npm_config_audit=false npm_config_fund=false npm_config_loglevel=error
unset DATABASE_URL REDIS_URL SMTP_URL

# Fails unless the command succeeds and prints the pattern.
expect() {
  local pattern="$1" output
  shift
  output="$("$@")"
  grep -Eq "$pattern" <<<"$output" || { echo "'$*' did not print /$pattern/: $output" >&2; return 1; }
}

# Starts a service, reads its home page, and checks that SIGTERM ends it cleanly.
serve() {
  offprint "$@" >service.log 2>&1 &
  service=$!
  until grep -q Password service.log; do
    kill -0 "$service" 2>/dev/null || { cat service.log >&2; return 1; }
    sleep 0.2
  done
  expect Tallymark node -e 'fetch(process.argv[1]).then((r) => r.text()).then(console.log)' \
    "$(awk '$1 == "Site" { print $2 }' service.log)"
  kill "$service"
  wait "$service"
  service=''
}

try_install() (
  mkdir "$scratch/$1" && cd "$scratch/$1"
  echo '{ "private": true }' >package.json
  npm install --prefer-offline "$2"
  export PATH="$PWD/node_modules/.bin:$PATH" OFFPRINT_DATA_DIR="$PWD/data"
  sample=node_modules/offprint/seeds/demo/invented-papers.jsonl
  printf 'email,topics\nreader@example.org,rlvr\n' >readers.csv

  expect '"title":"Tallymark' offprint parse "$sample"
  expect '"topics":\["rlvr"' offprint tag "$sample"
  expect '"group":' offprint dedupe "$sample"
  expect 'papers stored' offprint ingest "$sample"
  offprint subscribers import readers.csv --confirmed
  expect '1 submitted' offprint send --now
  expect '"submitted": 1' offprint status --json
  expect 'needs DATABASE_URL' bash -c '! offprint run web 2>&1'
  serve start
  serve demo
  echo "The install from $1 works"
)

tarball="$(cd "$checkout" && npm pack --silent --pack-destination "$scratch" | tail -1)"
try_install tarball "$scratch/$tarball" &
first=$!
try_install git "git+file://$checkout"
wait "$first"
