#!/bin/bash
# bench/small-machine.sh WORK_FOLDER [MODEL_FOLDER]
#
# Installs this checkout in a virtual machine with 1024 MB of memory, no swap and no network, and takes
# it through a day under systemd. Prints a table of the steps, and fails if one of them does.
#
# Run it as root on Debian 12 for amd64, with debootstrap and qemu-system-x86 installed and the corpus in
# ../shared. WORK_FOLDER keeps the base system for the next run, and the machine's log in console.log.
set -euo pipefail

fail() {
  echo "$1" >&2
  exit 1
}

(($# == 1 || $# == 2)) || fail "Usage: $0 WORK_FOLDER [MODEL_FOLDER]"
((EUID == 0)) || fail 'Run it as root, which debootstrap needs'
for program in debootstrap mke2fs qemu-system-x86_64; do
  command -v "$program" >/dev/null || fail "$program is not installed"
done

checkout=$(realpath "$(dirname "$0")/..")
corpus=$(realpath -e "$checkout/../shared/corpus/papers.jsonl.gz")
model=${2:+$(realpath -e "$2")}
work=$(realpath -m "$1")
# What the machine finds in /bench: its steps and their input.
input=$work/tree/bench

make_base_system() {
  local suite mirror
  suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' "Codename: $suite" | sed -n 1p)
  [[ $mirror ]] || fail "apt knows no mirror of Debian $suite. Run apt-get update"
  rm -rf --one-file-system "$work/base.new"
  debootstrap --variant=minbase --include=systemd,systemd-sysv,sudo,curl,jq \
    "$suite" "$work/base.new" "$mirror"
  mv "$work/base.new" "$work/base"
}

# The cloud kernel has NVMe and ext4 built in, so it boots with no modules and no initrd.
fetch_kernel() (
  package=$(apt-cache depends linux-image-cloud-amd64 | awk '$1 == "Depends:" { print $2 }')
  cd "$work"
  apt-get download "$package"
  dpkg-deb --fsys-tarfile "$package"_*.deb | tar -xO --wildcards './boot/vmlinuz-*' >vmlinuz.new
  rm "$package"_*.deb
  mv vmlinuz.new vmlinuz
)

install_offprint() (
  cd "$checkout"
  install "$(node -p process.execPath)" "$work/tree/usr/local/bin/node"
  npm run -s build
  package=$work/$(npm pack --silent --ignore-scripts --pack-destination "$work")
  npm install --global --prefix "$work/tree/usr/local" --prefer-offline --no-audit "$package"
  cp .env.example deploy/offprint.service "$input"
)

# Invented readers, with four topics each.
write_readers() {
  local topics reader
  mapfile -t topics < <(basename -s .yaml "$checkout"/seeds/topics/*.yaml)
  echo email,topics
  for reader in {1..200}; do
    echo "reader$reader@example.org,${topics[*]:reader % (${#topics[@]} - 3):4}"
  done
}

# The corpus's latest papers, dated today.
write_papers() {
  zcat "$corpus" | tail -n 1000 | sed -E "s/(\"publishedAt\": \")[^\"]*/\1$(date -u +%F)/"
}

make_disk() {
  rm -rf --one-file-system "$work/tree" "$work/disk.img"
  cp -al "$work/base" "$work/tree"
  cp -r "$checkout/bench/small-machine" "$input"
  install_offprint
  write_readers >"$input/readers.csv"
  write_papers >"$input/papers.jsonl"
  if [[ $model ]]; then
    mkdir "$input/model"
    cp -rL "$model"/{onnx,tokenizer.json,tokenizer_config.json} "$input/model"
  fi
  mke2fs -q -t ext4 -d "$work/tree" "$work/disk.img" 3G
}

# With -icount the machine's clock counts a nanosecond for each instruction. It is then the same slow
# computer however busy the host is, and a time limit that trips is not the host's doing.
boot() {
  local kernel_options=(
    root=/dev/nvme0n1 rootwait rw console=ttyS0 quiet panic=-1 mitigations=off
    systemd.getty_auto=no systemd.journald.forward_to_console=1
    systemd.run=/bench/steps.sh systemd.unit=multi-user.target systemd.wants=kernel-command-line.service
  )
  qemu-system-x86_64 -nodefaults -nic none -display none -no-reboot \
    -accel tcg -icount shift=0 -rtc clock=vm -cpu Nehalem,+rdrand -smp 1 -m 1024 \
    -kernel "$work/vmlinuz" -append "${kernel_options[*]}" \
    -drive "file=$work/disk.img,format=raw,if=none,id=disk,cache=unsafe" \
    -device nvme,drive=disk,serial=disk \
    -serial "file:$work/console.log" -serial "file:$work/report.md"
}

mkdir -p "$work"
{
  [[ -d $work/base ]] || make_base_system
  [[ -f $work/vmlinuz ]] || fetch_kernel
  make_disk
  echo "Booting. $work/report.md grows with each step"
  boot
} >&2
tr -d '\r' <"$work/report.md"
grep -q '^Every step passed' "$work/report.md" || fail "It failed. See $work/console.log"
