#!/bin/bash
# shellcheck source-path=SCRIPTDIR
# Runs once, from cmdline.txt, on a card that `doodlebox-tools card` prepared. It only sets up the
# service that installs, since Imager's own script may follow it and reboot.
set -euo pipefail
HERE=$(dirname "$(realpath "$0")")
root=${HERE%/boot/firmware/*} dry_run=''
source "$HERE/../install/steps.sh"
SERVICE=doodlebox-first-boot.service

put /etc/systemd/system/$SERVICE <"$HERE/$SERVICE"
put /etc/systemd/system/userconfig.service.d/doodlebox.conf <"$HERE/no-user-dialog.conf"
systemctl enable $SERVICE
sync

# Only now, so that after a power cut either this script or the service is there to go on.
cmdline=$(<"$root/boot/firmware/cmdline.txt")
ours=$(<"$HERE/cmdline.txt")
put /boot/firmware/cmdline.txt <<<"${cmdline/" $ours"/}"
sync

if [[ $cmdline != *firstrun.sh* ]]; then
    compgen -G "$root/boot/firmware/userconf*" >/dev/null ||
        systemctl stop --no-block userconfig.service || true # the dialog may be up already
    systemctl start --no-block $SERVICE
fi
