# shellcheck shell=bash disable=SC2154
# The firmware's settings. config.txt gains only one block.

BEGIN='# doodlebox: begin' END='# doodlebox: end'
# The Coral draws up to 900 mA, and a Pi 5 may otherwise allow its USB ports only 600.
# It stands in config.txt itself, since the bootloader reads no included file.
FULL_USB_CURRENT=usb_max_current_enable=1
declare -A NEWER_PANELS=([touch2-5inch]=ili9881-5inch [touch2-10inch]=ili79600-10-1inch)

check_panel_is_known() {
    local panel=${NEWER_PANELS[${display:-auto}]:-} overlays=$root$BOOT/overlays
    [[ ! $panel || ! -d $overlays || -e $overlays/vc4-kms-dsi-$panel.dtbo ]] ||
        refuse "--display $display: this system is older than that panel; run apt full-upgrade"
}

install_boot_fragment() {
    local fragment=auto lines=("$BEGIN" '[all]' 'include doodlebox-display.txt')
    [[ $display != hdmi ]] || fragment=hdmi
    if [[ $display || ! -e $root$BOOT/doodlebox-display.txt ]]; then
        put "$BOOT/doodlebox-display.txt" <"$HERE/boot/$fragment.txt"
    fi
    if [[ $coral ]] || had_coral; then lines+=("$FULL_USB_CURRENT"); fi
    put_config "${lines[@]}" "$END"
    edit rm -f "$root$BOOT/doodlebox-coral.txt"
}

# Release 1.0 kept the line in doodlebox-coral.txt.
had_coral() {
    local block
    block=$(sed -n "/^$BEGIN/,/^$END/p" "$root$BOOT/config.txt" 2>/dev/null)
    [[ $block == *$'\n'"$FULL_USB_CURRENT"* || -e $root$BOOT/doodlebox-coral.txt ]]
}

remove_boot_fragment() {
    put_config
    edit rm -f "$root$BOOT"/doodlebox-{display,coral}.txt
}

# The owner's lines, then these. Not a pipe: a failed read must not leave a Pi that cannot boot.
put_config() {
    local owners
    owners=$(owners_config)
    printf '%s\n' "$owners" "$@" | put "$BOOT/config.txt"
}

# Lines that the owner added after the block counted on its [all], so that stays for them.
owners_config() {
    [[ ! -e $root$BOOT/config.txt ]] || awk '
        /^# doodlebox: begin/ { inside = 1; next }
        /^# doodlebox: end/ { inside = 0; after = 1; next }
        inside && /^(\[all\]|include doodlebox-|usb_max_current_enable=1)/ { next }
        after { print "[all]"; after = 0 }
        { print }' "$root$BOOT/config.txt"
}
