#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
umask 022

usage() {
    cat <<'END'
Turns 64-bit Raspberry Pi OS Lite into a box that boots into the game. It is safe to run again.

    sudo firmware_cfg/install.sh [OPTIONS]

  --display NAME    auto, touch1, touch2, touch2-5inch, touch2-10inch or hdmi; by default as
                    before, or auto
  --languages LIST  such as en,fr, for the settings file that a first install writes
  --first-run       ask on the touchscreen which way is up, the languages and a staff PIN
  --voices          fetch a natural voice for each language in the settings
  --coral           fetch libedgetpu and the runtime that matches it
  --operator USER   let this user run `doodlebox` without sudo; by default, you
  --wheels DIR      install these wheels, instead of building them from this checkout
  --uninstall       remove the software, and keep settings, scores, models and voices
  --dry-run         print each step, and change nothing
  --root DIR        put the system's files under DIR, and only print the other steps
END
}

HERE=$(dirname "$(realpath "$0")")
DATA=/var/lib/doodlebox
BOOT=/boot/firmware
PYTHON=/usr/bin/python3
SERVICES=(doodlebox-watchdog.service doodlebox-kiosk.service)
UNITS=("${SERVICES[@]}" doodlebox-poweroff.path doodlebox-stick.path)
declare -A FILES=(
    [system/doodlebox]=/usr/local/bin/doodlebox
    [system/mount-stick.sh]=/usr/local/lib/doodlebox/mount-stick.sh
    [system/udev.rules]=/etc/udev/rules.d/70-doodlebox.rules
    [system/sysusers.conf]=/etc/sysusers.d/doodlebox.conf
    [system/tmpfiles.conf]=/etc/tmpfiles.d/doodlebox.conf
    [system/journald.conf]=/etc/systemd/journald.conf.d/doodlebox.conf
    [system/hardware-watchdog.conf]=/etc/systemd/system.conf.d/10-doodlebox.conf
)
for unit in "${UNITS[@]}" doodlebox-{poweroff,stick}.service; do
    FILES[../systemd/$unit]=/etc/systemd/system/$unit
done
display='' languages='' voices='' coral='' operator=${SUDO_USER:-} wheels=''
first_run='' uninstall='' dry_run='' root=''

source "$HERE/install/steps.sh"
source "$HERE/install/boot.sh"
source "$HERE/install/extras.sh"

read_options() {
    while (($#)); do
        case $1 in
        --*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
        --display | --languages | --operator | --wheels | --root)
            [[ ${2:-} && $2 != --* ]] || fail "$1 needs a value; see --help"
            printf -v "${1#--}" %s "$2"
            shift
            ;;
        --first-run) first_run=yes ;;
        --voices) voices=yes ;;
        --coral) coral=yes ;;
        --uninstall) uninstall=yes ;;
        --dry-run) dry_run=yes ;;
        -h | --help) usage && exit ;;
        *) fail "$1: no such option; see --help" ;;
        esac
        shift
    done
}

check_options() {
    [[ $display =~ ^(|auto|touch1|touch2|touch2-5inch|touch2-10inch|hdmi)$ ]] ||
        fail "--display $display: use auto, touch1, touch2, touch2-5inch, touch2-10inch or hdmi"
    local code
    for code in ${languages//,/ }; do
        [[ -f $HERE/../device/doodlebox/data/languages/$code.yaml ]] ||
            fail "--languages: $code is not shipped; name its file in the settings afterwards"
    done
    [[ ! $wheels ]] || compgen -G "$wheels/doodlebox-*.whl" >/dev/null ||
        fail "--wheels $wheels: no doodlebox wheel there"
    [[ ! $operator || $dry_run$root ]] || id "$operator" &>/dev/null ||
        fail "--operator $operator: no such user"
}

check_system() {
    codename=$(sed -n 's/^VERSION_CODENAME=//p' "$root/etc/os-release" 2>/dev/null) || true
    [[ $root || $EUID == 0 ]] || refuse "run it with sudo"
    [[ $codename =~ ^(bookworm|trixie)$ && -f $root$BOOT/config.txt ]] ||
        refuse "this is not Raspberry Pi OS Bookworm or Trixie; on a laptop, use \`make run\`"
    [[ $root || $(dpkg --print-architecture 2>&1) == arm64 ]] ||
        refuse "this needs the 64-bit Raspberry Pi OS"
    [[ ! -e $root/etc/systemd/system/display-manager.service ]] ||
        refuse "a desktop holds the screen; use Raspberry Pi OS Lite, or disable display-manager"
    ! grep -qs overlayroot=tmpfs "$root$BOOT/cmdline.txt" ||
        refuse "the root is read-only; take overlayroot out of $BOOT/cmdline.txt and reboot"
    check_panel_is_known
}

install_packages() {
    local packages
    mapfile -t packages <"$HERE/packages.txt"
    if [[ $dry_run$root ]] || ! has_packages "${packages[@]}"; then
        run apt-get update
        run apt-get install --yes --no-install-recommends "${packages[@]}"
    fi
}

build_wheels() {
    wheels=$scratch/wheels
    # A box that has voices keeps the software that speaks with them.
    local extra=''
    if [[ $voices ]] || compgen -G "$root$DATA/voices/*.onnx" >/dev/null; then extra='[voice]'; fi
    run $PYTHON -m pip wheel --no-cache-dir --prefer-binary --wheel-dir "$wheels" \
        --constraint "$HERE/../requirements.lock" "$(dirname "$HERE")$extra"
}

install_system_files() {
    local file
    for file in "${!FILES[@]}"; do put "${FILES[$file]}" <"$HERE/$file"; done
    edit chmod 755 "$root${FILES[system/doodlebox]}"
    run systemd-sysusers "${FILES[system/sysusers.conf]}"
    run systemd-tmpfiles --create "${FILES[system/tmpfiles.conf]}"
    [[ ! $operator ]] || run usermod --append --groups doodlebox,video,plugdev,systemd-journal "$operator"
    run udevadm control --reload
    run udevadm trigger --action=add --subsystem-match={gpio,backlight,usb,apex}
    run systemctl daemon-reload
    run systemctl restart systemd-journald
}

write_first_settings() {
    local settings=$DATA/doodlebox.yaml
    if [[ -e $root$settings ]]; then
        echo "keeping $settings"
        [[ ! $languages ]] || echo "note: --languages is for a first install; edit that file"
        [[ $display != touch2* ]] || echo "note: for landscape, set display.rotation to 90 or 270"
        return
    fi
    {
        echo "# This box's settings. firmware_cfg/doodlebox.yaml shows every key."
        echo "format: 1"
        [[ ! $languages ]] || echo "languages: [$languages]"
        [[ $display != touch2* ]] || printf 'display:\n  rotation: 90\n'
        cat "$HERE/wiring.yaml"
    } | put $settings
    edit chmod g+w "$root$settings"
}

# The first release goes in like any later one, by its own `release install`.
install_release() {
    local wheel
    for wheel in "$wheels"/*.whl; do
        run $PYTHON -S -m zipfile --extract "$wheel" "$scratch/site"
    done
    run systemctl stop "${SERVICES[@]}"
    local failed=''
    run env DOODLEBOX_HOME=$DATA PYTHONPATH="$scratch/site" \
        $PYTHON -P -s -m doodlebox release install "$wheels" || failed=yes
    if [[ $failed ]]; then
        [[ ! -e $DATA/release/good ]] || run systemctl start --no-block "${SERVICES[@]}"
        fail "the release was refused; mend the cause above, and run this again"
    fi
}

install_box() {
    install_packages
    [[ $wheels ]] || build_wheels
    install_system_files
    write_first_settings
    [[ ! $first_run ]] || put $DATA/first-run </dev/null
    install_boot_fragment
    install_release
    run systemctl enable "${UNITS[@]}"
    run systemctl start --no-block "${UNITS[@]}"
    # Last, so that a failed download still leaves a box that plays.
    [[ ! $voices ]] || install_voices
    [[ ! $coral ]] || install_coral
    [[ ! $voices$coral ]] || run systemctl restart --no-block doodlebox-kiosk.service
    run sync
    [[ $dry_run$root ]] || echo "Installed. Reboot, then check the box with: doodlebox doctor --live"
}

uninstall_box() {
    local file
    run systemctl disable --now "${UNITS[@]}" || true # they may be gone already
    for file in "${FILES[@]}"; do edit rm -f "$root$file"; done
    remove_boot_fragment
    edit rm -rf "$root"/etc/systemd/system/{doodlebox-first-boot.service,userconfig.service.d/doodlebox.conf}
    edit rm -rf "$root$DATA"/{release,coral,run} "$root/usr/local/lib/doodlebox"
    run systemctl daemon-reload
    run systemctl start --no-block getty@tty1.service
    [[ $dry_run ]] || echo "Removed. Settings and scores stay in $DATA."
}

read_options "$@"
check_options
check_system
scratch=/var/tmp/doodlebox-install
if [[ ! $dry_run$root ]]; then
    scratch=$(mktemp -d $scratch.XXXXXX)
    trap 'rm -rf "$scratch"' EXIT
fi
if [[ $uninstall ]]; then uninstall_box; else install_box; fi
