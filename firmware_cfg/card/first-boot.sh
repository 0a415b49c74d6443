#!/bin/bash
# shellcheck source-path=SCRIPTDIR
# Installs the box from its card, saying on the screen how it goes. Every step is safe to repeat,
# so after a power cut it simply starts again.
set -euo pipefail
HERE=$(dirname "$(realpath "$0")")
root=${HERE%/boot/firmware/*}
source "$HERE/../install/steps.sh"
CARD=$root/boot/firmware/doodlebox
LOG=$root/var/log/doodlebox-first-boot.log
STEPS=5
export DEBIAN_FRONTEND=noninteractive

show() {
    local step=$1 bar
    printf -v bar '%*s' $((step * 6)) ''
    printf '\e[12;7]' # brings our console, the seventh, to the front
    printf '\e[2J\e[H\e[?25l\n\n  Doodlebox is installing itself\n\n'
    printf '  [%-*s] step %s of %s\n\n' $((STEPS * 6)) "${bar// /#}" "$step" $STEPS
    printf '  %s\n' "${@:2}"
}

wait_for_network() {
    local packages
    mapfile -t packages <"$HERE/../packages.txt"
    has_packages "${packages[@]}" && return
    show 2 "Looking for a network."
    until apt-get update --error-on=any &>>"$LOG"; do
        show 2 "This box needs the internet once, and has" "not reached it yet." "" \
            "Plug in a network cable, and it goes on." "Or write the card again, with your Wi-Fi" \
            "set in Raspberry Pi Imager."
        sleep 15
    done
}

# The installer prints each command that it runs.
follow_installer() {
    local line
    while IFS= read -r line; do
        case $line in
        '+ apt-get install'*) show 3 "Fetching drivers, fonts and a voice." "This can take ten minutes." ;;
        '+ systemd-sysusers'*) show 4 "Installing the game, and trying it." ;;
        esac
    done
}

install_from_card() {
    local wheels=$CARD/wheels operator
    [[ -d $wheels ]] || wheels+=-$(python3 -V | grep -o '3\.[0-9]*' | head -1)
    operator=$(id -nu 1000) || operator='' # Imager's user
    dpkg --configure -a &>>"$LOG" || true # a power cut may have stopped apt
    wait_for_network
    bash "$HERE/../install.sh" --first-run --wheels "$wheels" --display "$(<"$CARD/display")" \
        ${operator:+--operator "$operator"} ${root:+--root "$root"} 2>&1 |
        tee -a "$LOG" | follow_installer
}

mkdir -p "${LOG%/*}"
show 1 "Starting. It is safe to switch off; the" "box goes on when it is switched on again."
# On Trixie this is what sets Imager's user, Wi-Fi and keys.
if command -v cloud-init >/dev/null; then
    timeout --foreground 10m cloud-init status --wait &>>"$LOG" || true
fi
until install_from_card; do
    tail -n 200 "$LOG" >"$CARD/problem.txt"
    show 4 "That did not work:" "" "$(tail -n 1 "$LOG")" "" "It will try again in a minute. For more," \
        "see doodlebox/problem.txt on the card."
    sleep 60
done
sync
systemctl disable doodlebox-first-boot.service
sync
rm -rf "$CARD"/wheels* "$CARD/problem.txt"
show 5 "Done. Restarting."
systemctl reboot
